"""Links, whose secret is traded for a device's token. Only the secret's hash is stored."""

import re
from datetime import timedelta
from typing import Literal
from unicodedata import normalize

from sqlalchemy import Integer, Interval, any_, bindparam, delete, func, insert, or_, select

from durak_engine.messages import say
from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, param
from durak_service.db.tables.players import links, players
from durak_service.players.callers import IS_ACTIVE, IS_BANNED
from durak_service.players.credentials import SECRET_PATTERN, hash_of, issue
from durak_service.players.tokens import add_token, locked_tokens, token_with
from durak_service.problems import Problem

LinkKind = Literal["device", "recovery"]

DEVICE_LINK_LASTS = timedelta(minutes=10)
MOST_LINKS = {"device": 10, "recovery": 1}

_SECRET = re.compile(f"link_{SECRET_PATTERN}")
# Line breaks, invisible marks and Markdown's escapes, which mail and chats put into long words.
_STRAY = re.compile(r"[^!-~]|\\")

_THEIRS = links.c.player_id == param(links.c.player_id)
_THIS_ONE = links.c.hash == param(links.c.hash)
_WORKS = or_(links.c.expires_at.is_(None), links.c.expires_at > func.now())
_newest_first = select(links).where(_THEIRS).order_by(links.c.created_at.desc())
_replaced = (
    _newest_first.with_only_columns(links.c.hash)
    .where(links.c.kind == param(links.c.kind))
    .offset(bindparam("kept", type_=Integer))
    .correlate(None)
)
_GIVEN = ("hash", "player_id", "kind", "label", "made_by")
_ADD = Query(
    insert(links)
    .values({name: param(links.c[name]) for name in _GIVEN})
    .values(created_at=func.clock_timestamp())
    .values(expires_at=func.clock_timestamp() + bindparam("lasts", type_=Interval))
    .returning(links)
    .add_cte(
        delete(links).where(links.c.hash == any_(func.array(_replaced.scalar_subquery()))).cte()
    )
)
_LIST = Query(_newest_first.where(_WORKS))
_LOCK_OWNER = Query(
    select(IS_BANNED.label("is_banned"))
    .select_from(links.join(players))
    .where(_THIS_ONE, IS_ACTIVE)
    .with_for_update(key_share=True, of=players)
)
_FIND = Query(select(links).where(_THIS_ONE, _WORKS))
_USE_UP = Query(delete(links).where(_THIS_ONE))


def make_link(
    db: Database, player_id: str, kind: LinkKind, label: str | None, token_hash: bytes | None
) -> tuple[Row, str]:
    """`token_hash` is that of the token that asks. An app's key has none."""
    secret, digest = issue("link", player_id)
    with locked_tokens(db, player_id) as held:
        maker = token_hash and token_with(token_hash, held).id
        (link,) = db.write(
            _ADD,
            hash=digest,
            player_id=player_id,
            kind=kind,
            label=label,
            # A recovery link is for the day when the device that made it is gone.
            made_by=maker if kind == "device" else None,
            lasts=DEVICE_LINK_LASTS if kind == "device" else None,
            kept=MOST_LINKS[kind] - 1,
        )
    return link, secret


def read_links(db: Database, player_id: str) -> list[Row]:
    """Those that work, newest first."""
    return db.read(_LIST, player_id=player_id)


def redeem_link(db: Database, pasted: str, label: str | None, most: int) -> tuple[Row, str]:
    """A new device's token, for any text with the secret in it. A refusal uses nothing up."""
    if not (found := _SECRET.search(_STRAY.sub("", normalize("NFKC", pasted)).lower())):
        raise Problem("bad_link", say("This is not a whole link. Copy all of it"))
    digest = hash_of(found[0])
    with db.transaction():
        owner = db.read_one(_LOCK_OWNER, hash=digest)
        # Only a statement that begins once the lock is held sees what its last holder did.
        if not (link := owner and db.read_one(_FIND, hash=digest)):
            raise Problem("bad_link", say("This link has been used, has expired or was replaced"))
        if owner and owner.is_banned:
            raise Problem("banned")
        if link.kind == "device":
            db.write(_USE_UP, hash=digest)
        make_room = link.kind == "recovery"
        return add_token(db, link.player_id, label or link.label, most=most, make_room=make_room)
