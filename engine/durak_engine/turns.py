"""The rules of who and how many, each defined once for the engine and for the bots' search.

`hands` and `stock` are only asked whether they are empty, so cards, counts and masks all do.
"""

from collections.abc import Sequence
from functools import cache
from typing import Protocol

from durak_engine.result import Result
from durak_engine.rules import MAX_ATTACK_CARDS, Rules

Seats = tuple[int, ...]


class Moment(Protocol):
    """What a `State` and a `View` both show of whose move it is."""

    @property
    def turn(self) -> int: ...
    @property
    def result(self) -> Result | None: ...


def waiting_for(game: Moment) -> Seats:
    """The seats that the game waits for, `turn` first. A swap is never waited for."""
    return () if game.result else (game.turn,)


def attack_limit(rules: Rules, defenders_cards: int) -> int:
    """The most attack cards in a bout, by what the defender held when it turned on them."""
    return min(MAX_ATTACK_CARDS, defenders_cards)


def passable(rules: Rules) -> int:
    """The most attack cards that a defender may pass on."""
    if rules.variant != "perevodnoy":
        return 0
    return 1 if rules.single_pass else MAX_ATTACK_CARDS


@cache
def throwers(rules: Rules, attacker: int, defender: int, seat_count: int, skip: int = 0) -> Seats:
    """Who may throw in, in the order of asking, less the first `skip` seats from the attacker."""
    if rules.variant == "classic":
        return ()
    return tuple(seat for seat in _clockwise(attacker, seat_count)[skip:] if seat != defender)


def place_in_asking(seat: int, attacker: int, seat_count: int) -> int:
    """The `skip` that leaves this seat the first of the throwers."""
    return (seat - attacker) % seat_count


@cache
def drawing_order(attacker: int, defender: int, seat_count: int) -> Seats:
    return (*(seat for seat in _clockwise(attacker, seat_count) if seat != defender), defender)


def next_defender(
    rules: Rules, attacker: int, hands: Sequence[object], stock: object
) -> int | None:
    """Whom a lead or a pass by this seat turns on. None if no other seat is in."""
    return _first_in_on_the_left(attacker, hands, stock)


def next_attacker(
    rules: Rules, defender: int, took: bool, hands: Sequence[object], stock: object
) -> int | None:
    """Who leads after a bout, once everybody has drawn. None if nobody is left to."""
    if hands[defender] and not took:
        return defender
    return _first_in_on_the_left(defender, hands, stock)


def _first_in_on_the_left(seat: int, hands: Sequence[object], stock: object) -> int | None:
    """A seat is in while it holds a card, or will draw one."""
    for other in _clockwise(seat, len(hands))[1:]:
        if hands[other] or stock:
            return other
    return None


@cache
def _clockwise(first: int, seat_count: int) -> Seats:
    return tuple((first + step) % seat_count for step in range(seat_count))
