"""Whose proofs an app takes at a sign-in, and the operator's flags that say so."""

import re
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

from sqlalchemy import select

from durak_service.config import Fatal
from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.apps import apps
from durak_service.ids import is_id
from durak_service.integrations.urls import checked_url

_LONGEST_CLAIM = 500
# What a terminal or a document leaves around a value that was copied from it.
WRAPPING = " \t\r\n\xa0\u200b\ufeff\"'“”‘’"


class Providers(NamedTuple):
    """Each is a column of `apps`."""

    jwks_url: str | None = None
    issuer: str | None = None
    audience: str | None = None
    telegram_bot_id: int | None = None
    telegram_key: str | None = None
    """In hex. None stands for the key of Telegram's production environment."""


class ProviderFlags(NamedTuple):
    """As the operator typed them."""

    jwks_url: str | None = None
    issuer: str | None = None
    audience: str | None = None
    telegram_bot_id: str | None = None
    telegram_key: str | None = None
    no_jwt: bool = False
    no_telegram: bool = False


NO_FLAGS = ProviderFlags()

_providers = select(*apps.c[Providers._fields]).where(
    apps.c.id == param(apps.c.id), apps.c.revoked_at.is_(None)
)
_READ = Query(_providers)
_HOLD = Query(_providers.with_for_update(read=True))


def read_providers(db: Database, app_id: str, hold: bool = False) -> Providers:
    """An unknown or revoked app has none. `hold` keeps them so until the transaction ends."""
    return Providers(*db.read_one(_HOLD if hold else _READ, id=app_id) or ())


def has_telegram_bot(db: Database, app_id: str) -> bool:
    """For any text that a stranger gives as an app's id."""
    app_id = app_id.strip().lower()
    return bool(is_id(app_id) and read_providers(db, app_id).telegram_bot_id)


def with_flags(providers: Providers, flags: ProviderFlags) -> Providers:
    url, issuer, audience, bot_id, key = (each and each.strip(WRAPPING) for each in flags[:5])
    if (url, issuer, audience) != (None, None, None):
        if not (url and issuer and audience):
            raise Fatal("Give --jwks-url, --issuer and --audience together, and none of them empty")
        if flags.no_jwt:
            raise Fatal("Give --jwks-url or --no-jwt, not both")
        providers = providers._replace(
            jwks_url=_jwks_url(url),
            issuer=_claim(issuer, "--issuer"),
            audience=_claim(audience, "--audience"),
        )
    elif flags.no_jwt:
        providers = providers._replace(jwks_url=None, issuer=None, audience=None)

    if bot_id is not None:
        if flags.no_telegram:
            raise Fatal("Give --telegram-bot-id or --no-telegram, not both")
        key = None if key is None else _telegram_key(key)
        providers = providers._replace(telegram_bot_id=_bot_id(bot_id), telegram_key=key)
    elif key is not None:
        raise Fatal("Give --telegram-key together with --telegram-bot-id")
    elif flags.no_telegram:
        providers = providers._replace(telegram_bot_id=None, telegram_key=None)
    return providers


def _jwks_url(text: str) -> str:
    url = checked_url(text, "--jwks-url")
    if url.scheme != "https" and not _is_loopback(url.host or ""):
        raise Fatal("--jwks-url must be https://, or http:// on loopback")
    if (url.path or "").rstrip("/").endswith("/openid-configuration"):
        raise Fatal("--jwks-url must be the jwks_uri that is given in that document")
    return text


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host.strip("[]")).is_loopback
    return host == "localhost"


def _claim(text: str, flag: str) -> str:
    if not text.isprintable() or len(text) > _LONGEST_CLAIM:
        raise Fatal(f"{flag} must be 1 to {_LONGEST_CLAIM} printable characters")
    return text


def _bot_id(text: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,17}", text):
        raise Fatal("--telegram-bot-id must be only the digits before the colon in the bot's token")
    return int(text)


def _telegram_key(text: str) -> str:
    key = "".join(text.lower().removeprefix("0x").split())
    if not re.fullmatch("[0-9a-f]{64}", key):
        raise Fatal("--telegram-key must be Telegram's public key, as 64 hex digits")
    return key
