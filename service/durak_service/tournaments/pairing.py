"""Who sits with whom. It knows no database."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from heapq import merge
from itertools import combinations, islice
from operator import attrgetter
from typing import NamedTuple

# Each search looks this far, so a table costs the same however many are free.
_NEAREST = 40
_TABLES_BACK = 8


class Entrant(NamedTuple):
    id: str
    points: int
    last_opponents: Sequence[str]


Table = list[Entrant]


def pair(free: Sequence[Entrant], seat_count: int) -> list[Table]:
    """Full tables of those who are free, who are given longest waiting first."""
    due = len(free) - len(free) % seat_count
    # The latest to come sit only if that spares somebody their last opponents.
    spares = list(free[due:])
    by_points = sorted(free[:due], key=attrgetter("points"))
    seated: set[str] = set()
    tables: list[Table] = []
    for first in free[:due]:
        if first.id in seated:
            continue
        table = [first]
        by_points.remove(first)
        while len(table) < seat_count:
            near = list(islice(_nearest(by_points, first.points), _NEAREST))
            table.append(next((each for each in near if not _met([*table, each])), near[0]))
            by_points.remove(table[-1])
        seated.update(each.id for each in table)
        _mix(table, tables[-_TABLES_BACK:], spares)
        tables.append(table)
    return tables


def _nearest(by_points: list[Entrant], points: int) -> Iterator[Entrant]:
    at = bisect_left(by_points, points, key=attrgetter("points"))
    above, below = by_points[at : at + _NEAREST], by_points[max(0, at - _NEAREST) : at]
    return merge(above, reversed(below), key=lambda each: abs(each.points - points))


def _met(table: Table) -> int:
    """How many pairs at it would meet twice running."""
    return sum(
        one.id in other.last_opponents or other.id in one.last_opponents
        for one, other in combinations(table, 2)
    )


def _mix(table: Table, earlier: list[Table], spares: Table) -> None:
    """Swap seats with earlier tables, and then with the spares, wherever fewer then meet again."""
    for other in (*reversed(earlier), spares):

        def repeats(other: Table = other) -> int:
            return _met(table) + (0 if other is spares else _met(other))

        for mine in range(len(table) - 1, 0, -1):
            for theirs in range(len(other)):
                if not _met(table):
                    return
                before = repeats()
                table[mine], other[theirs] = other[theirs], table[mine]
                if repeats() >= before:
                    table[mine], other[theirs] = other[theirs], table[mine]
