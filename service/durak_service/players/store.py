"""Reading and writing players."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any, NamedTuple

from sqlalchemy import func, insert, null, select, update

from durak_engine.messages import say
from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, as_json, param
from durak_service.db.tables import players
from durak_service.ids import new_id
from durak_service.languages import ENGLISH, Language
from durak_service.players.credentials import issue
from durak_service.problems import Problem

_PROFILE = players.c["id", "name", "language", "created_at", "defaults"]
_THIS_PLAYER = players.c.id == param(players.c.id, "player_id")
_STILL_HERE = players.c.token_hash.is_not(None)

_CREATE = Query(
    insert(players)
    .values({name: param(players.c[name]) for name in ("id", "name", "language", "token_hash")})
    .returning(*_PROFILE)
)
_READ = Query(select(*_PROFILE).where(_THIS_PLAYER, _STILL_HERE))
_EDIT = Query(
    update(players)
    .where(_THIS_PLAYER, _STILL_HERE)
    .values({name: param(players.c[name]) for name in ("name", "language", "defaults")})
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
        dict.fromkeys(("name", "language", "token_hash", "next_token_hash", "defaults"), null())
    )
    .values(external_id=null(), departing_since=func.now())
)
# A request that was let in before the deletion may still seat the player, so look again later.
_DEPARTING = Query(
    select(players.c.id)
    .where(players.c.departing_since < func.now() - timedelta(seconds=10))
    .order_by(players.c.departing_since)
    .limit(100)
)
_DEPARTED = Query(update(players).where(_THIS_PLAYER).values(departing_since=null()))


class Edit(NamedTuple):
    name: str
    language: str | None
    defaults: dict[str, Any]


def default_name(player_id: str, spoken: Language) -> str:
    # Latin letters would be foreign in other languages.
    mark = player_id[:4].upper() if spoken is ENGLISH else 1000 + int(player_id[:4], 36) % 9000
    return str(spoken.say(say("Player {mark}", mark=mark)))


def create_player(
    db: Database, name: str | None, language: str | None, spoken: Language
) -> tuple[Row, str]:
    player_id = new_id()
    token, token_hash = issue("player", player_id)
    name = name or default_name(player_id, spoken)
    (row,) = db.write(_CREATE, id=player_id, name=name, language=language, token_hash=token_hash)
    return row, token


def read_profile(db: Database, player_id: str) -> Row:
    return _found(db.read(_READ, player_id=player_id))


def edit_profile(db: Database, player_id: str, edit: Callable[[Row], Edit]) -> Row:
    """Store what `edit` makes of the present profile."""
    with db.transaction(f"profile {player_id}"):
        name, language, defaults = edit(read_profile(db, player_id))
        values = {"name": name, "language": language, "defaults": as_json(defaults)}
        return _found(db.write(_EDIT, player_id=player_id, **values))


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
        raise Problem("unauthorized", say("This player has been deleted"))
    return rows[0]
