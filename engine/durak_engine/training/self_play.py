"""Whole games in the bots' fast form."""

from collections.abc import Iterator, Sequence
from random import Random

from durak_engine.bots.habits import Style
from durak_engine.bots.masks import each, mask_of
from durak_engine.bots.position import Position
from durak_engine.cards import deck
from durak_engine.rules import HAND_SIZE, STALEMATE_BOUTS, Rules


def dealt(rules: Rules, styles: Sequence[Style], rng: Random) -> Position:
    """A random deal with a seat for each style. Seat 0 leads."""
    cards = each(mask_of(deck(rules.deck_size), "S"))
    turned_up = cards.pop(-1 - rng.randrange(rules.deck_size // 4))
    cards = [turned_up, *sorted(cards, key=lambda _: rng.random())]
    hands = [sum([cards.pop() for _ in range(HAND_SIZE)]) for _ in styles]
    return Position(rules, styles, hands, cards)


def bouts(position: Position, rng: Random | None = None) -> Iterator[Position]:
    """Play the game out, and yield it after each bout but the last."""
    for _ in range(STALEMATE_BOUTS):
        position.finish(position.lead(rng))
        if position.over:
            return
        yield position
