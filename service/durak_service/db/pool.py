"""The one way to the database: psycopg_pool, with bounded waits and outages as 503s."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from threading import Thread
from time import monotonic
from typing import Any

import psycopg
from psycopg import errors, sql
from psycopg_pool import ConnectionPool, PoolClosed, PoolTimeout
from sqlalchemy import Text, bindparam, func, select

from durak_service.config import Settings
from durak_service.db.connection import Connection, Silence, cause_of
from durak_service.db.query import Query, Row
from durak_service.logs import log
from durak_service.metrics import POOL_WAIT_SECONDS
from durak_service.problems import Unavailable

Pool = ConnectionPool[Connection]

_LOCK = Query(
    select(func.pg_advisory_xact_lock(func.hashtextextended(bindparam("name", type_=Text), 0)))
)
# Every query has an index made for it. The first two keep a plan that was prepared while the
# tables were small from scanning them once they are large.
_SESSION = sql.SQL("""
    SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan; SET jit = off;
    SET statement_timeout = {milliseconds}; SET idle_in_transaction_session_timeout = {milliseconds}
""")


class _Disconnected(Unavailable):
    pass


@dataclass(slots=True)
class _Loan:
    """The connection that one greenlet holds, from its first statement until it lets go."""

    lent: tuple[Pool, Connection] | None = None
    in_transaction: bool = False


class Database:
    """Each statement commits by itself, unless it runs inside `transaction()`."""

    def __init__(self, settings: Settings) -> None:
        assert settings.database_url, "the command line supplies the embedded cluster's URL"
        self._url = settings.database_url
        self._patience = settings.database_timeout
        self._size = settings.pool_size
        # A pooler in transaction mode keeps neither prepared statements nor session settings.
        self._own_sessions = settings.direct_database_url is None
        self._loan: ContextVar[_Loan | None] = ContextVar("loan", default=None)
        self._pool: Pool | None = None
        self._borrowers = 0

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
    def holding(self) -> Iterator[_Loan]:
        """Run the block's statements on one connection, so that it queues for one only once."""
        if loan := self._loan.get():
            yield loan
            return
        self._loan.set(loan := _Loan())
        try:
            yield loan
        finally:
            self.let_go()

    def let_go(self) -> None:
        """End `holding` early. Whoever is about to wait for anything else must."""
        if loan := self._loan.get():
            self._loan.set(None)
            self._give_back(loan)

    @contextmanager
    def transaction(self, lock: str | None = None) -> Iterator[None]:
        """Commit the block's statements together. Blocks that name one `lock` take turns."""
        with self.holding() as loan:
            connection = self._borrow(loan)
            loan.in_transaction = True
            try:
                with connection.transaction():
                    if lock:
                        self.write(_LOCK, name=lock)
                    yield
            except psycopg.Error as error:
                raise self._explained(loan, error) from None
            finally:
                loan.in_transaction = False

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.close(timeout=0.25)

    def _run(self, query: Query, values: dict[str, Any]) -> list[Row]:
        if (loan := self._loan.get()) is None:
            with self.holding():
                return self._run(query, values)
        try:
            return self._borrow(loan).run(query, values)
        except psycopg.Error as error:
            if loan.in_transaction:
                raise
            raise self._explained(loan, error) from None

    def _borrow(self, loan: _Loan) -> Connection:
        if loan.lent is None:
            pool = self._pool or self._open_pool()
            self._borrowers += 1
            try:
                loan.lent = pool, self._wait_for_connection(pool)
            finally:
                self._borrowers -= loan.lent is None
        return loan.lent[1]

    def _give_back(self, loan: _Loan) -> None:
        if loan.lent:
            (pool, connection), loan.lent = loan.lent, None
            self._borrowers -= 1
            pool.putconn(connection)

    def _explained(self, loan: _Loan, error: psycopg.Error) -> Exception:
        """An outage as a 503. Any other error is the caller's to handle, or a bug."""
        assert loan.lent
        pool, connection = loan.lent
        demoted = isinstance(error, errors.ReadOnlySqlTransaction)
        if not (demoted or connection.closed or isinstance(error, psycopg.OperationalError)):
            return error
        log.warning("database error", error=cause_of(error))
        if not (connection.closed or demoted):
            return Unavailable()
        # What spoilt this connection, a restart or a failover, has spoilt the idle ones too.
        connection.close()
        pool.drain()
        self._give_back(loan)
        return Unavailable() if isinstance(error, Silence) else _Disconnected()

    def _wait_for_connection(self, pool: Pool) -> Connection:
        began, queued = monotonic(), self._borrowers > self._size
        try:
            return pool.getconn()
        except PoolClosed:
            raise Unavailable from None
        except PoolTimeout:
            log.warning("no database connection came free")
            if not queued:
                raise Unavailable from None
            raise Unavailable("The database is too busy. Try again shortly") from None
        finally:
            if queued:
                POOL_WAIT_SECONDS.observe(monotonic() - began)

    def _open_pool(self) -> Pool:
        pool = self._pool = ConnectionPool(
            self._url,
            connection_class=Connection,
            kwargs={
                "patience": self._patience,
                "fallback_application_name": "durak",
                "prepare_threshold": 0 if self._own_sessions else None,
            },
            configure=self._configure if self._own_sessions else None,
            name="durak",
            min_size=0,
            max_size=self._size,
            timeout=self._patience,
            # No backoff to sit out: the next request that needs a connection tries again.
            reconnect_timeout=0,
            reconnect_failed=self._give_up_if_empty,
            open=False,
        )
        # Opening lets other greenlets run, and they must find this pool and not make another.
        pool.open()
        return pool

    def _configure(self, connection: Connection) -> None:
        # psycopg prepares a query once for each mix of its arguments' types.
        connection.prepared_max = 500
        connection.execute(_SESSION.format(milliseconds=int(self._patience * 1000)), prepare=False)

    def _give_up_if_empty(self, pool: Pool) -> None:
        """With the database down, closing the pool gives all who wait their 503 at once."""
        if pool is self._pool and not pool.get_stats()["pool_size"]:
            self._pool = None
            # This is one of the pool's own threads, which `close` waits for.
            Thread(target=pool.close, daemon=True).start()
