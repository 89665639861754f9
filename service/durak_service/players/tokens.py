"""A player's tokens, one for each device. Changes to them take turns on the player's row."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import ARRAY, any_, bindparam, delete, func, select, update
from sqlalchemy.dialects.postgresql import insert

from durak_engine.messages import say, say_count
from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, param
from durak_service.db.tables.columns import Id
from durak_service.db.tables.players import players, tokens
from durak_service.ids import new_id
from durak_service.players.credentials import issue, new_stream_secret
from durak_service.problems import Problem

MOST_LENT_TOKENS = 100

_THIS_PLAYER = players.c.id == param(tokens.c.player_id)
_THEIRS = tokens.c.player_id == param(tokens.c.player_id)

_LOCK = Query(
    select(players.c.id).where(_THIS_PLAYER, ~players.c.deleted).with_for_update(key_share=True)
)
_READ = Query(select(tokens).where(_THEIRS, ~tokens.c.pending).order_by(tokens.c.created_at))
_FIND = Query(select(tokens).where(tokens.c.hash == param(tokens.c.hash)))
_GIVEN = ("hash", "player_id", "id", "label", "pending", "lent")
_given = {name: param(tokens.c[name]) for name in _GIVEN}
_new = insert(tokens).values(
    created_at=func.coalesce(param(tokens.c.created_at), func.clock_timestamp()), **_given
)
_PUT = Query(
    _new.on_conflict_do_update(
        index_elements=tokens.c["player_id", "id", "pending"], set_={"hash": _new.excluded.hash}
    ).returning(tokens)
)
_ended = (
    delete(tokens)
    .where(_THEIRS, tokens.c.id == any_(bindparam("ids", type_=ARRAY(Id))))
    .returning(tokens.c.hash)
    .cte("ended")
)
# No stream key may outlive a token whose hash signed it.
_END = Query(
    update(players)
    .where(_THIS_PLAYER, players.c.stream_secret == _ended.c.hash)
    .values(stream_secret=param(players.c.stream_secret))
)


def read_tokens(db: Database, player_id: str) -> list[Row]:
    """Oldest first."""
    return db.read(_READ, player_id=player_id)


def add_token(
    db: Database, player_id: str, label: str | None = None, *, most: int, make_room: bool = False
) -> tuple[Row, str]:
    """For a device. With `make_room`, the oldest are ended until there are `most` with this one."""
    with _locked(db, player_id) as held:
        devices = [token.id for token in held if not token.lent]
        if len(devices) >= most:
            if not make_room:
                detail = say_count(
                    "You have {count} token, which is the most. End one first",
                    "You have {count} tokens, which is the most. End one first",
                    most,
                )
                raise Problem("too_many_tokens", detail)
            _end(db, player_id, *devices[: len(devices) + 1 - most])
        return _add(db, player_id, label, lent=False)


def lend_token(db: Database, player_id: str, keep_others: bool) -> str:
    """For an app to hand to its member. It ends all their others, or only makes room for itself."""
    with _locked(db, player_id) as held:
        lent = [token for token in held if token.lent]
        ended = lent[: 1 - MOST_LENT_TOKENS] if keep_others else held
        _end(db, player_id, *(token.id for token in ended))
        return _add(db, player_id, None, lent=True)[1]


def end_token(db: Database, player_id: str, token_id: str) -> None:
    with _locked(db, player_id) as held:
        if token_id not in [token.id for token in held]:
            raise Problem("not_found", say("You have no such token"))
        if len(held) == 1:
            raise Problem("last_token", say("This is your only token. Make another first"))
        _end(db, player_id, token_id)


def offer_replacement(db: Database, player_id: str, digest: bytes | None) -> str:
    """A new secret for the token with this hash, which works until the new one is first used.

    With no hash it is for the oldest token, or is a first one.
    """
    with _locked(db, player_id) as held:
        if not (held or digest):
            return add_token(db, player_id, most=1)[1]
        if not (old := next((each for each in held if digest in (None, each.hash)), None)):
            raise Problem("unauthorized", say("This token is wrong or has ended"))
        secret, offered = issue("player", player_id)
        db.write(_PUT, **old._replace(hash=offered, pending=True)._asdict())
    return secret


def adopt_replacement(db: Database, player_id: str, digest: bytes) -> bool:
    """End the token that this one replaces. False if this one has itself been ended meanwhile."""
    with _locked(db, player_id):
        if (token := db.read_one(_FIND, hash=digest)) and token.pending:
            _end(db, player_id, token.id)
            db.write(_PUT, **token._replace(pending=False)._asdict())
        return token is not None


@contextmanager
def _locked(db: Database, player_id: str) -> Iterator[list[Row]]:
    with db.transaction():
        if not db.read(_LOCK, player_id=player_id):
            raise Problem("unauthorized", say("This player has been deleted"))
        yield read_tokens(db, player_id)


def _add(db: Database, player_id: str, label: str | None, lent: bool) -> tuple[Row, str]:
    secret, digest = issue("player", player_id)
    new = {"id": new_id(), "label": label, "pending": False, "lent": lent, "created_at": None}
    return db.write(_PUT, hash=digest, player_id=player_id, **new)[0], secret


def _end(db: Database, player_id: str, *ids: str) -> None:
    db.write(_END, player_id=player_id, ids=list(ids), stream_secret=new_stream_secret())
