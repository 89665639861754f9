"""Someone's results are read a stretch at a time, so no statement's work grows with the history."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Integer, and_, bindparam, select, tuple_

from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.results import results
from durak_service.games.filters import Filters
from durak_service.pacing import give_way

RESULTS_PER_STRETCH = 50_000

OF_PLAYER, OF_APP = results.c["player_id", "app_id"]
IN_ORDER = results.c["finished_at", "game_id"]

Owner = ColumnElement[str]


def in_stretch(whose: Owner) -> ColumnElement[bool]:
    start, end = (
        tuple_(*(param(column, f"{side}_{column.key}") for column in IN_ORDER))
        for side in ("from", "to")
    )
    place = tuple_(*IN_ORDER)
    return and_(whose == param(whose, "owner_id"), place >= start, place < end)


def stretches(
    db: Database, whose: Owner, owner_id: str, filters: Filters
) -> Iterator[tuple[dict[str, Any], bool]]:
    """The parameters of each stretch of the period, and whether it is the last."""
    rest = {**filters.values(), "owner_id": owner_id}
    rest.update(from_finished_at=filters.since, from_game_id="")
    rest.update(to_finished_at=filters.until, to_game_id="")
    while end := db.read_one(_next_start(whose), **rest, size=RESULTS_PER_STRETCH):
        yield {**rest, "to_finished_at": end.finished_at, "to_game_id": end.game_id}, False
        rest.update(from_finished_at=end.finished_at, from_game_id=end.game_id)
        give_way(owner_id)
    yield rest, True


@cache
def _next_start(whose: Owner) -> Query:
    rest = select(*IN_ORDER).where(in_stretch(whose)).order_by(*IN_ORDER)
    return Query(rest.offset(bindparam("size", type_=Integer)).limit(1))
