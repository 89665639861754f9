"""Who is calling. The query is open to extension, so that a game can be read in the same trip."""

from hmac import compare_digest
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, and_, any_, bindparam, exists, or_, select
from sqlalchemy.dialects.postgresql import ARRAY

from durak_engine.messages import say
from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, param
from durak_service.db.tables.apps import apps
from durak_service.db.tables.columns import Id
from durak_service.db.tables.players import players
from durak_service.players.credentials import Credentials, Kind
from durak_service.players.tokens import adopt_replacement, later_tokens
from durak_service.problems import Problem


class Player(NamedTuple):
    id: str
    name: str
    app_id: str | None
    token_hash: bytes
    """Of the token in use. It signs stream keys, so that they end when that token does."""
    language: str | None = None
    is_bot: bool = False
    is_banned: bool = False


class Caller(NamedTuple):
    player: Player | None = None
    app_id: str | None = None
    """Set only when the caller showed the app's key."""

    @property
    def own_app_id(self) -> str | None:
        """The app that they are, or belong to."""
        return self.player.app_id if self.player else self.app_id


IS_BANNED = or_(players.c.banned_by_operator, players.c.banned_by_app)
PLAYER_COLUMNS = (
    players.c.id.label("player_id"),
    players.c.name.label("player_name"),
    players.c.app_id.label("player_app_id"),
    players.c.token_hash,
    players.c.language,
    players.c.is_bot,
    IS_BANNED.label("is_banned"),
)
APP_IS_CLOSED = exists().where(apps.c.id == players.c.app_id, apps.c.closed)
_APP_LIVES = select(apps.c.revoked_at.is_(None)).where(apps.c.id == players.c.app_id)
IS_ACTIVE: ColumnElement[bool] = and_(
    players.c.token_hash.is_not(None),
    or_(players.c.app_id.is_(None), _APP_LIVES.correlate(players).scalar_subquery()),
)

_ACTIVE = Query(
    select(*PLAYER_COLUMNS, players.c.devices).where(
        players.c.id == any_(bindparam("ids", type_=ARRAY(Id))), IS_ACTIVE
    )
)


def select_caller(kind: Kind) -> Select[*tuple[Any, ...]]:
    owner_id = param(players.c.id, "owner_id")
    if kind == "token":
        return select(*PLAYER_COLUMNS, players.c.next_token_hash, players.c.devices).where(
            players.c.id == owner_id, IS_ACTIVE
        )
    own = and_(players.c.app_id == apps.c.id, players.c.external_id == param(players.c.external_id))
    return (
        select(*PLAYER_COLUMNS, apps.c.key_hash)
        .select_from(apps.outerjoin(players, own))
        .where(apps.c.id == owner_id, apps.c.revoked_at.is_(None))
    )


def recognize(db: Database, credentials: Credentials, row: Row | None) -> Caller:
    """Judge credentials by the row that `select_caller` found for them."""
    digest = credentials.digest
    if credentials.kind == "app":
        if row is None or not compare_digest(row.key_hash, digest):
            raise Problem("unauthorized", say("This app key is wrong or has been revoked"))
        if credentials.external_id is not None and row.player_id is None:
            raise Problem("unauthorized", say("This app has no player with the id in Durak-Player"))
        return Caller(player_from(row) if row.player_id else None, credentials.owner_id)

    if row is None or not (compare_digest(row.token_hash, digest) or _is_another(db, digest, row)):
        raise Problem("unauthorized", say("This token is wrong or has ended"))
    if credentials.external_id is not None:
        raise Problem("forbidden", say("Only an app key can act as another player"))
    return Caller(player_from(row, digest))


def sign_ins(db: Database, ids: list[str]) -> dict[str, list[Player]]:
    """Each of these players once for each token, unless deleted or their app is revoked."""
    return {
        row.player_id: [
            player_from(row),
            *(player_from(row, token.hash) for token in later_tokens(row)),
        ]
        for row in db.read(_ACTIVE, ids=ids)
    }


def player_from(row: Row, token_hash: bytes | None = None) -> Player:
    return Player(
        row.player_id,
        row.player_name,
        row.player_app_id,
        token_hash or row.token_hash,
        row.language,
        row.is_bot,
        row.is_banned,
    )


def _is_another(db: Database, digest: bytes, row: Row) -> bool:
    """Whether it is a later token, or a replacement, whose first use ends the one it replaces."""
    later = later_tokens(row)
    if any(compare_digest(token.hash, digest) for token in later):
        return True
    offered = (row.next_token_hash, *(token.next_hash for token in later))
    return any(compare_digest(each or b"", digest) for each in offered) and adopt_replacement(
        db, row.player_id, digest
    )
