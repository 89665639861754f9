"""Rules of thumb: how `smart` plays, and how the expert imagines that everybody will."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from durak_engine.bots.masks import (
    BEATERS,
    PLAIN,
    PLAIN_SUITS,
    RANK,
    SAME_RANK,
    TRUMPS,
    Mask,
    cheapest,
    each,
)
from durak_engine.cards import RANKS

GRADES = 18
"""Cards are graded as in a deck of 36: 1 to 9 for a plain six to ace, 10 to 18 for trumps."""


class Thresholds(NamedTuple):
    """The highest grade of card that a player parts with for each purpose."""

    leads: int
    """To lead beside another card of its rank."""
    throws: int
    gives: int
    """To throw in when the defender is taking."""
    passes: int
    spends: int
    """To defend with when a few cards could be taken instead."""
    few: int
    """Not a grade: how many cards count as a few."""
    reach: int
    """Not a grade: how many ranks above the cheapest card a pair is still the better lead."""


STAGES = (0, 1, 3, 6)
"""The stock's size for each seat, rounded up, at which each stage ends. The last has no end."""

# Printed by `python -m durak_engine.training thresholds`.
TUNED = (
    Thresholds(leads=18, throws=18, gives=9, passes=9, spends=18, few=4, reach=8),
    Thresholds(leads=18, throws=18, gives=9, passes=9, spends=18, few=4, reach=8),
    Thresholds(leads=4, throws=9, gives=7, passes=9, spends=14, few=4, reach=2),
    Thresholds(leads=7, throws=9, gives=5, passes=9, spends=11, few=8, reach=8),
    Thresholds(leads=9, throws=9, gives=9, passes=9, spends=11, few=8, reach=4),
)


class Habits:
    """One stage's thresholds, as the sets of cards that they allow in one deck."""

    __slots__ = ("few", "gives", "leads", "passes", "reach", "spends", "throws")

    def __init__(self, thresholds: Thresholds, deck_size: int) -> None:
        self.leads = _up_to(thresholds.leads, deck_size)
        self.throws = _up_to(thresholds.throws, deck_size)
        self.gives = _up_to(thresholds.gives, deck_size)
        self.passes = _up_to(thresholds.passes, deck_size)
        self.spends = _up_to(thresholds.spends, deck_size)
        self.few = thresholds.few
        self.reach = thresholds.reach

    def lead(self, hand: Mask, room: int) -> Mask:
        """The cheapest card, or a pair that is not much dearer, with the others of its rank."""
        card = hand & -hand
        spare = hand & self.leads
        plain = spare & PLAIN
        # A rank's plain cards are neighbouring bits, so shifts line them up in the first suit.
        pairs = (plain & (plain >> 1 | plain >> 2) | plain >> 1 & plain >> 2) & PLAIN_SUITS[0]
        if pairs and (pair := pairs & -pairs) <= card << 3 * self.reach:
            return cheapest(spare & SAME_RANK[pair.bit_length()], room)
        return cheapest(card | spare & SAME_RANK[card.bit_length()], room)

    def cover(self, hand: Mask, attack: Mask, ranks: Mask) -> Mask:
        """The card to beat one attack with, if any. A rank on the table invites nothing new."""
        able = hand & BEATERS[attack.bit_length()]
        able = able & ranks & PLAIN or able
        return able & -able

    def defence(self, hand: Mask, unbeaten: Mask, table: Mask, ranks: Mask) -> Mask:
        """The cards that beat every open attack, or none if it is better to take."""
        covers = 0
        while unbeaten:
            attack = unbeaten & -unbeaten
            card = self.cover(hand ^ covers, attack, ranks)
            if not card:
                return 0
            unbeaten ^= attack
            covers |= card
            ranks |= SAME_RANK[card.bit_length()]
        if covers & ~self.spends and table.bit_count() <= self.few:
            return 0
        return covers


Style = tuple[Habits, ...]
"""A player's habits for each size of the stock."""


@cache
def style(deck_size: int, seat_count: int, stages: Sequence[Thresholds] = TUNED) -> Style:
    habits = [Habits(thresholds, deck_size) for thresholds in stages]
    return tuple(
        habits[sum(stock_count > end * seat_count for end in STAGES)]
        for stock_count in range(deck_size)
    )


@cache
def _up_to(grade: int, deck_size: int) -> Mask:
    rank_count, suit_grades = deck_size // 4, GRADES // 2

    def grade_of(card: Mask) -> int:
        place = RANK[card.bit_length()] - (len(RANKS) - rank_count)
        within_suit = 1 + (2 * place + 1) * suit_grades // (2 * rank_count)
        return within_suit + suit_grades * bool(card & TRUMPS)

    lowest_rank = len(RANKS) - rank_count
    deck = [card for card in each(PLAIN | TRUMPS) if RANK[card.bit_length()] >= lowest_rank]
    return sum(card for card in deck if grade_of(card) <= grade)
