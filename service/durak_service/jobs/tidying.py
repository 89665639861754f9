"""Removing rows that are no longer needed."""

from datetime import timedelta
from typing import Any

from sqlalchemy import Column, ColumnElement, any_, column, delete, func, select

from durak_service.db.pool import Database
from durak_service.db.query import Query
from durak_service.jobs.job import Chore

_BATCH = 1000


def forgetting(db: Database, time: Column[Any], after: timedelta) -> Chore:
    """Delete the rows of the table of `time` once that is `after` ago."""
    table = time.table
    place: ColumnElement[object] = column("ctid")
    old = time < func.now() - after
    batch = select(place).where(old).limit(_BATCH).with_for_update(skip_locked=True)
    chosen = func.array(batch.correlate(None).scalar_subquery())
    query = Query(delete(table).where(place == any_(chosen)).returning(time))
    return Chore(f"old {table.name}", lambda: len(db.write(query)) == _BATCH)
