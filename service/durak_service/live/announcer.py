"""Tell other processes of a committed change, if any of them has someone waiting."""

import secrets
from collections.abc import Iterator
from time import monotonic

from durak_service.db.notifications import Notifier
from durak_service.db.pool import Database
from durak_service.games.change import Change
from durak_service.games.model import Update

CHANGES = "durak_changes"
ROLL_CALL = "?"
"""Asks every process that has waiters to say so."""
PRESENT = "!"
"""Says that its sender has waiters. Each such process repeats it at every sweep."""

_PRESENCE_SECONDS = 10
_ROLL_CALL_SECONDS = 1


class Announcer:
    """A notification is a game's `<id>:<version>`, or else a topic that waiters watch."""

    def __init__(self, db: Database) -> None:
        self._name = secrets.token_hex(4)
        self._changes = Notifier(db, CHANGES, self._name)
        # Until this process listens, it cannot know that nobody else does.
        self._wanted_until = float("inf")

    def announce(self, change: Change, update: Update) -> None:
        if monotonic() < self._wanted_until:
            game = update.game
            self._changes.send(f"{game.id}:{game.version}", *change.topics_touched())

    def announce_topic(self, topic: str) -> None:
        if monotonic() < self._wanted_until:
            self._changes.send(topic)

    def say_present(self) -> None:
        self._changes.send(PRESENT)

    def listening(self, is_listening: bool) -> None:
        self._wanted_until = monotonic() + _ROLL_CALL_SECONDS if is_listening else float("inf")
        if is_listening:
            self._changes.send(ROLL_CALL)

    def heard_from_others(self, payload: str) -> Iterator[tuple[str, int | None]]:
        sender, *notifications = payload.split(" ")
        if sender == self._name:
            return
        for notification in notifications:
            if notification == PRESENT:
                self._wanted_until = monotonic() + _PRESENCE_SECONDS
            else:
                subject, _, version = notification.partition(":")
                yield subject, int(version) if version.isdecimal() else None

    def flush(self) -> None:
        self._changes.flush()
