"""What waits for a player, across all their games."""

from datetime import datetime
from functools import partial, reduce
from hashlib import blake2b
from typing import Any

from sqlalchemy import ARRAY, ColumnElement, Select, bindparam, func, or_, select, union_all

from durak_service.ascii_json import as_ascii
from durak_service.db.pool import Database
from durak_service.db.query import Query
from durak_service.db.tables.columns import Id
from durak_service.db.tables.games import games, standings
from durak_service.games.notes import notes_list
from durak_service.games.present import Viewer, game_for
from durak_service.games.store import read_games
from durak_service.live.hub import Hub
from durak_service.live.topics import Look, Watcher
from durak_service.live.waiter import Client
from durak_service.live.waits import wait_on_topic
from durak_service.pacing import paced, shared

_MOST_OF_EACH = 100
_asked = func.unnest(bindparam("ids", type_=ARRAY(Id))).table_valued("id").render_derived()


def _waiting(standing: str, *conditions: ColumnElement[bool]) -> Select[str, datetime, str]:
    """Each entry is `<game id>:<version>`."""
    entry = func.concat(games.c.id, ":", games.c.version).label("entry")
    return (
        select(entry, games.c.turn_since, games.c.id)
        .join_from(standings, games)
        .where(standings.c.player_id == _asked.c.id, standings.c.standing == standing, *conditions)
        .correlate(_asked)
    )


def _longest_waiting(among: Select[str, datetime, str], *first_by: ColumnElement[Any]) -> Any:
    order = (*first_by, games.c.turn_since, games.c.id)
    chosen = among.order_by(*order).limit(_MOST_OF_EACH).lateral()
    entries = select(chosen.c.entry).order_by(chosen.c.turn_since, chosen.c.id)
    return func.array(entries.scalar_subquery())


def _newest_unfinished() -> Any:
    """Each is `<game id>=<status>`, so that a move in it is no news."""
    mine = standings.c.player_id == _asked.c.id
    newest = union_all(
        *(
            select(*standings.c["created_at", "game_id", "standing"])
            .where(mine, standings.c.standing == status)
            .order_by(standings.c.created_at.desc(), standings.c.game_id.desc())
            .limit(_MOST_OF_EACH)
            .correlate(_asked)
            for status in ("waiting", "playing")
        )
    ).lateral()
    entries = (
        select(func.concat(newest.c.game_id, "=", newest.c.standing))
        .order_by(newest.c.created_at.desc(), newest.c.game_id.desc())
        .limit(_MOST_OF_EACH)
    )
    return func.array(entries.scalar_subquery())


def _look_by(*lists: Any) -> Look:
    """For each player, the entries of these lists with spaces between."""
    query = Query(select(_asked.c.id, func.array_to_string(reduce(func.array_cat, lists), " ")))
    return lambda db, player_ids: dict(db.read(query, ids=player_ids))


_is_awaited = or_(games.c.turn_player_id == _asked.c.id, notes_list("asked_ids", _asked.c.id))
_turns = _longest_waiting(_waiting("playing", _is_awaited))
# Every inviter's first comes before anyone's second, so that nobody can crowd another out.
_inviter = func.json_extract_path_text(games.c.snapshot, "creator_id")
_nth_of_theirs = func.row_number().over(
    partition_by=_inviter, order_by=(games.c.turn_since, games.c.id)
)
_invitations = _longest_waiting(_waiting("invited"), _nth_of_theirs)
_LOOK = _look_by(_turns, _invitations)
_LOOK_WITH_GAMES = _look_by(_turns, _invitations, _newest_unfinished())


def read_inbox(
    db: Database, hub: Hub, client: Client, after: str | None, seconds: float, with_games: bool
) -> bytes:
    viewer, player_id, look = client.viewer, client.owner, _LOOK_WITH_GAMES if with_games else _LOOK

    def is_news(listed: str) -> bool:
        return bool(listed) if after is None else _tag(listed.split()) != after

    listed = look(db, [player_id])[player_id]
    tables = [each["id"] for each in _unfinished(listed) if each["status"] == "waiting"]
    if seconds and not is_news(listed):
        watcher = Watcher(client, listed)
        watcher.tables = tables
        listed = wait_on_topic(hub, watcher, player_id, look, seconds, until=is_news)
    else:
        hub.presence.see(player_id, tables, following=False)
    render = partial(_render, db, viewer, listed, with_games)
    return shared((viewer, listed, with_games), player_id, render)


def _unfinished(listed: str) -> list[dict[str, str]]:
    entries = (entry.partition("=") for entry in listed.split())
    return [{"id": game_id, "status": status} for game_id, _, status in entries if status]


def _render(db: Database, viewer: Viewer, listed: str, with_games: bool) -> bytes:
    assert viewer.player
    me, entries = viewer.player.id, listed.split()
    found = read_games(db, [entry.partition(":")[0] for entry in entries if ":" in entry], me)
    turns = [game for game in found if me in game.awaited_ids]
    invitations = [
        game
        for game in found
        if game.status == "waiting" and game.seat_of(me, "invited") is not None
    ]
    # A game may have moved on between the two reads, so the tag is of what is really returned.
    returned = [f"{game.id}:{game.version}" for game in turns + invitations]
    return as_ascii(
        {
            "tag": _tag([*returned, *(entry for entry in entries if "=" in entry)]),
            "turns": [game_for(game, viewer) for game in paced(turns, me)],
            "invitations": [game_for(game, viewer) for game in paced(invitations, me)],
            **({"games": _unfinished(listed)} if with_games else {}),
        }
    )


def _tag(entries: list[str]) -> str:
    return blake2b(" ".join(sorted(entries)).encode(), digest_size=8).hexdigest()
