"""Keyset paging, newest or best first: a page costs the same however deep or large the list."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import Column, ColumnElement, Integer, Select, bindparam, select, tuple_, union_all

from durak_service.db.query import param

T = TypeVar("T")

LIMIT = bindparam("limit", type_=Integer)


class Position(NamedTuple):
    created_at: datetime
    id: str


NEWEST = Position(datetime(9000, 1, 1, tzinfo=UTC), "")


class PageRequest(NamedTuple):
    limit: int
    after: Position
    owner: str
    """Whose turns a long page takes."""

    def values(self) -> dict[str, Any]:
        # One row more than asked for tells whether another page follows.
        return {"limit": self.limit + 1, "after_time": self.after[0], "after_id": self.after[1]}

    def cut(self, items: list[Any]) -> "Page[Any]":
        if len(items) <= self.limit:
            return Page(items, None, self.owner)
        last = items[self.limit - 1]
        return Page(items[: self.limit], Position(last.created_at, last.id), self.owner)


class Page(NamedTuple, Generic[T]):
    items: list[T]
    next: Position | None
    owner: str


class RankPosition(NamedTuple):
    """The last place that a page of a ranking held."""

    rank: int
    score: int
    id: str


TOP = RankPosition(0, 2**31 - 1, "")


class RanksRequest(NamedTuple):
    limit: int
    after: RankPosition

    def values(self) -> dict[str, Any]:
        after = {f"after_{name}": value for name, value in self.after._asdict().items()}
        return {"limit": self.limit + 1, **after}


def newest(
    created_at: ColumnElement[Any], id: ColumnElement[Any], ranges: Iterable[ColumnElement[bool]]
) -> Select[Any, Any]:
    """The `created_at` and `id` of one page, merged from several ranges of one index."""
    older = tuple_(created_at, id) < tuple_(param(created_at, "after_time"), param(id, "after_id"))
    merged = union_all(
        *(
            select(created_at.label("created_at"), id.label("id"))
            .where(within, older)
            .order_by(created_at.desc(), id.desc())
            .limit(LIMIT)
            for within in ranges
        )
    ).subquery()
    order = (merged.c.created_at.desc(), merged.c.id.desc())
    return select(merged.c.created_at, merged.c.id).order_by(*order).limit(LIMIT)


def with_rows(page: Select[Any, Any], id: Column[Any], *columns: Any) -> Select[*tuple[Any, ...]]:
    """A page of `newest` in its order, with these columns of the table whose key is `id`."""
    listed = page.subquery()
    wanted = {column.key: column for column in (*listed.c, *columns)}
    return (
        select(*wanted.values())
        .join_from(listed, id.table, id == listed.c.id)
        .order_by(listed.c.created_at.desc(), listed.c.id.desc())
    )
