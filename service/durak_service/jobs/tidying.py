"""Removing rows that are no longer needed."""

from datetime import timedelta

from sqlalchemy import ColumnElement, Table, any_, column, delete, func, select

from durak_service.db.pool import Database
from durak_service.db.query import Query
from durak_service.jobs.job import Chore

_BATCH = 1000


def forgetting(db: Database, table: Table, after: timedelta) -> Chore:
    place: ColumnElement[object] = column("ctid")
    old = table.c.created_at < func.now() - after
    batch = select(place).where(old).limit(_BATCH).with_for_update(skip_locked=True)
    chosen = func.array(batch.correlate(None).scalar_subquery())
    query = Query(delete(table).where(place == any_(chosen)).returning(table.c.created_at))
    return Chore(f"old {table.name}", lambda: len(db.write(query)) == _BATCH)
