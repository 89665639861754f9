"""A psycopg connection that never waits for ever."""

from collections.abc import Mapping
from math import ceil
from typing import Any, Self, TypeVar

import orjson
import psycopg
from psycopg.abc import PQGen
from psycopg.pq import TransactionStatus
from psycopg.types.json import set_json_loads

from durak_service.db.query import Query, Row

T = TypeVar("T")


class Silence(psycopg.OperationalError):
    """The server kept the connection but did not answer in time."""


class Connection(psycopg.Connection[Row]):
    _patience: float
    _cursors: dict[Query, psycopg.RawCursor[Row]]

    @classmethod
    def connect(cls, conninfo: str = "", **options: Any) -> Self:
        """Also takes `patience`: the seconds to wait for the connection, and for each answer."""
        patience = options.pop("patience")
        try:
            connection = super().connect(
                conninfo,
                autocommit=True,
                client_encoding="utf8",
                connect_timeout=ceil(patience),
                **options,
            )
        except psycopg.Error as error:
            # The pool logs this, so it must not quote the URL.
            raise psycopg.OperationalError(cause_of(error)) from None
        connection._patience, connection._cursors = patience, {}
        set_json_loads(orjson.loads, connection)
        return connection

    def run(self, query: Query, values: Mapping[str, Any]) -> list[Row]:
        cursor = self._cursors.pop(query, None) or psycopg.RawCursor(self, row_factory=query.rows)
        cursor.execute(query.sql, query.arguments(values), binary=True)
        rows = [] if cursor.rownumber is None else cursor.fetchall()
        # A cursor that runs the same query again keeps its adapters, but also its last result.
        if len(rows) <= 1:
            self._cursors[query] = cursor
        return rows

    def wait(self, gen: PQGen[T], interval: float = 0, timeout: float | None = None) -> T:
        """psycopg waits here for every answer. Only `notifies` brings a timeout of its own."""
        if timeout is not None:
            return super().wait(gen, interval=self._patience, timeout=timeout)
        try:
            return super().wait(gen, interval=self._patience, timeout=self._patience)
        except psycopg.OperationalError:
            if self.info.transaction_status != TransactionStatus.ACTIVE:
                raise
            self.close()
            raise Silence(f"the database did not answer in {self._patience:g} s") from None


def cause_of(error: BaseException | None) -> str:
    """One line on why a connection failed, fit to print."""
    if isinstance(error, psycopg.ProgrammingError) and not error.sqlstate:
        # libpq would quote the part that it cannot parse, which may be the password.
        return "its URL is malformed. Percent-encode any special characters in it"
    return str(error).strip().partition("\n")[0]
