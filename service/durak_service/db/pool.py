"""The one way to the database: a first come, first served pool with bounded waits.

It connects within the request that needs it. So a database that is down is a 503 at once, and
one that is back is used at once, with no backoff to sit out.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import Any

import psycopg
from psycopg import errors
from sqlalchemy import Text, bindparam, func, select

from durak_service.config import Settings
from durak_service.db.connection import Connection, Silence, cause_of
from durak_service.db.query import Query, Row
from durak_service.db.turnstile import Turnstile
from durak_service.logs import log
from durak_service.metrics import POOL_WAIT_SECONDS
from durak_service.problems import Unavailable

_LOCK = Query(
    select(func.pg_advisory_xact_lock(func.hashtextextended(bindparam("name", type_=Text), 0)))
)
# Every query has an index made for it. The first two keep a plan that was prepared while the
# tables were small from scanning them once they are large.
_SESSION = """
    SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan; SET jit = off;
    SET statement_timeout = {milliseconds}; SET idle_in_transaction_session_timeout = {milliseconds}
"""


class _Disconnected(Unavailable):
    pass


class Database:
    """Each statement commits by itself, unless it runs inside `transaction()`."""

    def __init__(self, settings: Settings) -> None:
        assert settings.database_url, "the command line supplies the embedded cluster's URL"
        self._url = settings.database_url
        self._patience = settings.database_timeout
        # A pooler in transaction mode keeps neither prepared statements nor session settings.
        self._own_sessions = settings.direct_database_url is None
        self._current: ContextVar[Connection | None] = ContextVar("transaction", default=None)
        self._places = Turnstile(settings.pool_size)
        self._idle: list[Connection] = []

    def read(self, query: Query, **values: Any) -> list[Row]:
        """Run a statement that is safe to repeat if its connection turns out to be dead."""
        try:
            return self._run(query, values)
        except _Disconnected:
            return self._run(query, values)

    def read_one(self, query: Query, **values: Any) -> Row | None:
        rows = self.read(query, **values)
        return rows[0] if rows else None

    def write(self, query: Query, **values: Any) -> list[Row]:
        """Run a statement once. After `Unavailable`, it may or may not have been committed."""
        return self._run(query, values)

    @contextmanager
    def transaction(self, lock: str | None = None) -> Iterator[None]:
        """Commit the block's statements together. Blocks that name one `lock` take turns."""
        connection = self._borrow()
        entered = self._current.set(connection)
        try:
            connection.command("BEGIN")
            try:
                if lock:
                    self.write(_LOCK, name=lock)
                yield
            except Exception as error:
                if not (isinstance(error, Silence) or connection.is_broken):
                    connection.command("ROLLBACK")
                raise
            connection.command("COMMIT")
        except psycopg.Error as error:
            raise self._explained(connection, error) from None
        finally:
            self._current.reset(entered)
            self._give_back(connection)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _run(self, query: Query, values: dict[str, Any]) -> list[Row]:
        if connection := self._current.get():
            return connection.run(query, values)
        connection = self._borrow()
        try:
            return connection.run(query, values)
        except psycopg.Error as error:
            raise self._explained(connection, error) from None
        finally:
            self._give_back(connection)

    def _borrow(self) -> Connection:
        if not self._places.enter_now():
            began = monotonic()
            admitted = self._places.queue(self._patience)
            POOL_WAIT_SECONDS.observe(monotonic() - began)
            if not admitted:
                log.warning("no database connection came free")
                raise Unavailable("The database is too busy. Try again shortly")
        try:
            return self._idle.pop() if self._idle else self._connect()
        except BaseException:
            self._places.leave()
            raise

    def _give_back(self, connection: Connection) -> None:
        if connection.is_idle:
            self._idle.append(connection)
        else:
            connection.close()
        self._places.leave()

    def _connect(self) -> Connection:
        connection = None
        try:
            connection = Connection(self._url, self._patience, "durak", prepares=self._own_sessions)
            if self._own_sessions:
                connection.command(_SESSION.format(milliseconds=int(self._patience * 1000)))
        except psycopg.Error as error:
            if connection:
                connection.close()
            log.warning("cannot connect to the database", error=cause_of(error))
            raise Unavailable from None
        return connection

    def _explained(self, connection: Connection, error: psycopg.Error) -> Exception:
        """An outage as a 503. Any other error is the caller's to handle, or a bug."""
        demoted = isinstance(error, errors.ReadOnlySqlTransaction)
        if not (demoted or connection.is_broken or isinstance(error, psycopg.OperationalError)):
            return error
        log.warning("database error", error=cause_of(error))
        if connection.is_idle and not demoted:
            return Unavailable()
        # What spoilt this connection, a restart or a failover, has spoilt the idle ones too.
        connection.close()
        self.close()
        return Unavailable() if isinstance(error, Silence) else _Disconnected()
