"""Arrays of sets of cards. A set is 36 bits: a lane of nine for each suit, with trumps last."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from durak_engine.cards import SUITS, Card, Suit, beats, deck

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]

CARD_COUNT = 36
RANK_COUNT = CARD_COUNT // len(SUITS)
LANE = (1 << RANK_COUNT) - 1
LANE_STARTS = range(0, CARD_COUNT, RANK_COUNT)
TRUMPS = LANE << LANE_STARTS[-1]
IN_EVERY_SUIT = sum(1 << start for start in LANE_STARTS)
"""Multiplies a lane of ranks into all the cards of those ranks."""

CARDS = {trump: sorted(deck(CARD_COUNT), key=lambda card: card[1] == trump) for trump in SUITS}
_BITS = {trump: {card: 1 << at for at, card in enumerate(CARDS[trump])} for trump in SUITS}


def set_of(cards: Iterable[Card], trump: Suit) -> int:
    return sum(map(_BITS[trump].__getitem__, cards))


def cards_of(cards: int, trump: Suit) -> list[Card]:
    return [card for card, bit in _BITS[trump].items() if cards & bit]


def count(cards: Ints) -> Ints:
    return np.bitwise_count(cards).astype(np.int64)


def lowest(cards: Ints) -> Ints:
    return cards & -cards


def suits(cards: Ints) -> list[Ints]:
    return [cards >> start & LANE for start in LANE_STARTS]


def ranks(cards: Ints) -> Ints:
    """The ranks among these cards, as one lane."""
    halves = cards | cards >> 2 * RANK_COUNT
    return (halves | halves >> RANK_COUNT) & LANE


def same_rank(cards: Ints) -> Ints:
    """Every card that shares its rank with one of these."""
    return ranks(cards) * IN_EVERY_SUIT


def beaters(card: Ints) -> Ints:
    """The cards that beat this one. An empty set has none."""
    return np.where(card, _BEATERS[count(card - 1)], 0)


def outranked(cards: Ints) -> Ints:
    """The cards that one of these beats in its own suit."""
    two_lanes = 2 * RANK_COUNT
    below: Ints = _BELOW[cards & (1 << two_lanes) - 1] | _BELOW[cards >> two_lanes] << two_lanes
    return below


def beatable(cards: Ints) -> Ints:
    """The cards that one of these beats."""
    return outranked(cards) | np.where(cards & TRUMPS, (1 << LANE_STARTS[-1]) - 1, 0)


def closed_up(cards: Ints, among: Ints) -> Ints:
    """The cards as they would lie if each suit of `among` ran down from the ace with no gaps."""
    closed = np.zeros_like(cards)
    for start in LANE_STARTS:
        closed |= _CLOSED_UP[among >> start & LANE, cards >> start & LANE] << start
    return closed


def unpacked(sets: Ints, width: int) -> NDArray[np.uint8]:
    """A row of zeros and ones for each set, or for each row of sets."""
    octets = np.ascontiguousarray(sets, "<i8").view(np.uint8).reshape(len(sets), -1)
    return np.unpackbits(octets, axis=1, count=width, bitorder="little")


# The layout is the same whichever suit is trumps, so the tables are built with spades.
_BEATERS: Ints = np.array(
    [set_of((c for c in CARDS["S"] if beats(c, card, "S")), "S") for card in CARDS["S"]]
)
_BELOW_IN_LANE = np.array([(1 << lane.bit_length()) - 1 >> 1 for lane in range(LANE + 1)])
_BELOW: Ints = (_BELOW_IN_LANE[:, None] << RANK_COUNT | _BELOW_IN_LANE).ravel()
_LANES = np.arange(LANE + 1)
_CLOSED_UP: Ints = np.sum(
    [
        ((_LANES[:, None] & _LANES) >> at & 1) << RANK_COUNT - count(_LANES[:, None] >> at)
        for at in range(RANK_COUNT)
    ],
    axis=0,
)
