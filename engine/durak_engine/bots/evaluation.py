"""How likely each seat is to end as the durak, judged between bouts by learnt weights.

A hand's weakness is the sum of its features' weights, and the risks are their softmax.
"""

import json
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate
from math import exp

from durak_engine.bots.masks import PLAIN_SUITS, RANK, SAME_RANK, TRUMPS, Mask
from durak_engine.bots.position import Position
from durak_engine.rules import MAX_SEATS, Rules

STAGES = (0, 2, 5, 9, 14, 20, 28)
"""The stock's size at which each stage ends. The last has no end."""

SCALE = 1000
"""Weights are stored as whole thousandths."""

Model = Sequence[Sequence[float]]
"""A weight for each feature, for each stage."""

_MOST_CARDS, _MOST_TRUMPS, _MOST_RANKS, _MOST_LUCK = 14, 5, 9, 6
(
    _CARD,  # a card held: 13 plain ranks and 13 trumps
    _CHEAPEST,  # the cheapest card, in the same terms
    _SUIT_TOP,  # the highest rank of a plain suit, or a void
    _CARDS,  # how many cards
    _TRUMPS,  # how many trumps
    _RANKS,  # how many ranks, since each takes a lead to shed
    _DRAWN,  # a card just drawn, by the tenths of the stock that were trumps
    _PLACE,  # how far from the attacker the seat sits
    _TOP_TRUMP,  # the highest trump in any hand
    FEATURE_COUNT,
) = accumulate(
    (26, 26, 14, _MOST_CARDS + 1, _MOST_TRUMPS + 1, _MOST_RANKS + 1, _MOST_LUCK + 1, MAX_SEATS, 1),
    initial=0,
)
_KIND = tuple(rank + 13 * bool(TRUMPS << 1 >> at & 1) for at, rank in enumerate(RANK))


def model_name(rules: Rules, seat_count: int) -> str:
    return f"{rules.variant} {rules.deck_size} {'duel' if seat_count == 2 else 'crowd'}"


def model_for(rules: Rules, seat_count: int) -> Model:
    return _models()[model_name(rules, seat_count)]


def stage_of(position: Position) -> int:
    return bisect_left(STAGES, len(position.stock))


def features(position: Position) -> dict[int, list[int]]:
    """The features of each seat that holds cards.

    Cards just drawn count as average ones. Their luck would drown the difference between moves.
    """
    hands, drawn = position.hands, position.drawn
    luck = 0
    if drawn:
        pool = sum(position.stock[1:]) | drawn
        luck = min(10 * (pool & TRUMPS).bit_count() // pool.bit_count(), _MOST_LUCK)
    top_trump = 1 << (sum(hands) & ~drawn).bit_length() >> 1 & TRUMPS

    seats: dict[int, list[int]] = {}
    for seat in range(position.attacker - len(hands), position.attacker):
        if hand := hands[seat]:
            found = [*_features_of(hand & ~drawn), _PLACE + len(seats)]
            found.append(_CARDS + min(hand.bit_count(), _MOST_CARDS))
            found += [_DRAWN + luck] * (hand & drawn).bit_count()
            if hand & top_trump:
                found.append(_TOP_TRUMP)
            seats[seat % len(hands)] = found
    return seats


def risks(seats: dict[int, list[int]], weights: Sequence[float]) -> dict[int, float]:
    weight = weights.__getitem__
    odds = {seat: exp(sum(map(weight, found))) for seat, found in seats.items()}
    total = sum(odds.values())
    return {seat: share / total for seat, share in odds.items()}


@lru_cache(maxsize=4096)
def _features_of(hand: Mask) -> tuple[int, ...]:
    found = [_SUIT_TOP + 1 + RANK[(hand & suit).bit_length()] for suit in PLAIN_SUITS]
    found.append(_TRUMPS + min((hand & TRUMPS).bit_count(), _MOST_TRUMPS))
    ranks = 0
    while hand:
        at = hand.bit_length()
        hand ^= 1 << at - 1
        ranks |= SAME_RANK[at]
        found.append(_CARD + _KIND[at])
        if not hand:
            found.append(_CHEAPEST + _KIND[at])
    found.append(_RANKS + min(ranks.bit_count() // 4, _MOST_RANKS))
    return tuple(found)


@cache
def _models() -> dict[str, Model]:
    stored = json.loads(files("durak_engine.bots").joinpath("weights.json").read_text())
    return {
        name: [[weight / SCALE for weight in stage] for stage in stages]
        for name, stages in stored.items()
    }
