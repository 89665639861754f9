"""Waiting for a tournament to change."""

from dataclasses import dataclass, field
from functools import cached_property

from durak_service.db.pool import Database
from durak_service.live.hub import Hub
from durak_service.live.topics import Watcher
from durak_service.live.waiter import Client
from durak_service.live.waits import wait_on_topic
from durak_service.tournaments.model import Scoreboard, Tournament
from durak_service.tournaments.store import read_scoreboard, read_versions


@dataclass
class _Version:
    """One look gives all of a tournament's watchers the same one, so a crowd reads it once."""

    version: int
    id: str
    db: Database = field(compare=False)

    @cached_property
    def scoreboard(self) -> Scoreboard:
        return read_scoreboard(self.db, self.id, self.version)


def _look(db: Database, ids: list[str]) -> dict[str, _Version]:
    return {id: _Version(version, id, db) for id, version in read_versions(db, ids).items()}


def watch(
    db: Database, hub: Hub, client: Client, tournament: Tournament, after: int, seconds: float
) -> Scoreboard:
    """As soon as its version is not `after`, or else when the wait ends."""
    seen = _Version(tournament.version, tournament.id, db)
    if seconds and seen.version == after:
        watcher = Watcher(client, seen)
        seen = wait_on_topic(
            hub, watcher, seen.id, _look, seconds, lambda now: now.version != after
        )
    return seen.scoreboard
