"""Jobs are due times on games' rows. A worker claims one by moving its time ahead, as a lease."""

from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple, get_args

from sqlalchemy import (
    ColumnElement,
    Integer,
    Interval,
    any_,
    bindparam,
    func,
    literal,
    select,
    update,
)

from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables import apps, games, webhook_cursors
from durak_service.games.model import Game, Job

# The lease doubles with each try, which backs off a game whose job keeps failing.
_FIRST_LEASE = literal(timedelta(seconds=4), Interval)
_MOST_DOUBLINGS = 7

_POSTPONE = Query(
    update(games)
    .where(games.c.id == param(games.c.id), games.c.version == param(games.c.version))
    .values(due_at=param(games.c.due_at), attempts=0)
)


def _overdue(due_at: ColumnElement[Any], *conditions: ColumnElement[bool]) -> Any:
    late = due_at < func.now() - timedelta(seconds=2)
    return select(func.count()).where(late, *conditions).scalar_subquery()


_OVERDUE = Query(
    select(
        *(_overdue(games.c.due_at, games.c.job == job).label(job) for job in get_args(Job)),
        _overdue(
            webhook_cursors.c.due_at, webhook_cursors.c.app_id == apps.c.id, apps.c.webhook_on
        ).label("webhook"),
    )
)


class Claim(NamedTuple):
    game_id: str
    attempt: int


def claim(db: Database, job: Job, most: int) -> list[Claim]:
    return [Claim(*row) for row in db.write(_claim_query(job), most=most)]


def postpone(db: Database, game: Game, until: datetime) -> None:
    db.write(_POSTPONE, id=game.id, version=game.version, due_at=until)


def count_overdue(db: Database) -> dict[str, int]:
    counts: dict[str, int] = db.read(_OVERDUE)[0]._asdict()
    return counts


@cache
def _claim_query(job: Job) -> Query:
    due = (
        select(games.c.id)
        .where(games.c.job == job, games.c.due_at <= func.now())
        .order_by(games.c.due_at)
        .limit(bindparam("most", type_=Integer))
        .with_for_update(key_share=True, skip_locked=True)
        .correlate(None)
    )
    lease = _FIRST_LEASE.op("*")(func.power(2, func.least(games.c.attempts, _MOST_DOUBLINGS)))
    return Query(
        update(games)
        .where(games.c.id == any_(func.array(due.scalar_subquery())))
        .values(due_at=func.now() + lease, attempts=games.c.attempts + 1)
        .returning(games.c.id, games.c.attempts)
    )
