"""Work is a row with a `due_at` and `attempts`. A worker claims it by moving that time ahead."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Float,
    Integer,
    Interval,
    Update,
    any_,
    bindparam,
    cast,
    func,
    literal,
    select,
    union_all,
    update,
)

from durak_service.db.query import Query
from durak_service.jobs.job import Job

_OVERDUE_AFTER = timedelta(seconds=2)
_MOST_DOUBLINGS = 7


def claiming(key: Column[Any], among: ColumnElement[bool], lease: ColumnElement[Any]) -> Update:
    """Lease the `most` rows that have been due longest, and that no other worker is claiming."""
    row = key.table.c
    due = (
        select(key)
        .where(among, row.due_at <= func.now())
        .order_by(row.due_at)
        .limit(bindparam("most", type_=Integer))
        .with_for_update(key_share=True, skip_locked=True)
        .correlate(None)
    )
    return (
        update(key.table)
        .where(key == any_(func.array(due.scalar_subquery())))
        .values(due_at=func.now() + lease, attempts=row.attempts + 1)
    )


def doubling(attempts: Column[Any], seconds: float) -> ColumnElement[Any]:
    """A lease that doubles with each try, which backs off work that keeps failing."""
    first = literal(timedelta(seconds=seconds), Interval)
    return first.op("*")(func.power(2, func.least(attempts, _MOST_DOUBLINGS)))


def overdue(jobs: Iterable[Job]) -> Query:
    """For each `job` with due times: `how_many` are overdue, and the `seconds` of the latest."""
    rows = []
    for job in jobs:
        if job.due_times is not None:
            due_at = job.due_times.subquery().c.due_at
            lateness = cast(func.extract("epoch", func.now() - func.min(due_at)), Float)
            rows.append(
                select(
                    literal(job.name).label("job"),
                    func.count().filter(due_at < func.now() - _OVERDUE_AFTER).label("how_many"),
                    func.coalesce(lateness, 0).label("seconds"),
                ).where(due_at < func.now())
            )
    return Query(union_all(*rows))
