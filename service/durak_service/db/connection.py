"""A psycopg connection that never waits for ever."""

from collections.abc import Mapping
from math import ceil
from typing import Any, LiteralString, Self

import gevent
import orjson
import psycopg
from psycopg.sql import Composed
from psycopg.types.json import set_json_loads

from durak_service.db.query import Query, Row


class Silence(psycopg.OperationalError):
    """The server kept the connection but did not answer in time."""

    def __str__(self) -> str:
        return "the database did not answer in time"


class Connection(psycopg.Connection[Row]):
    _patience: float
    _cursors: dict[Query, psycopg.RawCursor[Row]]

    @classmethod
    def connect(cls, conninfo: str = "", **options: Any) -> Self:
        """Also takes `patience`: the seconds to wait for the connection, and for each answer."""
        patience = options.pop("patience")
        connection = super().connect(
            conninfo,
            autocommit=True,
            client_encoding="utf8",
            connect_timeout=ceil(patience),
            **options,
        )
        connection._patience, connection._cursors = patience, {}
        set_json_loads(orjson.loads, connection)
        return connection

    @property
    def is_idle(self) -> bool:
        return self.info.transaction_status == psycopg.pq.TransactionStatus.IDLE

    def run(self, query: Query, values: Mapping[str, Any]) -> list[Row]:
        cursor = self._cursors.pop(query, None) or psycopg.RawCursor(self, row_factory=query.rows)
        with gevent.Timeout(self._patience, Silence):
            cursor.execute(query.sql, query.arguments(values), binary=True)
        rows = [] if cursor.rownumber is None else cursor.fetchall()
        # A cursor that runs the same query again keeps its adapters, but also its last result.
        if len(rows) <= 1:
            self._cursors[query] = cursor
        return rows

    def command(self, sql: LiteralString | Composed) -> None:
        with gevent.Timeout(self._patience, Silence):
            self.execute(sql, prepare=False)


def cause_of(error: BaseException | None) -> str:
    """One line on why a connection failed, fit to print."""
    if isinstance(error, psycopg.ProgrammingError) and not error.sqlstate:
        # libpq would quote the part that it cannot parse, which may be the password.
        return "its URL is malformed. Percent-encode any special characters in it"
    return str(error).strip().partition("\n")[0]
