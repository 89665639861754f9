"""Keyset paging, newest first: a page costs the same however deep or large the list."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Integer, Select, bindparam, select, tuple_, union_all

from durak_service.db.query import param

T = TypeVar("T")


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


def newest(
    created_at: ColumnElement[Any], id: ColumnElement[Any], ranges: Iterable[ColumnElement[bool]]
) -> Select[Any, Any]:
    """The `created_at` and `id` of one page, merged from several ranges of one index."""
    limit = bindparam("limit", type_=Integer)
    older = tuple_(created_at, id) < tuple_(param(created_at, "after_time"), param(id, "after_id"))
    merged = union_all(
        *(
            select(created_at.label("created_at"), id.label("id"))
            .where(within, older)
            .order_by(created_at.desc(), id.desc())
            .limit(limit)
            for within in ranges
        )
    ).subquery()
    order = (merged.c.created_at.desc(), merged.c.id.desc())
    return select(merged.c.created_at, merged.c.id).order_by(*order).limit(limit)
