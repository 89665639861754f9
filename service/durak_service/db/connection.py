"""A connection that lets other greenlets run while it waits, and never waits for ever.

It drives psycopg's libpq wrapper and adapters itself. A cursor sets both up anew for every
statement, which costs more than Postgres spends on running it.
"""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import Any

import orjson
import psycopg
from gevent.hub import Waiter, get_hub
from gevent.socket import wait_readwrite
from psycopg.adapt import PyFormat, Transformer
from psycopg.errors import error_from_result
from psycopg.pq import ExecStatus, Format, TransactionStatus
from psycopg.pq.abc import PGresult
from psycopg.types.json import set_json_loads

from durak_service.db.query import Query, Row


class Silence(psycopg.OperationalError):
    """The server kept the connection but did not answer in time."""


class Connection:
    def __init__(self, url: str, patience: float, name: str, prepares: bool = False) -> None:
        self._psycopg = psycopg.connect(
            url,
            autocommit=True,
            client_encoding="utf8",
            connect_timeout=ceil(patience),
            fallback_application_name=name,
        )
        set_json_loads(orjson.loads, self._psycopg)
        self._pg = self._psycopg.pgconn
        self._adapters = Transformer(self._psycopg)
        self._patience = patience
        self._prepared: dict[Query, bytes] | None = {} if prepares else None
        self._readable = get_hub().loop.io(self._pg.socket, 1)

    @property
    def is_idle(self) -> bool:
        return self._pg.transaction_status == TransactionStatus.IDLE

    @property
    def is_broken(self) -> bool:
        return self._pg.transaction_status == TransactionStatus.UNKNOWN

    def run(self, query: Query, values: Mapping[str, Any]) -> list[Row]:
        given = query.arguments(values)
        arguments = self._adapters.dump_sequence(given, [PyFormat.TEXT] * len(given))
        if self._prepared is None:
            self._pg.send_query_params(query.sql, arguments, result_format=Format.BINARY)
        else:
            name = self._prepared.get(query) or self._prepare(query, self._prepared)
            self._pg.send_query_prepared(name, arguments, result_format=Format.BINARY)
        result = self._result()
        if not (count := result.ntuples):
            return []
        self._adapters.set_pgresult(result)
        return self._adapters.load_rows(0, count, query.row)

    def command(self, sql: str) -> None:
        self._pg.send_query(sql.encode())
        self._result()

    def notifications(self) -> Iterator[str]:
        while notice := self._pg.notifies():
            yield notice.extra.decode(errors="replace")

    def receive(self, seconds: float) -> bool:
        """Take in what the server sends next. False if it sends nothing for that long."""
        waiter: Waiter[bool] = Waiter()
        timer = get_hub().loop.timer(seconds)
        timer.start(waiter.switch, False, update=True)
        self._readable.start(waiter.switch, True)
        try:
            heard = waiter.get()
        finally:
            self._readable.stop()
            timer.close()
        self._pg.consume_input()
        return heard

    def close(self) -> None:
        self._readable.close()
        self._psycopg.close()

    def _prepare(self, query: Query, prepared: dict[Query, bytes]) -> bytes:
        name = b"q%d" % len(prepared)
        self._pg.send_prepare(name, query.sql)
        self._result()
        prepared[query] = name
        return name

    def _result(self) -> PGresult:
        pg, outcome = self._pg, None
        while pg.flush():
            wait_readwrite(pg.socket, self._patience, Silence("the database takes no input"))
            pg.consume_input()
        # Reading to the very end matters: a statement's commit comes after its rows, and can fail.
        while True:
            while pg.is_busy():
                if not self.receive(self._patience) and pg.is_busy():
                    raise Silence(f"the database did not answer in {self._patience:g} s")
            if (result := pg.get_result()) is None:
                break
            if outcome is None or outcome.status != ExecStatus.FATAL_ERROR:
                outcome = result
        assert outcome is not None
        if outcome.status == ExecStatus.FATAL_ERROR:
            raise error_from_result(outcome)
        return outcome


def cause_of(error: BaseException | None) -> str:
    """One line on why a connection failed, fit to print."""
    if isinstance(error, psycopg.ProgrammingError) and not error.sqlstate:
        # libpq would quote the part that it cannot parse, which may be the password.
        return "its URL is malformed. Percent-encode any special characters in it"
    return str(error).strip().partition("\n")[0]
