"""Reading and writing players."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from sqlalchemy import func, insert, null, select, update

from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, as_json, param
from durak_service.db.tables import players
from durak_service.ids import new_id
from durak_service.players.credentials import issue
from durak_service.problems import Problem

_PROFILE = (players.c.id, players.c.name, players.c.created_at, players.c.defaults)
_THIS_PLAYER = players.c.id == param(players.c.id, "player_id")
_STILL_HERE = players.c.token_hash.is_not(None)

_CREATE = Query(
    insert(players)
    .values({name: param(players.c[name]) for name in ("id", "name", "token_hash")})
    .returning(*_PROFILE)
)
_READ = Query(select(*_PROFILE).where(_THIS_PLAYER, _STILL_HERE))
_EDIT = Query(
    update(players)
    .where(_THIS_PLAYER, _STILL_HERE)
    .values(name=param(players.c.name), defaults=param(players.c.defaults))
    .returning(*_PROFILE)
)
_OFFER_TOKEN = Query(
    update(players)
    .where(_THIS_PLAYER, _STILL_HERE)
    .values(next_token_hash=param(players.c.next_token_hash))
    .returning(players.c.id)
)
_ERASE = Query(
    update(players)
    .where(_THIS_PLAYER)
    .values(
        dict.fromkeys(("name", "token_hash", "next_token_hash", "defaults", "external_id"), null())
    )
    .values(departing_since=func.now())
)
# A request that was let in before the deletion may still seat the player, so look again later.
_DEPARTING = Query(
    select(players.c.id)
    .where(players.c.departing_since < func.now() - timedelta(seconds=10))
    .order_by(players.c.departing_since)
    .limit(100)
)
_DEPARTED = Query(update(players).where(_THIS_PLAYER).values(departing_since=null()))


def default_name(player_id: str) -> str:
    return f"Player {player_id[:4].upper()}"


def create_player(db: Database, name: str | None) -> tuple[Row, str]:
    player_id = new_id()
    token, token_hash = issue("player", player_id)
    name = name or default_name(player_id)
    return db.write(_CREATE, id=player_id, name=name, token_hash=token_hash)[0], token


def read_profile(db: Database, player_id: str) -> Row:
    return _found(db.read(_READ, player_id=player_id))


def edit_profile(
    db: Database, player_id: str, edit: Callable[[Row], tuple[str, dict[str, Any]]]
) -> Row:
    """Store the name and defaults that `edit` makes of the present ones."""
    with db.transaction(f"profile {player_id}"):
        name, defaults = edit(read_profile(db, player_id))
        return _found(db.write(_EDIT, player_id=player_id, name=name, defaults=as_json(defaults)))


def offer_token(db: Database, player_id: str) -> str:
    token, token_hash = issue("player", player_id)
    _found(db.write(_OFFER_TOKEN, player_id=player_id, next_token_hash=token_hash))
    return token


def erase_player(db: Database, player_id: str) -> None:
    db.write(_ERASE, player_id=player_id)


def departing_players(db: Database) -> list[str]:
    return [row.id for row in db.read(_DEPARTING)]


def mark_departed(db: Database, player_id: str) -> None:
    db.write(_DEPARTED, player_id=player_id)


def _found(rows: list[Row]) -> Row:
    if not rows:
        raise Problem("unauthorized", "This player has been deleted")
    return rows[0]
