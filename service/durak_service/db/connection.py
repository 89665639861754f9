"""A psycopg connection that never waits for ever."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from math import ceil
from typing import TYPE_CHECKING, Any, Self, TypeVar

import orjson
import psycopg
from psycopg.abc import Buffer, PQGen
from psycopg.adapt import Loader
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import Format, TransactionStatus
from psycopg.types.json import set_json_loads

if TYPE_CHECKING:
    from durak_service.db.query import Query, Row

T = TypeVar("T")

WRITABLE: dict[str, Any] = {"target_session_attrs": "read-write"}
"""Of several hosts in a URL, this picks the primary."""

NO_TIMEOUTS = """
    SELECT set_config(name, '0', false) FROM pg_settings
    WHERE name ~ '^(statement|lock|transaction|idle_session|idle_in_transaction_session)_timeout$'
"""

_POSTGRES_EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class Silence(psycopg.OperationalError):
    """The server kept the connection but did not answer in time."""


class _InUtc(Loader):
    """In the session's own zone, adding to a time would go wrong across a change of the clocks."""

    format = Format.BINARY

    def load(self, data: Buffer) -> datetime:
        return _POSTGRES_EPOCH + _MICROSECOND * int.from_bytes(data, signed=True)


def _alive_within(patience: float) -> dict[str, Any]:
    """TCP's own checks find a host that has vanished, and keep a firewall from forgetting us."""
    unanswered = max(10, ceil(3 * patience))
    return {"keepalives_idle": 30, "keepalives_interval": 5, "tcp_user_timeout": 1000 * unanswered}


class Connection(psycopg.Connection["Row"]):
    left_pool_at: float
    _patience: float
    _cursors: "dict[Query, psycopg.RawCursor[Row]]"

    @classmethod
    def connect(cls, conninfo: str = "", **options: Any) -> Self:
        """Also takes `patience`: the seconds to wait for the connection, and for each answer."""
        patience = options.pop("patience")
        try:
            given = {**_alive_within(patience), **WRITABLE, **conninfo_to_dict(conninfo), **options}
            given.update(client_encoding="utf8", connect_timeout=ceil(patience))
            connection = super().connect(autocommit=True, **given)
        except psycopg.Error as error:
            # The pool logs this, so it must not quote the URL.
            raise psycopg.OperationalError(cause_of(error)) from None
        connection._patience, connection._cursors = patience, {}
        connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
        connection.adapters.register_loader("timestamptz", _InUtc)
        set_json_loads(orjson.loads, connection)
        return connection

    def run(self, query: "Query", values: Mapping[str, Any]) -> list["Row"]:
        cursor = self._cursors.pop(query, None) or psycopg.RawCursor(self, row_factory=query.rows)
        cursor.execute(query.sql, query.arguments(values), binary=True)
        rows = [] if cursor.rownumber is None else cursor.fetchall()
        # A cursor that runs the same query again keeps its adapters, but also its last result.
        if len(rows) <= 1:
            self._cursors[query] = cursor
        return rows

    def require_uncut(self) -> None:
        """With no round trip, find that it was cut: first comes a last word, then the end."""
        self.pgconn.consume_input()
        self.pgconn.consume_input()

    def wait(self, gen: PQGen[T], interval: float = 0, timeout: float | None = None) -> T:
        """psycopg waits here for every answer. Only `notifies` brings a timeout of its own."""
        if timeout is not None:
            return super().wait(gen, interval=self._patience, timeout=timeout)
        try:
            # Ctrl-C is heard only between intervals.
            return super().wait(gen, interval=min(self._patience, 0.25), timeout=self._patience)
        except psycopg.OperationalError:
            if self.info.transaction_status != TransactionStatus.ACTIVE:
                raise
            self.close()
            raise Silence(f"the database did not answer in {self._patience:g} s") from None


def is_pooler(connection: psycopg.Connection[Any]) -> bool:
    """A pooler makes up the process id that it greets a client with."""
    ((pid,),) = connection.execute("SELECT pg_backend_pid()")
    return bool(pid != connection.info.backend_pid)


def cause_of(error: BaseException | None) -> str:
    """One line on why a connection failed, fit to print."""
    if isinstance(error, psycopg.ProgrammingError) and not error.sqlstate:
        # libpq would quote the part that it cannot parse, which may be the password.
        return "its URL is malformed. Percent-encode any special characters in it"
    return str(error).strip().partition("\n")[0]
