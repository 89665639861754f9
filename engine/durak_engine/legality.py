"""The one definition of what may be played. It reads a view, so no refusal can leak a card."""

from collections.abc import Iterator
from itertools import combinations

from durak_engine.actions import ACTION_TYPES, DONE, TAKE, Action
from durak_engine.cards import RANK_OF, Card, beats, lowest_trump, show, sort_cards
from durak_engine.errors import BrokenRule, Invalid, Refused
from durak_engine.table import ranks_on, unbeaten
from durak_engine.turns import attack_limit, next_defender, passable
from durak_engine.view import View

_Objection = tuple[BrokenRule, str]

_ASKED = (("attack", "done"), "You may throw in or say done")
_PHASE_ALLOWS = {
    "attack": (("attack",), "You must attack"),
    "defend": (("defend", "pass", "take"), "You must defend or take"),
    "throw_in": _ASKED,
    "taking": _ASKED,
}


def legal_moves(view: View) -> list[Action]:
    """Every legal action but throw-ins of mixed ranks: cheapest cards first, the swap last."""
    if view.result is not None or view.seat is None:
        return []
    moves = []
    if view.to_act:
        moves = [play for play in _card_plays(view) if _objection(view, play) is None]
        moves.sort(key=lambda play: _price(play, view))
        if view.phase != "attack":
            moves.append(TAKE if view.phase == "defend" else DONE)
    if view.rules.swap_six and _swap_objection(view, swap := _swap(view)) is None:
        moves.append(swap)
    return moves


def check(view: View, action: Action) -> Action:
    """Return the action with whatever it left out filled in, or raise `Refused`."""
    _check_shape(action)
    if action.type == "swap_six" and view.result is None:
        action = action if action.cards else _swap(view)
        objection = _swap_objection(view, action)
    elif not view.to_act:
        raise _out_of_turn(view)
    else:
        action = _completed(view, action)
        objection = _objection(view, action)
    if objection:
        rule, message = objection
        raise Refused(message, rule=rule)
    return action


def require_a_move(view: View) -> None:
    if not (view.to_act or legal_moves(view)):
        raise _out_of_turn(view)


def _out_of_turn(view: View) -> Refused:
    if view.result is not None:
        return Refused("The game is over", "game_over")
    return Refused("It is not your turn", "not_your_turn")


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
        verb = "say done" if action.type == "done" else action.type
        return "wrong_phase", f"You cannot {verb} now. {duty}"
    for card in action.cards:
        if card not in view.hand:
            return "card_not_held", f"You do not hold {show(card)}"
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
            return "mixed_ranks", f"Lead cards of one rank, not {show(*cards)}"
        if ranks and card[0] not in ranks:
            return "rank_not_on_table", f"No card on the table has the rank of {show(card)}"
    if len(view.table) + len(cards) > view.attack_limit:
        limit = "one attack card" if view.attack_limit == 1 else f"{view.attack_limit} attack cards"
        return "attack_limit", f"This bout allows {limit} in all"
    return None


def _defense_objection(view: View, card: Card, against: Card | None) -> _Objection | None:
    if against is None:
        if beaten := _beaten_by(card, view):
            return "ambiguous_defense", f"{show(card)} beats each of {show(*beaten)}. Say which"
        return "does_not_beat", f"{show(card)} does not beat {show(*unbeaten(view.table))}"
    if (against, None) not in view.table:
        return "not_an_open_attack", f"{show(against)} is not an unbeaten attack card"
    if not beats(card, against, view.trump_suit):
        return "does_not_beat", f"{show(card)} does not beat {show(against)}"
    return None


def _why_not_pass(view: View, cards: tuple[Card, ...]) -> str | None:
    rules, table = view.rules, view.table
    if not passable(rules):
        return "Attacks can be passed only in Perevodnoy"
    if len(unbeaten(table)) < len(table):
        return "You cannot pass once you have beaten a card"
    if not cards:
        return "Name the card that you pass with"
    if cards[0][0] != table[0].attack[0]:
        return f"{show(*cards)} is not of the same rank as {show(table[0].attack)}"
    if len(table) > passable(rules):
        return "In this game only a lone attack card can be passed"
    target = next_defender(rules, view.defender, view.card_counts, view.stock_count)
    if target is None:
        return "Nobody is left to pass to"
    if attack_limit(rules, view.card_counts[target]) <= len(table):
        return f"The next player holds too few cards to answer {len(table) + 1}"
    return None


def _swap_objection(view: View, action: Action) -> _Objection | None:
    (six,) = _swap(view).cards
    if not view.rules.swap_six:
        reason = "This game is played without swapping"
    elif action.cards != (six,):
        reason = f"Only {show(six)}, the lowest trump, can be swapped"
    elif view.trump_card is None:
        reason = "The stock is gone, so there is no card to swap for"
    elif six not in view.hand:
        reason = f"You do not hold {show(six)}"
    elif view.six_played:
        reason = f"{show(six)} has been on the table, so it can no longer be swapped"
    else:
        return None
    return "swap_not_allowed", reason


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
