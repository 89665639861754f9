"""Reading all of someone's finished games, a few at a time and with no connection held between."""

from collections.abc import Iterator
from datetime import timedelta

import gevent
from sqlalchemy import ColumnElement, column, func, or_, select, table, tuple_

from durak_engine.messages import say
from durak_service.db.paging import Position
from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.columns import Timestamp
from durak_service.db.tables.results import results
from durak_service.games.call import Lookup, read_call
from durak_service.games.model import Game
from durak_service.games.store import read_games
from durak_service.problems import invalid
from durak_service.stats.periods import IN_PERIOD, Period
from durak_service.times import to_the_millisecond

_GAMES_PER_PAGE = 20

# A game is timed a moment before its write begins, and that write may wait for a lock. If a later
# game were sent meanwhile, an export that resumed from it would never hold the earlier one.
_A_MOMENT = timedelta(seconds=1)
_LONGEST_WRITE = timedelta(seconds=30)
_sessions = table(
    "pg_stat_activity", *map(column, ("datname", "xact_start", "backend_xid", "wait_event_type"))
)
_oldest_write = func.min(_sessions.c.xact_start).filter(
    _sessions.c.datname == func.current_database(),
    _sessions.c.xact_start > func.now() - _LONGEST_WRITE,
    or_(_sessions.c.backend_xid.is_not(None), _sessions.c.wait_event_type == "Lock"),
)
_SETTLED_UNTIL = Query(select(func.least(func.now(), _oldest_write, type_=Timestamp) - _A_MOMENT))


def _page_by(owner: ColumnElement[str]) -> Query:
    place = results.c["finished_at", "game_id"]
    after = tuple_(param(place.finished_at, "after_time"), param(place.game_id, "after_id"))
    return Query(
        select(*place)
        .distinct()
        .where(owner == param(owner, "owner_id"), IN_PERIOD, tuple_(*place) > after)
        .order_by(*place)
        .limit(_GAMES_PER_PAGE)
    )


OF_PLAYER = _page_by(results.c.player_id)
OF_APP = _page_by(results.c.app_id)


def finished_games(
    db: Database, whose: Query, owner_id: str, period: Period, after_id: str | None
) -> Iterator[list[Game]]:
    """Pages of them, oldest first. Whatever is wrong with the request is raised at once."""
    after = _place_of(db, after_id) if after_id else Position(period.since, "")
    return _pages(db, whose, owner_id, period, after)


def _place_of(db: Database, game_id: str) -> Position:
    game = read_call(db, Lookup(game_id)).found
    if game is None or game.finished_at is None:
        raise invalid("/after", say("There is no such finished game"))
    return Position(to_the_millisecond(game.finished_at), game_id)


def _pages(
    db: Database, whose: Query, owner_id: str, period: Period, after: Position
) -> Iterator[list[Game]]:
    ((settled_until,),) = db.read(_SETTLED_UNTIL)
    while rows := db.read(
        whose,
        owner_id=owner_id,
        since=max(period.since, after[0]),
        until=period.until,
        after_time=after[0],
        after_id=after.id,
    ):
        if rows[-1].finished_at >= settled_until:
            gevent.sleep(0.1)
            ((settled_until,),) = db.read(_SETTLED_UNTIL)
        else:
            yield read_games(db, [row.game_id for row in rows], owner_id)
            after = Position(rows[-1].finished_at, rows[-1].game_id)
