"""Removing what is no longer needed, and finishing what a deletion began."""

from datetime import timedelta

from sqlalchemy import ColumnElement, Interval, Table, any_, bindparam, column, delete, func, select

from durak_service.config import Settings
from durak_service.db.pool import Database
from durak_service.db.query import Query
from durak_service.db.tables import deliveries, receipts
from durak_service.games.writer import Writer
from durak_service.jobs.lanes import surviving
from durak_service.lobby.departing import close_games_of
from durak_service.players.store import departing_players, mark_departed

_DELIVERIES_KEPT = timedelta(days=7)
_BATCH = 1000


def _delete_old(table: Table) -> Query:
    place: ColumnElement[object] = column("ctid")
    old = table.c.created_at < func.now() - bindparam("age", type_=Interval)
    batch = select(place).where(old).limit(_BATCH).with_for_update(skip_locked=True)
    chosen = func.array(batch.correlate(None).scalar_subquery())
    return Query(delete(table).where(place == any_(chosen)).returning(table.c.created_at))


_OLD_RECEIPTS = _delete_old(receipts)
_OLD_DELIVERIES = _delete_old(deliveries)


def keep_house(db: Database, writer: Writer, settings: Settings) -> None:
    for player_id in departing_players(db):
        with surviving("departure", player_id=player_id):
            close_games_of(db, writer, player_id)
            mark_departed(db, player_id)
    receipts_kept = timedelta(seconds=settings.idempotency_seconds)
    for query, age in ((_OLD_RECEIPTS, receipts_kept), (_OLD_DELIVERIES, _DELIVERIES_KEPT)):
        while len(db.write(query, age=age)) == _BATCH:
            pass
