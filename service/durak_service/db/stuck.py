"""A statement that we gave up on keeps its place in the pool for as long as Postgres runs it.

Closing its connection does not end one that waits for a lost standby or a stuck disk, so opening
another in its place would soon use up all of Postgres' connections. Cancelling it would be worse:
its commit would become visible, and be acknowledged on a retry, with no standby holding it.
"""

from collections.abc import Callable
from contextlib import closing, suppress
from threading import Thread
from time import monotonic, sleep

import psycopg

from durak_service.config import Settings
from durak_service.db.connection import Connection

# Through a pooler a statement's backend is unknown, so it is known by when it began.
_AGES = """
    SELECT extract(epoch FROM clock_timestamp() - query_start)::float FROM pg_stat_activity
    WHERE state = 'active' AND backend_type = 'client backend' AND pid <> pg_backend_pid()
        AND datname = current_database()
        AND (application_name = current_setting('application_name') OR wait_event = 'SyncRep')
"""
_LOOK_SECONDS = 0.5
_MARGIN_SECONDS = 1


class StuckStatements:
    def __init__(self, settings: Settings) -> None:
        self._url = settings.unpooled_url
        self._patience = settings.database_timeout
        self._places: list[tuple[float, Callable[[], None]]] = []

    def keep_place(self, free: Callable[[], None]) -> None:
        self._places.append((monotonic(), free))
        if len(self._places) == 1:
            Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        while self._places:
            with suppress(psycopg.Error):
                self._free_those_that_ended()
            if not self._places:
                return
            sleep(_LOOK_SECONDS)

    def _free_those_that_ended(self) -> None:
        places = self._places[:]
        options = {"patience": self._patience, "fallback_application_name": "durak"}
        with closing(Connection.connect(self._url, **options)) as connection:
            ages = connection.execute(_AGES).fetchall()
        began = sorted(monotonic() - age for (age,) in ages)
        earliest = self._patience + _MARGIN_SECONDS
        for place in places:
            given_up, free = place
            if running := [each for each in began if given_up - earliest < each < given_up]:
                began.remove(running[0])
            else:
                free()
                self._places.remove(place)
