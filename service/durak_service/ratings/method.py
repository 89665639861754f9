"""What a game's result does to ratings. It knows no database."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import log, sqrt
from typing import Any

from openskill.models import BradleyTerryFull

from durak_engine import State, team_of
from durak_service.games.endings import was_given_up, was_given_up_early

START = 1500
PROVISIONAL_GAMES = 20
# Any wider, and newcomers so often outrate one another by 200 that the mean sinks.
_FIRST_DEVIATION = 100
_SETTLED_DEVIATION = 60
_OUTRATED_BY = 200

# From the two-seat scores in docs/bots.md, with `smart` at the start.
BOT_RATINGS = {"easy": 1110, "smart": 1500, "expert": 1880, "master": 2090}

# The library's odds are exp(difference / c), where c² is 2β² plus both sides' variances.
_TEN_TO_ONE = 400 / log(10)
_MODEL = BradleyTerryFull(
    mu=START,
    sigma=_FIRST_DEVIATION,
    beta=sqrt(_TEN_TO_ONE**2 / 2 - _SETTLED_DEVIATION**2),
    tau=5,
)


@dataclass(frozen=True, slots=True)
class Rating:
    value: float = START
    deviation: float = _FIRST_DEVIATION
    games: int = 0
    is_fixed: bool = False
    """A built-in bot's."""

    @property
    def is_provisional(self) -> bool:
        return not self.is_fixed and self.games < PROVISIONAL_GAMES

    @property
    def shown(self) -> int:
        return round(self.value)


Side = Sequence[Rating]


def present_ratings(stored: dict[str, list[Any]] | None) -> dict[str, Any]:
    """By variant, as a profile shows them."""
    return {
        variant: {
            "rating": rating.shown,
            "deviation": round(rating.deviation),
            "provisional": rating.is_provisional,
            "games": rating.games,
        }
        for variant, values in (stored or {}).items()
        for rating in [Rating(*values)]
    }


def rating_of_bot(level: str) -> Rating:
    return Rating(BOT_RATINGS[level], _SETTLED_DEVIATION, is_fixed=True)


def rate(before: Sequence[Rating], state: State) -> list[Rating]:
    """Each seat's rating after a finished game.

    A game has a loser and no order of winners, so the durak has lost to each of the others, and
    they have not met. Those who share a draw each bear their part of being the durak.
    """
    result = state.result
    assert result
    sides = _sides(state)
    losing = [side for side in sides if result.outcomes[side[0]] != "safe"]
    blame = {side: (side in losing) / len(losing) for side in sides}
    after = list(before)
    for one, other in combinations(sides, 2):
        if weight := blame[one] + blame[other]:
            ours, theirs = ([before[seat] for seat in side] for side in (one, other))
            met = _meet(ours, theirs, ranks=[blame[one], blame[other]])
            for seat, then in zip(one + other, met, strict=True):
                was, now = before[seat], after[seat]
                surer = then.deviation / was.deviation
                after[seat] = replace(
                    now,
                    value=now.value + weight * (then.value - was.value),
                    # Foregone games teach nothing, and must not make it ever quicker to move.
                    deviation=min(now.deviation * surer**weight, _FIRST_DEVIATION),
                    games=was.games + 1,
                )
    return [
        was if was.is_fixed or _is_spared(seat, state) else now
        for seat, (was, now) in enumerate(zip(before, after, strict=True))
    ]


def _sides(state: State) -> list[tuple[int, ...]]:
    sides: dict[int, tuple[int, ...]] = {}
    for seat in range(len(state.hands)):
        side = seat if (team := team_of(state.rules, seat)) is None else team
        sides[side] = (*sides.get(side, ()), seat)
    return list(sides.values())


def _meet(ours: Side, theirs: Side, ranks: list[float]) -> list[Rating]:
    """The library adds a team's ratings up, so each partner enters as their share of its mean."""
    size = len(ours)
    shares = [
        [_MODEL.rating(each.value / size, each.deviation / size) for each in side]
        for side in (ours, theirs)
    ]
    rated = _MODEL.rate(shares, ranks=ranks, tau=_MODEL.tau / size)
    return [
        Rating(min(share.mu * size, _most_from(was, others)), share.sigma * size)
        for side, others, new in zip((ours, theirs), (theirs, ours), rated, strict=True)
        for was, share in zip(side, new, strict=True)
    ]


def _most_from(mine: Rating, others: Side) -> float:
    """New accounts cost nothing, so beating them must lead nowhere."""
    too_new = any(
        each.is_provisional and mine.value - each.value >= _OUTRATED_BY for each in others
    )
    return mine.value if too_new else float("inf")


def _is_spared(seat: int, state: State) -> bool:
    """Giving up costs a partner nothing, and early on it earns the others nothing."""
    assert state.result
    if seat == state.result.durak or not was_given_up(state):
        return False
    return state.result.outcomes[seat] == "fool" or was_given_up_early(state)
