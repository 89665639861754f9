"""The one way to the database: a fair pool with bounded waits."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import Any

import psycopg
from psycopg import errors
from psycopg_pool import ConnectionPool, PoolTimeout
from sqlalchemy import Text, bindparam, func, select

from durak_service.config import Settings
from durak_service.db.connection import CONNECT_OPTIONS, Connection, Silence
from durak_service.db.query import Query, Row
from durak_service.logs import log
from durak_service.metrics import POOL_WAIT_SECONDS
from durak_service.problems import Unavailable

_OUTAGES = (
    psycopg.OperationalError,
    errors.ReadOnlySqlTransaction,
    errors.IdleInTransactionSessionTimeout,
)
_LOCK = Query(
    select(func.pg_advisory_xact_lock(func.hashtextextended(bindparam("name", type_=Text), 0)))
)
# Every query has an index made for it. The first two keep a plan that was prepared while the
# tables were small from scanning them once they are large.
_SESSION = """
    SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan; SET jit = off;
    SET statement_timeout = {milliseconds}; SET idle_in_transaction_session_timeout = {milliseconds}
"""


class Database:
    """Each statement commits by itself, unless it runs inside `transaction()`."""

    def __init__(self, settings: Settings) -> None:
        assert settings.database_url, "the command line supplies the embedded cluster's URL"
        self._patience = settings.database_timeout
        # A pooler in transaction mode keeps neither prepared statements nor session settings.
        self._own_sessions = settings.direct_database_url is None
        self._current: ContextVar[Connection | None] = ContextVar("transaction", default=None)
        self._pool = ConnectionPool(
            settings.database_url,
            connection_class=Connection,
            kwargs={**CONNECT_OPTIONS, "cursor_factory": psycopg.RawCursor},
            configure=self._configure,
            min_size=1,
            max_size=settings.pool_size,
            timeout=self._patience,
            # The pool's backoff doubles for as long as this, and would outlast an outage.
            reconnect_timeout=1,
            open=True,
        )

    def read(self, query: Query, **values: Any) -> list[Row]:
        """Run a statement that is safe to repeat if its connection turns out to be dead."""
        try:
            return self.write(query, **values)
        except _Disconnected:
            if self._current.get():
                raise
            return self.write(query, **values)

    def read_one(self, query: Query, **values: Any) -> Row | None:
        rows = self.read(query, **values)
        return rows[0] if rows else None

    def write(self, query: Query, **values: Any) -> list[Row]:
        """Run a statement once. After `Unavailable`, it may or may not have been committed."""
        if connection := self._current.get():
            return _run(connection, query, values)
        connection = self._borrow()
        try:
            return _run(connection, query, values)
        except _OUTAGES as error:
            raise self._outage(connection, error) from error
        finally:
            self._pool.putconn(connection)

    @contextmanager
    def transaction(self, lock: str | None = None) -> Iterator[None]:
        """Commit the block's statements together. Blocks that name one `lock` take turns."""
        connection = self._borrow()
        entered = self._current.set(connection)
        try:
            with connection.transaction():
                if lock:
                    self.write(_LOCK, name=lock)
                yield
        except _OUTAGES as error:
            raise self._outage(connection, error) from error
        finally:
            self._current.reset(entered)
            self._pool.putconn(connection)

    def close(self) -> None:
        self._pool.close(timeout=1)

    def _configure(self, connection: Connection) -> None:
        connection.patience = self._patience
        connection.prepare_threshold = 0 if self._own_sessions else None
        if self._own_sessions:
            session = _SESSION.format(milliseconds=int(self._patience * 1000))
            connection.execute(session.encode(), prepare=False)

    def _borrow(self) -> Connection:
        began = monotonic()
        try:
            return self._pool.getconn()
        except PoolTimeout:
            log.warning("no database connection came free")
            raise Unavailable("The database is busy or down. Try again shortly") from None
        finally:
            if (waited := monotonic() - began) > 0.001:
                POOL_WAIT_SECONDS.observe(waited)

    def _outage(self, connection: Connection, error: Exception) -> Unavailable:
        log.warning("database error", error=str(error).partition("\n")[0])
        # What broke one connection, a restart or a failover, has spoilt the idle ones too.
        if connection.closed or isinstance(error, errors.ReadOnlySqlTransaction):
            self._pool.drain()
            if not isinstance(error, Silence):
                return _Disconnected()
        return Unavailable()


class _Disconnected(Unavailable):
    pass


def _run(connection: Connection, query: Query, values: dict[str, Any]) -> list[Row]:
    cursor = connection.execute(query.sql, query.arguments(values), binary=True)
    return list(map(query.row, cursor.fetchall())) if query.columns else []
