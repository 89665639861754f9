"""The one definition of what may be played. It reads a view, so no refusal can leak a card."""

from collections.abc import Iterator
from itertools import combinations

from durak_engine.actions import ACTION_TYPES, DONE, TAKE, Action
from durak_engine.cards import RANK_OF, Card, beats, lowest_trump, shown, sort_cards
from durak_engine.errors import BrokenRule, Invalid, Refused
from durak_engine.messages import Message, say, say_count
from durak_engine.table import ranks_on, unbeaten
from durak_engine.turns import attack_limit, next_defender, passable, throwers_out_of_turn
from durak_engine.view import View

_Objection = tuple[BrokenRule, Message]

_ASKED = (("attack", "done"), say("You may throw in or say done"))
_PHASE_ALLOWS = {
    "attack": (("attack",), say("You must attack")),
    "defend": (("defend", "pass", "take"), say("You must defend or take")),
    "throw_in": _ASKED,
    "taking": _ASKED,
}
_NOT_NOW = {
    "attack": say("You cannot attack now"),
    "defend": say("You cannot defend now"),
    "pass": say("You cannot pass now"),
    "take": say("You cannot take now"),
    "done": say("You cannot say done now"),
}


def legal_moves(view: View) -> list[Action]:
    """Every legal action but throw-ins of mixed ranks: cheapest cards first, the swap last."""
    if view.result is not None or view.seat is None:
        return []
    moves = []
    if view.to_act:
        moves = _legal_plays(view)
        if view.phase != "attack":
            moves.append(TAKE if view.phase == "defend" else DONE)
    elif view.rules.free_throw_in and _may_throw_out_of_turn(view):
        moves = _legal_plays(_as_if_asked(view))
    if view.rules.swap_six and _swap_objection(view, swap := _swap(view)) is None:
        moves.append(swap)
    return moves


def check(view: View, action: Action) -> Action:
    """Return the action with whatever it left out filled in, or raise `Refused`."""
    _check_shape(action)
    if action.type == "swap_six" and view.result is None:
        action = action if action.cards else _swap(view)
        objection = _swap_objection(view, action)
    elif view.to_act:
        action = _completed(view, action)
        objection = _objection(view, action)
    elif action.type == "attack" and _may_throw_out_of_turn(view):
        action = _completed(view, action)
        objection = _objection(_as_if_asked(view), action)
    else:
        raise _out_of_turn(view)
    if objection:
        rule, message = objection
        raise Refused(message, rule=rule)
    return action


def require_a_move(view: View) -> None:
    """Bots and hints are for a seat that is waited for, or may swap. They race nobody."""
    if not (view.to_act or _swap(view) in legal_moves(view)):
        raise _out_of_turn(view)


def _legal_plays(view: View) -> list[Action]:
    plays = [play for play in _card_plays(view) if _objection(view, play) is None]
    plays.sort(key=lambda play: _price(play, view))
    return plays


def _may_throw_out_of_turn(view: View) -> bool:
    if view.phase != "defend" or view.result is not None or not view.hand:
        return False
    return view.seat in throwers_out_of_turn(view.rules, view.throwers, view.opened)


def _as_if_asked(view: View) -> View:
    """A throw-in out of turn is held to the same ranks and limit as any other."""
    return view._replace(phase="throw_in")


def _out_of_turn(view: View) -> Refused:
    if view.result is not None:
        return Refused(say("The game is over"), "game_over")
    return Refused(say("It is not your turn"), "not_your_turn")


def _check_shape(action: Action) -> None:
    if action.type not in ACTION_TYPES:
        raise Invalid(f"An action's type is one of: {', '.join(ACTION_TYPES)}", "type")
    for card in (*action.cards, action.against) if action.against else action.cards:
        if card not in RANK_OF:
            raise Invalid(f"{card!r} is not a card", "cards")
    count = len(action.cards)
    fewest = 1 if action.type in ("attack", "defend") else 0
    most = count if action.type == "attack" else 0 if action.type in ("take", "done") else 1
    if not fewest <= count <= most or len(set(action.cards)) < count:
        raise Invalid(f"{action.type} cannot be played with the cards {action.cards}", "cards")
    if action.against and action.type != "defend":
        raise Invalid("Only a defence is played against a card", "against")


def _completed(view: View, action: Action) -> Action:
    if action.type == "attack":
        return Action("attack", sort_cards(action.cards))
    if action.type == "pass" and not action.cards and view.phase in ("throw_in", "taking"):
        return DONE
    if action.type == "defend" and action.against is None:
        beaten = _beaten_by(action.cards[0], view)
        if len(beaten) == 1:
            return Action("defend", action.cards, beaten[0])
    return action


def _objection(view: View, action: Action) -> _Objection | None:
    allowed, duty = _PHASE_ALLOWS[view.phase]
    if action.type not in allowed:
        return "wrong_phase", say("{refusal}. {duty}", refusal=_NOT_NOW[action.type], duty=duty)
    for card in action.cards:
        if card not in view.hand:
            return "card_not_held", _not_held(card)
    if action.type == "attack":
        return _attack_objection(view, action.cards)
    if action.type == "defend":
        return _defense_objection(view, action.cards[0], action.against)
    if action.type == "pass" and (reason := _why_not_pass(view, action.cards)):
        return "pass_not_allowed", reason
    return None


def _attack_objection(view: View, cards: tuple[Card, ...]) -> _Objection | None:
    ranks = ranks_on(view.table)
    for card in cards:
        if not ranks and card[0] != cards[0][0]:
            return "mixed_ranks", say("Lead cards of one rank, not {cards}", cards=shown(*cards))
        if ranks and card[0] not in ranks:
            return "rank_not_on_table", say(
                "No card on the table has the rank of {card}", card=shown(card)
            )
    if len(view.table) + len(cards) > view.attack_limit:
        if len(view.table) == view.attack_limit:
            return "attack_limit", say("The table is full, so no more cards can be thrown in")
        return "attack_limit", say_count(
            "This bout allows one attack card in all",
            "This bout allows {count} attack cards in all",
            view.attack_limit,
        )
    return None


def _defense_objection(view: View, card: Card, against: Card | None) -> _Objection | None:
    if against is None:
        if beaten := _beaten_by(card, view):
            return "ambiguous_defense", say(
                "{card} beats each of {attacks}. Say which",
                card=shown(card),
                attacks=shown(*beaten),
            )
        return "does_not_beat", _too_weak(card, *unbeaten(view.table))
    if (against, None) not in view.table:
        return "not_an_open_attack", say(
            "{card} is not an unbeaten attack card", card=shown(against)
        )
    if not beats(card, against, view.trump_suit):
        return "does_not_beat", _too_weak(card, against)
    return None


def _why_not_pass(view: View, cards: tuple[Card, ...]) -> Message | None:
    rules, table = view.rules, view.table
    if not passable(rules):
        return say("Attacks can be passed only in Perevodnoy")
    if len(unbeaten(table)) < len(table):
        return say("You cannot pass once you have beaten a card")
    if not cards:
        return say("Name the card that you pass with")
    if cards[0][0] != table[0].attack[0]:
        return say(
            "{card} is not of the same rank as {attack}",
            card=shown(*cards),
            attack=shown(table[0].attack),
        )
    if len(table) > passable(rules):
        return say("In this game only a lone attack card can be passed")
    target = next_defender(rules, view.defender, view.card_counts, view.stock_count)
    if target is None:
        return say("Nobody is left to pass to")
    if attack_limit(rules, view.card_counts[target], view.discard_count) <= len(table):
        return say_count(
            "The next player holds too few cards to answer {count}",
            "The next player holds too few cards to answer {count}",
            len(table) + 1,
        )
    return None


def _swap_objection(view: View, action: Action) -> _Objection | None:
    (six,) = _swap(view).cards
    if not view.rules.swap_six:
        reason = say("This game is played without swapping")
    elif action.cards != (six,):
        reason = say("Only {card}, the lowest trump, can be swapped", card=shown(six))
    elif view.trump_card is None:
        reason = say("The stock is gone, so there is no card to swap for")
    elif six not in view.hand:
        reason = _not_held(six)
    elif view.six_played:
        reason = say(
            "{card} has been on the table, so it can no longer be swapped", card=shown(six)
        )
    else:
        return None
    return "swap_not_allowed", reason


def _not_held(card: Card) -> Message:
    return say("You do not hold {card}", card=shown(card))


def _too_weak(card: Card, *attacks: Card) -> Message:
    return say("{card} does not beat {attacks}", card=shown(card), attacks=shown(*attacks))


def _swap(view: View) -> Action:
    return Action("swap_six", (lowest_trump(view.rules.deck_size, view.trump_suit),))


def _beaten_by(card: Card, view: View) -> list[Card]:
    return [attack for attack in unbeaten(view.table) if beats(card, attack, view.trump_suit)]


def _card_plays(view: View) -> Iterator[Action]:
    """The plays worth putting to `_objection`, which has the last word on each."""
    if view.phase == "defend":
        for attack in unbeaten(view.table):
            for card in view.hand:
                if beats(card, attack, view.trump_suit):
                    yield Action("defend", (card,), attack)
        for card in view.hand:
            if card[0] == view.table[0].attack[0]:
                yield Action("pass", (card,))
        return
    ranks = ranks_on(view.table)
    by_rank: dict[str, list[Card]] = {}
    for card in sort_cards(view.hand):
        if not ranks or card[0] in ranks:
            by_rank.setdefault(card[0], []).append(card)
    for cards in by_rank.values():
        for count in range(1, len(cards) + 1):
            for chosen in combinations(cards, count):
                yield Action("attack", chosen)


def _price(play: Action, view: View) -> tuple[bool, int, int, Action]:
    # Actions compare as their ids do, so the last item breaks ties without building one.
    first = play.cards[0]
    return first[0] + view.trump_suit in play.cards, RANK_OF[first], len(play.cards), play
