"""`durak stats`. These are the only queries that read whole tables in one statement."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, and_, func, select, union

from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.games import ENDED_AT, games
from durak_service.db.tables.players import players
from durak_service.db.tables.results import results
from durak_service.db.tables.tournaments import tournaments
from durak_service.games.filters import Filters
from durak_service.games.model import STATUSES
from durak_service.times import rfc3339
from durak_service.tournaments.model import STATUSES as TOURNAMENT_STATUSES

ACTIVE_WITHIN = timedelta(days=30)

_UNTIL = param(games.c.created_at, "until")


def _in_period(time: ColumnElement[Any]) -> ColumnElement[bool]:
    return and_(time >= param(games.c.created_at, "since"), time < _UNTIL)


# For one transaction, so that it holds behind a pooler and whatever the role's own timeout is.
_UNHURRIED = Query(
    select(
        func.set_config("statement_timeout", "0", True),
        func.set_config("enable_seqscan", "on", True),
        # One core, and the others are left for play.
        func.set_config("max_parallel_workers_per_gather", "0", True),
        func.now().label("now"),
    )
)
_PLAYERS = Query(select(func.count()).where(~players.c.deleted, _in_period(players.c.created_at)))
_GAMES = Query(
    select(games.c.status, func.count())
    .where(_in_period(func.coalesce(ENDED_AT, games.c.created_at)))
    .group_by(games.c.status)
)
_TOURNAMENTS = Query(
    select(tournaments.c.status, func.count())
    .where(_in_period(tournaments.c.created_at))
    .group_by(tournaments.c.status)
)
_active = union(
    select(results.c.player_id).where(_in_period(results.c.finished_at)),
    select(func.unnest(games.c.player_ids)).where(
        games.c.status == "playing", _in_period(games.c.updated_at)
    ),
)
_ACTIVE = Query(select(func.count()).select_from(_active.subquery()))
_SIZE = Query(select(func.pg_database_size(func.current_database())))


def count_everything(
    db: Database, since: datetime | None, until: datetime | None
) -> dict[str, Any]:
    ever = Filters()
    period = {"since": since or ever.since, "until": until or ever.until}
    with db.transaction():
        now = db.read(_UNHURRIED)[0].now
        lately = since or max(min(now, period["until"]), ever.since + ACTIVE_WITHIN) - ACTIVE_WITHIN
        return {
            "players": db.read(_PLAYERS, **period)[0][0],
            "active_players": db.read(_ACTIVE, since=lately, until=period["until"])[0][0],
            "active_since": rfc3339(lately),
            "games": dict.fromkeys(STATUSES, 0) | dict(db.read(_GAMES, **period)),
            "tournaments": dict.fromkeys(TOURNAMENT_STATUSES, 0)
            | dict(db.read(_TOURNAMENTS, **period)),
            "database_bytes": db.read(_SIZE)[0][0],
        }
