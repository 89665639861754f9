"""The middle level: tuned rules of thumb, quick enough to run inside a request."""

from collections.abc import Sequence
from random import Random

from durak_engine.actions import DONE, TAKE, Action, attack
from durak_engine.bots.habits import TUNED, Habits, Thresholds, style
from durak_engine.bots.masks import Mask, cards_in, cheapest, mask_of, ranks_of
from durak_engine.cards import lowest_trump
from durak_engine.legality import legal_moves
from durak_engine.table import cards_on, unbeaten
from durak_engine.turns import passable
from durak_engine.view import View

_LONG_STOCK = 12


def smart(view: View, rng: Random) -> Action:
    """Swaps when it can, and otherwise follows its habits for this stage of the game."""
    if swap := legal_swap(view):
        return swap
    # Fixed habits can hand the same cards round for ever. Few games that don't last this long.
    if view.phase == "attack" and view.bout > view.rules.deck_size and rng.random() < 0.5:
        legal = legal_moves(view)
        return rng.choice([lead for lead in map(attack, view.hand) if lead in legal])
    return by_habit(view)


def legal_swap(view: View) -> Action | None:
    """The swap, if this seat may make it. It always gains a higher trump."""
    rules = view.rules
    if rules.swap_six and view.trump_card and not view.six_played:
        six = lowest_trump(rules.deck_size, view.trump_suit)
        if six in view.hand:
            return Action("swap_six", (six,))
    return None


def thrifty_moves(view: View) -> list[Action]:
    """The legal moves, but for early defences with a trump where a plain card would do."""
    moves = legal_moves(view)
    if view.stock_count < _LONG_STOCK:
        return moves
    plain = [move for move in moves if move.against and move.cards[0][1] != view.trump_suit]
    cheaply_beaten = {move.against for move in plain}
    return [move for move in moves if move in plain or move.against not in cheaply_beaten]


def by_habit(view: View, stages: Sequence[Thresholds] = TUNED) -> Action:
    """What `Position` would play here, one action at a time."""
    trump = view.trump_suit
    habits = style(view.rules.deck_size, len(view.card_counts), stages)[view.stock_count]
    hand, table = mask_of(view.hand, trump), mask_of(cards_on(view.table), trump)
    room = view.attack_limit - len(view.table)

    match view.phase:
        case "defend":
            return _answer(view, habits, hand, table)
        case "attack":
            cards = habits.lead(hand, room)
        case "throw_in":
            cards = cheapest(hand & ranks_of(table) & habits.throws, 1)
        case "taking":
            cards = cheapest(hand & ranks_of(table) & habits.gives, 1)
    return attack(*cards_in(cards, trump)) if cards else DONE


def _answer(view: View, habits: Habits, hand: Mask, table: Mask) -> Action:
    trump, ranks = view.trump_suit, ranks_of(table)
    open_cards = mask_of(unbeaten(view.table), trump)

    able = hand & ranks & habits.passes
    if able and open_cards == table and passable(view.rules):
        card = cards_in(able, trump)[0]
        # Only this card bears on whether it may pass, and a big hand's moves are slow to list.
        if (passing := Action("pass", (card,))) in legal_moves(view._replace(hand=(card,))):
            return passing

    if not habits.defence(hand, open_cards, table, ranks):
        return TAKE
    first = cheapest(open_cards, 1)
    (card,), (against,) = cards_in(habits.cover(hand, first, ranks), trump), cards_in(first, trump)
    return Action("defend", (card,), against)
