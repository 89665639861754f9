"""Connections that let other greenlets run while they wait, and that never wait for ever."""

from typing import Any, TypeVar

import orjson
import psycopg
from gevent.socket import wait_read, wait_readwrite
from psycopg.abc import PQGen
from psycopg.types.json import set_json_loads
from psycopg.waiting import Ready, Wait

T = TypeVar("T")

CONNECT_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "client_encoding": "utf8",
    "connect_timeout": 3,
    "fallback_application_name": "durak",
}

set_json_loads(orjson.loads)


class Silence(psycopg.OperationalError):
    """The server kept the connection but did not answer in time."""


class Connection(psycopg.Connection[Any]):
    patience = 3.0

    def wait(self, gen: PQGen[T], interval: float = 0, timeout: float | None = None) -> T:
        try:
            wanted = next(gen)
            while True:
                if wanted == Wait.R:
                    wait_read(self.pgconn.socket, self.patience)
                    wanted = gen.send(Ready.R)
                else:
                    wait_readwrite(self.pgconn.socket, self.patience)
                    wanted = gen.send(Ready.RW)
        except StopIteration as finished:
            result: T = finished.value
            return result
        except TimeoutError:
            self.pgconn.finish()
            raise Silence(f"the database did not answer in {self.patience:g} s") from None


def cause_of(error: BaseException | None) -> str:
    """One line on why a connection failed, fit to print."""
    if isinstance(error, psycopg.ProgrammingError) and not error.sqlstate:
        # libpq would quote the part that it cannot parse, which may be the password.
        return "its URL is malformed. Percent-encode any special characters in it"
    return str(error).strip().partition("\n")[0]
