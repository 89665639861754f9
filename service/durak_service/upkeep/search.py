"""`durak players list`.

Names are compared here, since Postgres knows only the letter cases of its database's locale, which
may be ASCII's alone. They are read a slice at a time, so no statement is long.
"""

from collections.abc import Iterator
from heapq import nlargest
from typing import Any, NamedTuple
from unicodedata import normalize

from sqlalchemy import ARRAY, Double, any_, bindparam, cast, func, select

from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, param
from durak_service.db.tables.columns import Id
from durak_service.db.tables.players import blocks, players
from durak_service.moderation.operator import present_player
from durak_service.players.blocks import BLOCKED_BY

_SLICE = 5000

_AFTER = param(players.c.id, "after")
_WITH_THEIR_AGE = Query(
    select(*players.c["id", "name"], cast(func.date_part("epoch", players.c.created_at), Double))
    .where(players.c.id > _AFTER, ~players.c.deleted)
    .order_by(players.c.id)
    .limit(_SLICE)
)
_name = select(players.c.name).where(players.c.id == blocks.c.blocked_id, ~players.c.deleted)
_WITH_THEIR_BLOCKS = Query(
    select(blocks.c.blocked_id, _name.scalar_subquery(), func.count())
    .where(blocks.c.blocked_id > _AFTER)
    .group_by(blocks.c.blocked_id)
    .order_by(blocks.c.blocked_id)
    .limit(_SLICE)
)
_THESE = Query(
    select(players, BLOCKED_BY).where(players.c.id == any_(bindparam("ids", type_=ARRAY(Id))))
)


class Found(NamedTuple):
    players: list[dict[str, Any]]
    has_more: bool


def find_players(db: Database, name: str, most_blocked: bool, limit: int) -> Found:
    """The most blocked first. Or else those with just that name, and then the newest."""
    wanted = _folded(name)
    matches = (
        (not most_blocked and folded == wanted, weight, player_id)
        for player_id, theirs, weight in _all(
            db, _WITH_THEIR_BLOCKS if most_blocked else _WITH_THEIR_AGE
        )
        if theirs is not None and wanted in (folded := _folded(theirs))
    )
    ids = [player_id for *_, player_id in nlargest(limit + 1, matches)]
    rows = {row.id: row for row in db.read(_THESE, ids=ids)}
    shown = [present_player(rows[each]) for each in ids[:limit] if each in rows]
    return Found(shown, has_more=len(ids) > limit)


def _all(db: Database, query: Query) -> Iterator[Row]:
    after = ""
    while rows := db.read(query, after=after):
        yield from rows
        after = rows[-1][0]


def _folded(name: str) -> str:
    folded = normalize("NFKC", normalize("NFKC", name).casefold())
    # Turkish pairs its two i's with other capitals, and Russian is often typed without ё.
    return " ".join(folded.replace("i\u0307", "i").replace("ı", "i").replace("ё", "е").split())
