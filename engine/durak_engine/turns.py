"""The rules of who and how many, each defined once for the engine and for the bots' search.

`hands` and `stock` are only asked whether they are empty, so cards, counts and masks all do.
"""

from collections.abc import Sequence
from functools import cache
from typing import Protocol

from durak_engine.result import Result
from durak_engine.rules import FIRST_ATTACK_CARDS, MAX_ATTACK_CARDS, TEAM_COUNT, Rules

Seats = tuple[int, ...]


class HasTurn(Protocol):
    """What a `State` and a `View` both show of whose move it is."""

    @property
    def turn(self) -> int: ...
    @property
    def asked(self) -> Seats: ...
    @property
    def result(self) -> Result | None: ...


def waiting_for(game: HasTurn) -> Seats:
    """The seats that the game waits for, `turn` first. A move out of turn is never waited for."""
    return () if game.result else game.asked or (game.turn,)


def restarts_clock(before: HasTurn, action_type: str, after: HasTurn) -> bool:
    """Whether those waited for get fresh time. Seats that are asked together share a deadline."""
    if action_type == "done":
        return not (before.asked and after.asked)
    return action_type != "swap_six"


def team_of(rules: Rules, seat: int) -> int | None:
    """0 for an even seat and 1 for an odd one, or None in a game without teams."""
    return seat % TEAM_COUNT if rules.teams else None


def partners(rules: Rules, seat: int, seat_count: int) -> Seats:
    """The other seats that win and lose with this one, from its left."""
    return _clockwise(seat, seat_count)[TEAM_COUNT::TEAM_COUNT] if rules.teams else ()


def a_team_is_out(hands: Sequence[object]) -> bool:
    return not (any(hands[0::TEAM_COUNT]) and any(hands[1::TEAM_COUNT]))


def attack_limit(rules: Rules, defenders_cards: int, any_discarded: object) -> int:
    """The most attack cards in a bout, by what the defender held when it turned on them."""
    limit = min(MAX_ATTACK_CARDS, defenders_cards)
    return min(FIRST_ATTACK_CARDS, limit) if rules.first_five and not any_discarded else limit


def passable(rules: Rules) -> int:
    """The most attack cards that a defender may pass on."""
    if rules.variant != "perevodnoy":
        return 0
    return 1 if rules.single_pass else MAX_ATTACK_CARDS


def throwers(rules: Rules, attacker: int, defender: int, seat_count: int, safe: Seats) -> Seats:
    """Who may throw in, in the order of asking, which begins with the attacker."""
    if rules.variant == "classic":
        return ()
    if rules.neighbours_only:
        # By who is safe, not by who holds cards: a neighbour who runs out is not replaced.
        opponents = _opponents(defender, seat_count, rules.teams)
        left = next((seat for seat in opponents if seat not in safe), attacker)
        return (attacker,) if left == attacker else (attacker, left)
    return _opponents_from(attacker, defender, seat_count, rules.teams)


def throwers_out_of_turn(rules: Rules, throwers: Seats, opened: bool) -> Seats:
    """Who may throw in while the defender has the turn: the attacker, and in an open bout all."""
    if not rules.free_throw_in:
        return ()
    return throwers if opened else throwers[:1]


@cache
def drawing_order(attacker: int, defender: int, seat_count: int) -> Seats:
    return (*(seat for seat in _clockwise(attacker, seat_count) if seat != defender), defender)


def next_defender(
    rules: Rules, attacker: int, hands: Sequence[object], stock: object
) -> int | None:
    """Whom a lead or a pass by this seat turns on. None if no opponent is in."""
    return _first_in(_opponents(attacker, len(hands), rules.teams), hands, stock)


def next_attacker(
    rules: Rules, defender: int, took: bool, hands: Sequence[object], stock: object
) -> int | None:
    """Who leads after a bout, once everybody has drawn. None if nobody is left to."""
    if hands[defender] and not took:
        return defender
    if rules.teams and not took:
        return _first_in(partners(rules, defender, len(hands)), hands, stock)
    return _first_in(_opponents(defender, len(hands), rules.teams), hands, stock)


def _first_in(seats: Seats, hands: Sequence[object], stock: object) -> int | None:
    """A seat is in while it holds a card, or will draw one."""
    for seat in seats:
        if hands[seat] or stock:
            return seat
    return None


@cache
def _opponents(seat: int, seat_count: int, teams: bool) -> Seats:
    """From the seat's left."""
    return _clockwise(seat, seat_count)[1 :: TEAM_COUNT if teams else 1]


@cache
def _opponents_from(first: int, seat: int, seat_count: int, teams: bool) -> Seats:
    opponents = _opponents(seat, seat_count, teams)
    return tuple(other for other in _clockwise(first, seat_count) if other in opponents)


@cache
def _clockwise(first: int, seat_count: int) -> Seats:
    return tuple((first + step) % seat_count for step in range(seat_count))
