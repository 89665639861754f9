"""The one way to the database: psycopg_pool, with bounded waits and outages as 503s."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import partial
from threading import Thread
from time import monotonic
from typing import Any

import psycopg
from psycopg import errors, sql
from psycopg_pool import ConnectionPool, PoolClosed, PoolTimeout

from durak_engine.messages import say
from durak_service.config import Settings
from durak_service.db.batches import Batches
from durak_service.db.connection import Connection, Silence, cause_of, is_pooler
from durak_service.db.failures import Blocked, NotDone, TooBusy
from durak_service.db.locks import TAKE_LOCK, Queues
from durak_service.db.query import Query, Row
from durak_service.db.spare import Pool
from durak_service.db.stuck import StuckStatements
from durak_service.logs import log
from durak_service.metrics import POOL_WAIT_SECONDS
from durak_service.problems import Unavailable

# Every query has an index made for it. The first two keep a plan that was prepared while the
# tables were small from scanning them once they are large.
_SESSION = sql.SQL("""
    SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan; SET jit = off;
    SET default_transaction_isolation = 'read committed';
    SET statement_timeout = {milliseconds}; SET idle_in_transaction_session_timeout = {milliseconds}
""")
_TRIES = 20
_STANDSTILL_SECONDS = 0.5


class _Disconnected(Unavailable):
    pass


class _Loan:
    """A greenlet's hold on one connection, from its first statement to the end of the `with`."""

    __slots__ = ("db", "in_transaction", "lent")

    def __init__(self, db: "Database") -> None:
        self.db = db
        self.lent: tuple[Pool, Connection] | None = None
        self.in_transaction = False

    def __enter__(self) -> None:
        _LOAN.set(self)

    def __exit__(self, *_: object) -> None:
        _LOAN.set(None)
        self.give_back()

    def borrow(self) -> Connection:
        self.lent = self.lent or self.db.lend()
        return self.lent[1]

    def run(self, query: Query, values: Mapping[str, Any], tries: int = _TRIES) -> list[Row]:
        try:
            return self.borrow().run(query, values)
        except psycopg.Error as error:
            if self.in_transaction:
                raise
            explained = self.db.explained(self, error)
        if isinstance(explained, NotDone) and tries > 1:
            return self.run(query, values, tries - 1)
        raise explained

    def give_back(self) -> None:
        if self.lent:
            lent, self.lent = self.lent, None
            self.db.take_back(*lent)


_LOAN: ContextVar[_Loan | None] = ContextVar("loan", default=None)


def let_go() -> None:
    """Give back the connection of `holding`. Whoever is about to wait for anything else must."""
    if (loan := _LOAN.get()) and not loan.in_transaction:
        loan.__exit__()


class Database:
    """Each statement commits by itself, unless it runs inside `transaction()`."""

    def __init__(self, settings: Settings) -> None:
        assert settings.database_url, "the command line supplies the embedded cluster's URL"
        self._url = settings.database_url
        self._patience = settings.database_timeout
        self._size = settings.pool_size
        # A pooler in transaction mode keeps neither prepared statements nor session settings.
        self._own_sessions = settings.direct_database_url is None
        self._queues = Queues(self._patience)
        self._batches = Batches()
        self._stuck = StuckStatements(settings)
        self._pool: Pool | None = None
        self._borrowers = 0
        self._lent_at = 0.0
        self.busy_seconds = 0.0
        """How long there has been a queue for connections that kept moving."""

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

    @property
    def in_transaction(self) -> bool:
        return bool((loan := _LOAN.get()) and loan.in_transaction)

    def holding(self) -> _Loan:
        """Run a block's statements on one connection, so that it queues for one only once."""
        assert _LOAN.get() is None
        return _Loan(self)

    @contextmanager
    def transaction(self, *locks: str) -> Iterator[None]:
        """Commit the block's statements together. Blocks that name the same lock take turns.

        Inside another, it is part of that one.
        """
        if (outer := _LOAN.get()) and outer.in_transaction:
            self.lock(*locks)
            yield
            return
        with ExitStack() as stack:
            for name in locks:
                stack.enter_context(self._queues.at_the_front(name, before_waiting=let_go))
            if (loan := _LOAN.get()) is None:
                stack.enter_context(loan := self.holding())
            connection = loan.borrow()
            loan.in_transaction = True
            try:
                with connection.transaction():
                    self.lock(*locks)
                    yield
            except psycopg.Error as error:
                raise self.explained(loan, error) from None
            finally:
                loan.in_transaction = False

    def lock(self, *names: str) -> None:
        """Inside a transaction, for locks whose names it has had to read."""
        for name in names:
            self.write(TAKE_LOCK, name=name)

    def lend(self) -> tuple[Pool, Connection]:
        pool = self._pool or self._open_pool()
        self._borrowers += 1
        try:
            return pool, self._wait_for_connection(pool)
        except BaseException:
            self._borrowers -= 1
            raise

    def take_back(self, pool: Pool, connection: Connection) -> None:
        self._borrowers -= 1
        if self._borrowers:
            pool.putconn(connection)
        else:
            pool.keep(connection)

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.close(timeout=0.25)

    def _run(self, query: Query, values: dict[str, Any]) -> list[Row]:
        if (loan := _LOAN.get()) is None:
            with self.holding():
                return self._run(query, values)
        batch = None if loan.in_transaction else query.batch
        if batch and (row := self._batches.join(batch, values, loan)):
            return [row]
        return loan.run(query, values)

    def explained(self, loan: _Loan, error: psycopg.Error) -> Exception:
        """An outage as a 503. Any other error is the caller's to handle, or a bug."""
        assert loan.lent
        pool, connection = loan.lent
        if isinstance(error, errors.SerializationFailure):
            # Behind a pooler, a lone statement runs at whatever level the database prefers.
            return NotDone()
        if isinstance(error, errors.LockNotAvailable):
            return Blocked()
        # Postgres says this of a statement that was prepared before a column's type changed.
        outdated = isinstance(error, errors.FeatureNotSupported) and self._own_sessions
        spoilt = outdated or connection.closed or isinstance(error, errors.ReadOnlySqlTransaction)
        if not (spoilt or isinstance(error, psycopg.OperationalError)):
            return error
        log.warning("database error", error=cause_of(error))
        if not spoilt:
            return Unavailable()
        # What spoilt this connection, a restart or a failover, has spoilt the idle ones too.
        connection.close()
        pool.drain()
        if isinstance(error, Silence):
            loan.lent = None
            self._stuck.keep_place(partial(self.take_back, pool, connection))
            return Unavailable()
        loan.give_back()
        return NotDone() if outdated else _Disconnected()

    def _wait_for_connection(self, pool: Pool) -> Connection:
        began, queued = monotonic(), self._borrowers > self._size
        try:
            connection = pool.getconn()
        except PoolClosed:
            raise Unavailable from None
        except PoolTimeout:
            log.warning("no database connection came free")
            if not queued:
                raise Unavailable from None
            raise TooBusy(say("The database is too busy. Try again shortly")) from None
        else:
            if queued:
                now = monotonic()
                self.busy_seconds += min(now - max(began, self._lent_at), _STANDSTILL_SECONDS)
                self._lent_at = now
            return connection
        finally:
            if queued:
                POOL_WAIT_SECONDS.observe(monotonic() - began)

    def _open_pool(self) -> Pool:
        pool = self._pool = Pool(
            self._url,
            connection_class=Connection,
            kwargs={
                "patience": self._patience,
                "fallback_application_name": "durak",
                "prepare_threshold": None,
            },
            configure=self._configure if self._own_sessions else None,
            check=self._check,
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
        connection.execute(_SESSION.format(milliseconds=int(self._patience * 1000)))
        # Behind a pooler, a prepared statement's name could come to mean two statements.
        if not is_pooler(connection):
            connection.prepare_threshold = 0
            # psycopg prepares a query once for each mix of its arguments' types.
            connection.prepared_max = 500

    def _check(self, connection: Connection) -> None:
        try:
            connection.require_uncut()
        except psycopg.OperationalError:
            # The others were probably cut too, and the pool would pause after each that it found.
            if self._pool:
                self._pool.drain()
            raise

    def _give_up_if_empty(self, pool: ConnectionPool[Any]) -> None:
        """With the database down, closing the pool gives all who wait their 503 at once."""
        if pool is self._pool and not pool.get_stats()["pool_size"]:
            self._pool = None
            # This is one of the pool's own threads, which `close` waits for.
            Thread(target=pool.close, daemon=True).start()
