"""Arrays of sets of cards. A set is 36 bits: nine for each suit, with trumps last."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from durak_engine.cards import SUITS, Card, Suit, beats, deck

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]

CARD_COUNT = 36
RANK_COUNT = CARD_COUNT // len(SUITS)
ONE_SUIT = (1 << RANK_COUNT) - 1
SUIT_STARTS = range(0, CARD_COUNT, RANK_COUNT)
TRUMPS = ONE_SUIT << SUIT_STARTS[-1]
IN_EVERY_SUIT = sum(1 << start for start in SUIT_STARTS)
"""Multiplies a set of ranks into all the cards of those ranks."""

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
    return [cards >> start & ONE_SUIT for start in SUIT_STARTS]


def ranks(cards: Ints) -> Ints:
    """The ranks among these cards, as the nine bits of one suit."""
    halves = cards | cards >> 2 * RANK_COUNT
    return (halves | halves >> RANK_COUNT) & ONE_SUIT


def same_rank(cards: Ints) -> Ints:
    """Every card that shares its rank with one of these."""
    return ranks(cards) * IN_EVERY_SUIT


def beaters(card: Ints) -> Ints:
    """The cards that beat this one. An empty set has none."""
    return np.where(card, _BEATERS[count(card - 1)], 0)


def outranked(cards: Ints) -> Ints:
    """The cards that one of these beats in its own suit."""
    two_suits = 2 * RANK_COUNT
    below: Ints = _BELOW[cards & (1 << two_suits) - 1] | _BELOW[cards >> two_suits] << two_suits
    return below


def beatable(cards: Ints) -> Ints:
    """The cards that one of these beats."""
    return outranked(cards) | np.where(cards & TRUMPS, (1 << SUIT_STARTS[-1]) - 1, 0)


def closed_up(cards: Ints, among: Ints) -> Ints:
    """The cards as they would lie if each suit of `among` ran down from the ace with no gaps."""
    closed = np.zeros_like(cards)
    for start in SUIT_STARTS:
        closed |= _CLOSED_UP[among >> start & ONE_SUIT, cards >> start & ONE_SUIT] << start
    return closed


def unpacked(sets: Ints, width: int) -> NDArray[np.uint8]:
    """A row of zeros and ones for each set, or for each row of sets."""
    octets = np.ascontiguousarray(sets, "<i8").view(np.uint8).reshape(len(sets), -1)
    return np.unpackbits(octets, axis=1, count=width, bitorder="little")


# The layout is the same whichever suit is trumps, so the tables are built with spades.
_BEATERS: Ints = np.array(
    [set_of((c for c in CARDS["S"] if beats(c, card, "S")), "S") for card in CARDS["S"]]
)
_BELOW_IN_SUIT = np.array([(1 << in_suit.bit_length()) - 1 >> 1 for in_suit in range(ONE_SUIT + 1)])
_BELOW: Ints = (_BELOW_IN_SUIT[:, None] << RANK_COUNT | _BELOW_IN_SUIT).ravel()
_SUIT_SETS = np.arange(ONE_SUIT + 1)
_CLOSED_UP: Ints = np.sum(
    [
        ((_SUIT_SETS[:, None] & _SUIT_SETS) >> at & 1)
        << RANK_COUNT - count(_SUIT_SETS[:, None] >> at)
        for at in range(RANK_COUNT)
    ],
    axis=0,
)
