"""Notifications between processes, over LISTEN and NOTIFY. Losing one costs only a delay."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import NoReturn

import gevent
import psycopg
from psycopg import sql
from sqlalchemy import Text, bindparam, func, select

from durak_service.config import Settings
from durak_service.db.connection import Connection, cause_of
from durak_service.db.pool import Database
from durak_service.db.query import Query
from durak_service.logs import log
from durak_service.problems import Unavailable

_NOTIFY = Query(
    select(func.pg_notify(bindparam("channel", type_=Text), bindparam("payload", type_=Text)))
)
# A payload holds under 8,000 bytes, and a notification under 100.
_NOTIFICATIONS_PER_PAYLOAD = 75
_PING_SECONDS = 3


class Notifier:
    """Sends after the commit, since a NOTIFY inside it queues all commits on one lock."""

    def __init__(self, db: Database, channel: str, sender: str = "") -> None:
        self._db = db
        self._channel = channel
        self._sender = sender
        self._pending: list[str] = []
        self._sending: gevent.Greenlet[[], None] | None = None

    def send(self, *notifications: str) -> None:
        self._pending += notifications
        if self._sending is None:
            self._sending = gevent.spawn(self._drain)

    def flush(self) -> None:
        if self._sending is not None:
            self._sending.join(timeout=1)

    def _drain(self) -> None:
        try:
            while self._pending:
                batch = self._pending[:_NOTIFICATIONS_PER_PAYLOAD]
                del self._pending[:_NOTIFICATIONS_PER_PAYLOAD]
                payload = " ".join((self._sender, *batch))
                self._db.write(_NOTIFY, channel=self._channel, payload=payload)
        except Unavailable:
            self._pending.clear()
        finally:
            self._sending = None


def listen(
    settings: Settings, channel: str, hear: Callable[[str], None], listening: Callable[[bool], None]
) -> NoReturn:
    """Pass each payload to `hear`. `listening` is told of each start and each break."""
    connect = partial(
        Connection.connect,
        settings.unpooled_url,
        patience=settings.database_timeout,
        fallback_application_name="durak listener",
    )
    while True:
        try:
            with closing(connect()) as connection:
                connection.execute(sql.SQL("LISTEN {}").format(sql.Identifier(channel)))
                listening(True)
                while True:
                    for notice in connection.notifies(timeout=_PING_SECONDS):
                        hear(notice.payload)
                    # A silent connection and a dead one look the same until it is asked something.
                    connection.execute("SELECT")
        except psycopg.Error as error:
            log.warning("not listening", channel=channel, error=cause_of(error))
        except Exception:
            log.exception("not listening", channel=channel)
        listening(False)
        gevent.sleep(0.5)
