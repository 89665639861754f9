"""Tokens, app keys and links' secrets. Each names its owner's id, and only its hash is stored."""

import re
import secrets
from hashlib import sha256
from typing import Literal, NamedTuple

from durak_engine.messages import say
from durak_service.ids import ID_PATTERN
from durak_service.problems import Problem

Kind = Literal["nobody", "token", "app"]

EXTERNAL_ID = re.compile(r"(?!\.+$)[!-.0-~]+")
SECRET_PATTERN = rf"({ID_PATTERN})_[0-9a-f]{{48}}"
"""All that follows a secret's prefix. Its group is the owner's id."""
_BEARER = re.compile(rf"(?i:bearer) +((player|app)_{SECRET_PATTERN}) *")


class Credentials(NamedTuple):
    kind: Kind
    owner_id: str = ""
    digest: bytes = b""
    external_id: str | None = None


NOBODY = Credentials("nobody")


def issue(prefix: Literal["player", "app", "link"], owner_id: str) -> tuple[str, bytes]:
    """A new secret and its hash. It has 192 random bits, so a slow hash would add nothing."""
    secret = f"{prefix}_{owner_id}_{secrets.token_hex(24)}"
    return secret, hash_of(secret)


def hash_of(secret: str) -> bytes:
    return sha256(secret.encode()).digest()


def new_stream_secret() -> bytes:
    return secrets.token_bytes(32)


def read_credentials(authorization: str | None, external_id: str | None) -> Credentials:
    if authorization is None:
        if external_id is not None:
            raise Problem("unauthorized", say("Durak-Player needs an app key as the bearer token"))
        return NOBODY
    found = _BEARER.fullmatch(authorization)
    if not found:
        raise Problem("unauthorized", say("That is no token. Send Authorization: Bearer <token>"))
    secret, prefix, owner_id = found.groups()
    if external_id is not None and not EXTERNAL_ID.fullmatch(external_id):
        raise Problem("unauthorized", say("Durak-Player is not an external id"))
    kind: Kind = "app" if prefix == "app" else "token"
    return Credentials(kind, owner_id, hash_of(secret), external_id)
