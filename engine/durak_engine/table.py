"""What lies in the middle of the table."""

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
