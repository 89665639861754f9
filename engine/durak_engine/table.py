"""What lies in the middle of the table, and who sits where around it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from durak_engine.cards import Card

Phase = Literal["attack", "defend", "throw_in", "taking"]


class Pair(NamedTuple):
    attack: Card
    defense: Card | None = None


Table = tuple[Pair, ...]


def cards_on(table: Table) -> list[Card]:
    return [card for pair in table for card in pair if card]


def ranks_on(table: Table) -> set[str]:
    return {card[0] for pair in table for card in pair if card}


def unbeaten(table: Table) -> list[Card]:
    return [attack for attack, defense in table if defense is None]


def clockwise(first: int, seat_count: int) -> list[int]:
    """Every seat once, beginning with `first`."""
    return [(first + step) % seat_count for step in range(seat_count)]


def next_seat_in(seat: int, card_counts: Sequence[int], stock_count: int) -> int | None:
    """The first other seat on this one's left that holds a card, or will draw one."""
    for other in clockwise(seat, len(card_counts))[1:]:
        if card_counts[other] or stock_count:
            return other
    return None
