"""What waits for a player, across all their games."""

from hashlib import blake2b
from time import monotonic
from typing import Any

from sqlalchemy import ARRAY, ColumnElement, Select, bindparam, func, select

from durak_service.ascii_json import as_ascii
from durak_service.db.pool import Database
from durak_service.db.query import Query
from durak_service.db.tables import Id, games, standings
from durak_service.games.present import Viewer, game_for
from durak_service.games.store import read_games
from durak_service.live.hub import Hub
from durak_service.live.waiter import Client
from durak_service.metrics import OPEN_WAITS
from durak_service.pacing import paced, shared

_MOST_OF_EACH = 100
_asked = func.unnest(bindparam("ids", type_=ARRAY(Id))).table_valued("id").render_derived()


def _longest_waiting(standing: str, *conditions: ColumnElement[bool]) -> Any:
    entries: Select[str] = (
        select(func.concat(games.c.id, ":", games.c.version))
        .join_from(standings, games)
        .where(standings.c.player_id == _asked.c.id, standings.c.standing == standing, *conditions)
        .order_by(games.c.turn_since, games.c.id)
        .limit(_MOST_OF_EACH)
        .correlate(_asked)
    )
    return func.array(entries.scalar_subquery())


_turns = _longest_waiting("playing", games.c.turn_player_id == _asked.c.id)
_WAITING = Query(
    select(
        _asked.c.id, func.array_to_string(func.array_cat(_turns, _longest_waiting("invited")), " ")
    )
)


def read_inbox(db: Database, hub: Hub, client: Client, after: str | None, seconds: float) -> bytes:
    assert client.viewer.player
    player_id = client.viewer.player.id

    def is_news(listed: str) -> bool:
        return bool(listed) if after is None else _tag(listed.split()) != after

    listed = _look(db, [player_id])[player_id]
    if seconds and not is_news(listed):
        hub.require_room(client)
        deadline = monotonic() + seconds
        with (
            OPEN_WAITS.track_inprogress(),
            hub.watching(client, player_id, _look, listed) as watcher,
        ):
            while not (watcher.ended or is_news(watcher.seen)):
                if (left := deadline - monotonic()) <= 0:
                    break
                watcher.sleep(left)
            listed = watcher.seen
    return shared((client.viewer, listed), player_id, lambda: _render(db, client.viewer, listed))


def _look(db: Database, player_ids: list[str]) -> dict[str, str]:
    """For each player, `<game id>:<version>` for each game in their inbox."""
    return dict(db.read(_WAITING, ids=player_ids))


def _render(db: Database, viewer: Viewer, listed: str) -> bytes:
    assert viewer.player
    me = viewer.player.id
    found = read_games(db, [entry.partition(":")[0] for entry in listed.split()], me)
    turns = [game for game in found if me in game.awaited_ids]
    invitations = [
        game
        for game in found
        if game.status == "waiting" and game.seat_of(me, "invited") is not None
    ]
    return as_ascii(
        {
            # A game may have moved on between the two reads, so this is of what is really returned.
            "tag": _tag([f"{game.id}:{game.version}" for game in turns + invitations]),
            "turns": [game_for(game, viewer) for game in paced(turns, me)],
            "invitations": [game_for(game, viewer) for game in paced(invitations, me)],
        }
    )


def _tag(entries: list[str]) -> str:
    return blake2b(" ".join(sorted(entries)).encode(), digest_size=8).hexdigest()
