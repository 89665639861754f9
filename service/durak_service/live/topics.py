"""Waiting on anything that is not one game, such as an inbox. One look serves all its watchers."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import gevent

from durak_service.db.pool import Database
from durak_service.live.waiter import Client, Waiter, for_each_waiter
from durak_service.pacing import paced
from durak_service.problems import Unavailable

Look = Callable[[Database, list[str]], Mapping[str, Any]]
"""Reads how each of these topics stands, in one query."""

_TOPICS_PER_LOOK = 100


class Watcher(Waiter):
    __slots__ = ("seen",)

    def __init__(self, client: Client, seen: Any) -> None:
        super().__init__(client)
        self.seen = seen
        """How its topic stood at the last look. It is woken when that changes."""


class Topics:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._watched: dict[str, dict[Watcher, Look]] = {}
        self._stale: set[str] = set()
        self._looking = False

    def __bool__(self) -> bool:
        return bool(self._watched)

    @contextmanager
    def watching(self, watcher: Watcher, topic: str, look: Look) -> Iterator[None]:
        watchers = self._watched.setdefault(topic, {})
        watchers[watcher] = look
        try:
            # It may have changed between the caller's look and this moment.
            self.refresh([topic])
            yield
        finally:
            del watchers[watcher]
            if not watchers:
                del self._watched[topic]

    def refresh(self, topics: Iterable[str] | None = None) -> None:
        """Look again at these, or at all."""
        self._stale.update(self._watched if topics is None else self._watched.keys() & topics)
        if self._stale and not self._looking:
            self._looking = True
            gevent.spawn(self._look_at_stale)

    def _look_at_stale(self) -> None:
        try:
            # After a failure, the sweep will refresh them again.
            with suppress(Unavailable):
                while self._stale:
                    count = min(len(self._stale), _TOPICS_PER_LOOK)
                    self._look_at([self._stale.pop() for _ in range(count)])
        finally:
            self._looking = False

    def _look_at(self, topics: list[str]) -> None:
        # One who joins during the look has seen something newer, and has asked for another.
        asked: dict[Look, dict[str, list[Watcher]]] = {}
        for topic in self._watched.keys() & topics:
            for watcher, look in self._watched[topic].items():
                asked.setdefault(look, {}).setdefault(topic, []).append(watcher)
        for look, by_topic in asked.items():
            found = look(self._db, list(by_topic))
            for topic in paced(by_topic, "topics"):
                behind = [each for each in by_topic[topic] if each.seen != found[topic]]
                for watcher in behind:
                    watcher.seen = found[topic]
                for_each_waiter(behind, Waiter.wake, topic)
