"""What clients send and get when they sign in or use a link."""

import re
from typing import Any, get_args

from marshmallow import ValidationError, fields, validates_schema

from durak_engine import Invalid
from durak_engine.messages import say
from durak_service.api.players.schemas import CreatedDevice, Me, Token, label_field
from durak_service.http.fields import Id, Parsed, Word, about
from durak_service.http.paging import next_cursor_field
from durak_service.http.parsing import Input
from durak_service.http.shapes import Reply, many, one, text, timestamp
from durak_service.integrations.providers import WRAPPING
from durak_service.players.links import LinkKind

LONGEST_PROOF = 16_384
LONGEST_PASTED_LINK = 2000

_URL = re.compile(r"(?i:https?)://[!-~]+")


def _proof(typed: str) -> str:
    return re.sub("(?i)^bearer +", "", typed.strip(WRAPPING))


def _url_prefix(typed: str) -> str:
    if not _URL.fullmatch(typed := typed.strip()):
        raise Invalid(say("Must be an http:// or https:// address in visible ASCII characters"))
    return typed


class NewSession(Input):
    """Give `jwt` or `telegram`."""

    needs_a_field = True

    app_id = Id(required=True, metadata=about("The app's `id`, which is no secret."))
    jwt = Parsed(_proof, LONGEST_PROOF, metadata=about("A JWT from the app's provider."))
    telegram = Parsed(_proof, LONGEST_PROOF, metadata=about("A Mini App's `initData`, as it is."))

    @validates_schema
    def _has_one_proof(self, body: dict[str, Any], **_: Any) -> None:
        if bool(body.get("jwt")) == bool(body.get("telegram")):
            raise ValidationError(say("Give either jwt or telegram"))


class Session(Token):
    player = one(Me)
    expires_at = timestamp("The token then gets `token_expired`. Sign in again.")


class NewLink(Input):
    needs_a_field = True

    kind = Word(
        get_args(LinkKind),
        required=True,
        metadata=about(
            "A `device` link works once, within ten minutes. A `recovery` link works until the "
            "next one replaces it.",
            "device",
        ),
    )
    label = label_field()
    url_prefix = Parsed(
        _url_prefix,
        metadata=about(
            "To get `url` and `qr`: the address of your page, up to where the secret goes.",
            "https://example.com/#link=",
        ),
    )


class Link(Reply):
    kind = text("Known values: `device`, `recovery`.")
    label = text("For the token that it gives.", null=True)
    created_at = timestamp("When the link was made.")
    expires_at = timestamp("Null for a recovery link.", null=True)


class CreatedLink(Link):
    secret = text("Whoever has it can become this player. It is shown only once.")
    url = text("`url_prefix` and then the secret. Null without `url_prefix`.", null=True)
    qr = fields.List(
        fields.String(),
        required=True,
        allow_none=True,
        metadata=about("The rows of the QR code of `url`, with `1` for dark, and no margin."),
    )


class LinkList(Reply):
    items = many(Link, "Newest first.")
    next_cursor = next_cursor_field()


class LinkToRedeem(Input):
    needs_a_field = True

    secret = Parsed(
        str,
        LONGEST_PASTED_LINK,
        required=True,
        metadata=about("The link's `secret`, or any text that holds it, such as the whole link."),
    )
    label = label_field()


class RedeemedLink(CreatedDevice):
    """A new device's token, and whose it is."""

    player = one(Me)
