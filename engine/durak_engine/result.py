"""How a game ended."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

Reason = Literal["cards", "stalemate", "resigned", "timeout"]
Outcome = Literal["safe", "fool", "draw"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    reason: Reason
    durak: int | None
    drawn: tuple[int, ...]
    winner: int | None
    finish_order: tuple[int, ...]
    outcomes: tuple[Outcome, ...]

    def to_dict(self) -> dict[str, Any]:
        return {
            "reason": self.reason,
            "durak": self.durak,
            "drawn": list(self.drawn),
            "winner": self.winner,
            "finish_order": list(self.finish_order),
            "outcomes": list(self.outcomes),
        }

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "Result":
        return Result(
            reason=data["reason"],
            durak=data["durak"],
            drawn=tuple(data["drawn"]),
            winner=data["winner"],
            finish_order=tuple(data["finish_order"]),
            outcomes=tuple(data["outcomes"]),
        )


def judge(
    reason: Reason,
    seat_count: int,
    finish_order: tuple[int, ...],
    *,
    durak: int | None = None,
    partners: Iterable[int] = (),
    drawn: Iterable[int] = (),
) -> Result:
    """The durak's `partners` lose too, even those who went out."""
    drawn, fools = tuple(sorted(drawn)), {durak, *partners}
    safe = [seat for seat in finish_order if seat not in fools]
    winner = None
    if safe and safe[0] not in drawn:
        winner = safe[0]
    elif seat_count == 2 and durak is not None:
        winner = 1 - durak
    return Result(
        reason=reason,
        durak=durak,
        drawn=drawn,
        winner=winner,
        finish_order=finish_order,
        outcomes=tuple(
            "fool" if seat in fools else "draw" if seat in drawn else "safe"
            for seat in range(seat_count)
        ),
    )
