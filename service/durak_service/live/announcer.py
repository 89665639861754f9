"""Tell other processes of a committed change."""

import secrets
from collections.abc import Iterator

from durak_service.db.pool import Database
from durak_service.games.change import Change
from durak_service.games.model import Update
from durak_service.live.notifications import CHANGES, WEBHOOKS, Notifier


class Announcer:
    """A hint is `<game id>:<version>` for a game, or a player's id for their inbox."""

    def __init__(self, db: Database) -> None:
        self._name = secrets.token_hex(4)
        self._changes = Notifier(db, CHANGES, self._name)
        self._webhooks = Notifier(db, WEBHOOKS)

    def announce(self, change: Change, update: Update) -> None:
        self._changes.send(f"{update.game.id}:{update.game.version}", *change.inboxes_touched())
        if apps := change.apps_touched():
            self._webhooks.send(*apps)

    def hints_from_others(self, payload: str) -> Iterator[tuple[str, int | None]]:
        sender, *hints = payload.split(" ")
        if sender != self._name:
            for hint in hints:
                subject, _, version = hint.partition(":")
                yield subject, int(version) if version.isdecimal() else None

    def flush(self) -> None:
        self._changes.flush()
        self._webhooks.flush()
