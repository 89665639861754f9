"""Shorthand for schemas that describe replies, where every field is always present."""

from typing import Any

from marshmallow import INCLUDE, Schema, fields

from durak_service.http.fields import about


class Reply(Schema):
    """Replies may gain fields, and clients ignore those that they do not know."""

    class Meta:
        unknown = INCLUDE


def text(description: str, *, null: bool = False, always: bool = True) -> Any:
    return fields.String(required=always, allow_none=null, metadata=about(description))


def number(description: str, *, null: bool = False, always: bool = True) -> Any:
    return fields.Integer(required=always, allow_none=null, metadata=about(description))


def flag(description: str, *, always: bool = True) -> Any:
    return fields.Boolean(required=always, metadata=about(description))


def timestamp(description: str, *, null: bool = False) -> Any:
    return fields.DateTime(required=True, allow_none=null, metadata=about(description))


def one(schema: type[Schema], *, null: bool = False, always: bool = True) -> Any:
    return fields.Nested(schema, required=always, allow_none=null)


def many(item: Any, description: str, *, null: bool = False, always: bool = True) -> Any:
    """A list of strings (`str`), numbers (`int`) or objects (a schema), or of a given field."""
    if isinstance(item, type):
        plain = {str: fields.String, int: fields.Integer}.get(item)
        item = plain() if plain else fields.Nested(item)
    return fields.List(item, required=always, allow_none=null, metadata=about(description))
