"""What waits for a player, across all their games."""

from hashlib import blake2b
from time import monotonic
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, select, union_all

from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, param
from durak_service.db.tables import games, standings
from durak_service.games.model import Game
from durak_service.games.store import read_games
from durak_service.live.hub import SWEEP_SECONDS, Hub
from durak_service.live.waiter import Client
from durak_service.metrics import OPEN_WAITS

_MOST_OF_EACH = 100
_PLAYER_ID = param(standings.c.player_id)


def _longest_waiting(standing: str, *conditions: ColumnElement[bool]) -> Select[str, int]:
    return (
        select(games.c.id, games.c.version)
        .join(standings)
        .where(standings.c.player_id == _PLAYER_ID, standings.c.standing == standing, *conditions)
        .order_by(games.c.turn_since, games.c.id)
        .limit(_MOST_OF_EACH)
    )


_WAITING = Query(
    union_all(
        _longest_waiting("playing", games.c.turn_player_id == _PLAYER_ID),
        _longest_waiting("invited"),
    )
)


class Inbox(NamedTuple):
    tag: str
    turns: list[Game]
    invitations: list[Game]


def read_inbox(db: Database, hub: Hub, client: Client, after: str | None, seconds: float) -> Inbox:
    assert client.player
    player_id = client.player.id

    def look() -> list[Row]:
        return db.read(_WAITING, player_id=player_id)

    def is_news(rows: list[Row]) -> bool:
        return bool(rows) if after is None else _tag(rows) != after

    rows = look()
    if seconds and not is_news(rows):
        hub.require_room(client)
        deadline = monotonic() + seconds
        with OPEN_WAITS.track_inprogress(), hub.watching(client, player_id) as waiter:
            while not waiter.ended and not is_news(rows := look()):
                if (left := deadline - monotonic()) <= 0:
                    break
                waiter.sleep(min(left, SWEEP_SECONDS))

    # A game may have moved on between the two reads, so the tag is of what is really returned.
    found = read_games(db, [row.id for row in rows])
    turns = [game for game in found if player_id in game.awaited_ids]
    invitations = [
        game
        for game in found
        if game.status == "waiting" and game.seat_of(player_id, "invited") is not None
    ]
    return Inbox(_tag(turns + invitations), turns, invitations)


def _tag(listed: list[Any]) -> str:
    versions = " ".join(sorted(f"{game.id}:{game.version}" for game in listed))
    return blake2b(versions.encode(), digest_size=8).hexdigest()
