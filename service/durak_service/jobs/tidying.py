"""Removing what is no longer needed, a batch of rows at a time."""

from datetime import timedelta
from typing import Any

from sqlalchemy import Column, ColumnElement, Delete, Update, any_, column, delete, func, select

from durak_service.db.pool import Database
from durak_service.db.query import Query
from durak_service.jobs.job import PeriodicJob

_BATCH = 1000


def tidying(
    db: Database, name: str, do: Delete | Update, where: ColumnElement[bool]
) -> PeriodicJob:
    """Do this to the rows that match. Any that are locked wait for a later round."""
    place: ColumnElement[object] = column("ctid")
    batch = select(place).select_from(do.table).where(where).limit(_BATCH)
    chosen = batch.with_for_update(skip_locked=True).correlate(None).scalar_subquery()
    query = Query(do.where(place == any_(func.array(chosen))).returning(*do.table.primary_key))
    return PeriodicJob(name, lambda: len(db.write(query)) == _BATCH)


def forgetting(db: Database, time: Column[Any], after: timedelta) -> PeriodicJob:
    """Delete the rows of the table of `time` once that is `after` ago."""
    return tidying(db, f"old {time.table.name}", delete(time.table), time < func.now() - after)
