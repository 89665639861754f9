"""An app's own players, known to it by external ids."""

from secrets import token_bytes

from sqlalchemy import ARRAY, any_, bindparam, func, null, select, update
from sqlalchemy.dialects.postgresql import insert

from durak_engine.messages import say
from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, param
from durak_service.db.tables import Id, players
from durak_service.games.model import Game
from durak_service.ids import new_id
from durak_service.languages import ENGLISH, known
from durak_service.players.callers import PLAYER_COLUMNS
from durak_service.players.credentials import issue
from durak_service.players.store import default_name
from durak_service.problems import Problem

_OWN = players.c.app_id == param(players.c.app_id)
_NAMED = players.c.external_id == param(players.c.external_id)
_GIVEN = ("id", "name", "language", "token_hash", "app_id", "external_id")

_PUT = Query(
    insert(players)
    .values({name: param(players.c[name]) for name in _GIVEN})
    .on_conflict_do_update(
        index_elements=[players.c.app_id, players.c.external_id],
        index_where=players.c.external_id.is_not(None),
        set_={
            "name": func.coalesce(param(players.c.name, "given_name"), players.c.name),
            "language": func.coalesce(
                param(players.c.language, "given_language"), players.c.language
            ),
        },
    )
    .returning(*players.c["id", "name", "language", "created_at"])
)
_FIND = Query(select(players.c.id).where(_OWN, _NAMED))
_SET_TOKEN = Query(
    update(players)
    .where(players.c.id == param(players.c.id), players.c.token_hash.is_not(None))
    .values(token_hash=param(players.c.token_hash), next_token_hash=null())
    .returning(players.c.id)
)
_END_TOKENS = Query(
    update(players)
    .where(_OWN, players.c.external_id.is_not(None))
    .values(
        token_hash=func.sha256(players.c.token_hash.concat(param(players.c.token_hash, "salt"))),
        next_token_hash=null(),
    )
)
# The app is checked in Python: as a condition it would tempt a plan through all the app's players.
_BY_ID = Query(
    select(*PLAYER_COLUMNS, players.c.external_id).where(
        players.c.id == any_(bindparam("ids", type_=ARRAY(Id)))
    )
)


def put_member(
    db: Database,
    app_id: str,
    external_id: str,
    name: str | None = None,
    language: str | None = None,
) -> Row:
    player_id = new_id()
    return db.write(
        _PUT,
        id=player_id,
        name=name or default_name(player_id, known(language) or ENGLISH),
        given_name=name,
        language=language,
        given_language=language,
        # No token has this hash. It signs stream keys until the app asks for a token.
        token_hash=token_bytes(32),
        app_id=app_id,
        external_id=external_id,
    )[0]


def issue_member_token(db: Database, app_id: str, external_id: str) -> str:
    if member := db.read_one(_FIND, app_id=app_id, external_id=external_id):
        token, token_hash = issue("player", member.id)
        if db.write(_SET_TOKEN, id=member.id, token_hash=token_hash):
            return token
    raise Problem("not_found", say("This app has no such player"))


def end_member_tokens(db: Database, app_id: str) -> None:
    """End every token, stream key and open stream that the holder of the app's key could get."""
    db.write(_END_TOKENS, app_id=app_id, salt=token_bytes(32))


def members_in(db: Database, app_id: str, games: list[Game]) -> dict[str, Row]:
    """By player id: the app's own players in these games, and nobody else's."""
    ids = [seat.player_id for game in games for seat in game.seats if seat.app_id == app_id]
    rows = db.read(_BY_ID, ids=ids) if ids else []
    return {row.player_id: row for row in rows if row.player_app_id == app_id and row.external_id}
