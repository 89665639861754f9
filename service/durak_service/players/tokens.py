"""A player's tokens, one for each device. All are on the player's row, for a request's one read.

The first is in `token_hash`, which is all that the first release reads. Ending it leaves a dud
there, since null means a deleted player.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from secrets import token_bytes
from typing import NamedTuple

from sqlalchemy import func, select, update

from durak_engine.messages import say, say_count
from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, as_json, param
from durak_service.db.tables.players import players
from durak_service.ids import new_id
from durak_service.players.credentials import issue
from durak_service.problems import Problem
from durak_service.times import rfc3339

DUD_BYTES = 31
"""No token has a hash this long. It still signs the stream keys that an app's key gets."""

_THIS_PLAYER = players.c.id == param(players.c.id)
_STORED = ("token_hash", "next_token_hash", "devices")
_read = select(*players.c["id", "app_id", "created_at", *_STORED], func.now().label("now")).where(
    _THIS_PLAYER, players.c.token_hash.is_not(None)
)
_READ, _LOCK = Query(_read), Query(_read.with_for_update(key_share=True))
_STORE = Query(
    update(players).where(_THIS_PLAYER).values({name: param(players.c[name]) for name in _STORED})
)


class Token(NamedTuple):
    id: str
    label: str | None
    created_at: str
    hash: bytes
    next_hash: bytes | None = None
    """Of its replacement, until that is first used."""
    is_first: bool = False


def later_tokens(row: Row) -> list[Token]:
    devices = row.devices or {}
    # The first release ends all of an app's member's tokens by replacing the one that it knows.
    if devices.get("beside") not in (None, row.token_hash.hex()):
        return []
    return [
        Token(token_id, label, created_at, bytes.fromhex(own), offered and bytes.fromhex(offered))
        for token_id, label, created_at, own, offered in devices.get("later", ())
    ]


def read_tokens(db: Database, player_id: str) -> list[Token]:
    return _tokens_in(_found(db.read(_READ, id=player_id)))


def add_token(
    db: Database, player_id: str, label: str | None, *, most: int, make_room: bool = False
) -> tuple[Token, str]:
    """With `make_room`, the oldest are ended until there are `most` with this one."""
    secret, digest = issue("player", player_id)
    with _editing(db, player_id) as (tokens, now):
        if len(tokens) >= most and not make_room:
            detail = say_count(
                "You have {count} token, which is the most. End one first",
                "You have {count} tokens, which is the most. End one first",
                most,
            )
            raise Problem("too_many_tokens", detail)
        del tokens[: max(len(tokens) + 1 - most, 0)]
        is_first = not any(token.is_first for token in tokens)
        tokens.append(added := Token(new_id(), label, now, digest, None, is_first))
    return added, secret


def end_token(db: Database, player_id: str, token_id: str) -> None:
    with _editing(db, player_id) as (tokens, _):
        kept = [token for token in tokens if token.id != token_id]
        if len(kept) == len(tokens):
            raise Problem("not_found", say("You have no such token"))
        if not kept:
            raise Problem("last_token", say("This is your only token. Make another first"))
        tokens[:] = kept


def offer_replacement(db: Database, player_id: str, digest: bytes) -> str:
    """A new secret for the token with this hash, which works until the new one is first used."""
    secret, offered = issue("player", player_id)
    with _editing(db, player_id) as (tokens, _):
        if digest not in [token.hash for token in tokens]:
            raise Problem("unauthorized", say("This token is wrong or has ended"))
        tokens[:] = [
            token._replace(next_hash=offered) if token.hash == digest else token for token in tokens
        ]
    return secret


def adopt_replacement(db: Database, player_id: str, digest: bytes) -> bool:
    with _editing(db, player_id) as (tokens, _):
        tokens[:] = [
            token._replace(hash=digest, next_hash=None) if token.next_hash == digest else token
            for token in tokens
        ]
    return digest in [token.hash for token in tokens]


def dud() -> bytes:
    return token_bytes(DUD_BYTES)


@contextmanager
def _editing(db: Database, player_id: str) -> Iterator[tuple[list[Token], str]]:
    """Yield the tokens, oldest first, and the time. The list is stored as the block leaves it."""
    with db.transaction():
        row = _found(db.read(_LOCK, id=player_id))
        yield (tokens := _tokens_in(row)), rfc3339(row.now)
        first = next((token for token in tokens if token.is_first), None)
        later = [
            [*token[:3], token.hash.hex(), token.next_hash and token.next_hash.hex()]
            for token in tokens
            if not token.is_first
        ]
        unchanged_dud = len(row.token_hash) == DUD_BYTES and row.token_hash
        slot = first.hash if first else unchanged_dud or dud()
        devices = {
            "first": first and first[:3],
            "later": later,
            "beside": row.app_id and slot.hex(),
        }
        db.write(
            _STORE,
            id=player_id,
            token_hash=slot,
            next_token_hash=first and first.next_hash,
            devices=as_json(devices),
        )


def _tokens_in(row: Row) -> list[Token]:
    tokens = later_tokens(row)
    if len(row.token_hash) != DUD_BYTES:
        about = (row.devices or {}).get("first") or (row.id, None, rfc3339(row.created_at))
        tokens.insert(
            0, Token(about[0], about[1], about[2], row.token_hash, row.next_token_hash, True)
        )
    return sorted(tokens, key=lambda token: token.created_at)


def _found(rows: list[Row]) -> Row:
    if not rows:
        raise Problem("unauthorized", say("This player has been deleted"))
    return rows[0]
