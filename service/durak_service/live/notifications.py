"""Hints between processes, over LISTEN and NOTIFY. Losing one costs only a delay."""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import NoReturn

import gevent
import psycopg
from gevent.socket import wait_read
from sqlalchemy import Text, bindparam, func, select

from durak_service.config import Settings
from durak_service.db.connection import CONNECT_OPTIONS, Connection
from durak_service.db.pool import Database
from durak_service.db.query import Query
from durak_service.logs import log
from durak_service.problems import Unavailable

CHANGES = "durak_changes"
WEBHOOKS = "durak_webhooks"

_NOTIFY = Query(
    select(func.pg_notify(bindparam("channel", type_=Text), bindparam("payload", type_=Text)))
)
# A payload holds under 8,000 bytes, and a hint under 100.
_HINTS_PER_PAYLOAD = 75
_PING_SECONDS = 3


class Notifier:
    """Sends hints after the commit, since a NOTIFY inside it queues all commits on one lock."""

    def __init__(self, db: Database, channel: str, sender: str = "") -> None:
        self._db = db
        self._channel = channel
        self._sender = sender
        self._pending: list[str] = []
        self._sending: gevent.Greenlet[[], None] | None = None

    def send(self, *hints: str) -> None:
        self._pending += hints
        if self._sending is None:
            self._sending = gevent.spawn(self._drain)

    def flush(self) -> None:
        if self._sending is not None:
            self._sending.join(timeout=1)

    def _drain(self) -> None:
        try:
            while self._pending:
                batch = self._pending[:_HINTS_PER_PAYLOAD]
                del self._pending[:_HINTS_PER_PAYLOAD]
                payload = " ".join((self._sender, *batch))
                self._db.write(_NOTIFY, channel=self._channel, payload=payload)
        except Unavailable:
            self._pending.clear()
        finally:
            self._sending = None


def listen(
    settings: Settings, channel: str, hear: Callable[[str], None], catch_up: Callable[[], None]
) -> NoReturn:
    """Pass each payload to `hear`. `catch_up` runs whenever some may have been missed."""
    url = settings.unpooled_url
    while True:
        try:
            connection = Connection.connect(
                url, application_name="durak listener", **CONNECT_OPTIONS
            )
            with connection:
                connection.patience = settings.database_timeout
                connection.add_notify_handler(lambda notice: hear(notice.payload))
                connection.execute(f"LISTEN {channel}".encode())
                catch_up()
                _receive(connection, hear)
        except psycopg.Error as error:
            log.warning("not listening", channel=channel, error=str(error).partition("\n")[0])
        gevent.sleep(0.5)


def _receive(connection: Connection, hear: Callable[[str], None]) -> NoReturn:
    while True:
        began = monotonic()
        with suppress(TimeoutError):
            wait_read(connection.fileno(), _PING_SECONDS)
        connection.pgconn.consume_input()
        while notice := connection.pgconn.notifies():
            hear(notice.extra.decode(errors="replace"))
        # A silent connection and a dead one look the same until it is asked something.
        if monotonic() - began >= _PING_SECONDS - 0.1:
            connection.execute(b"SELECT")
