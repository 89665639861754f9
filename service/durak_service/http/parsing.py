"""From a request to validated data, or to a problem that points at each wrong field."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import islice
from types import MappingProxyType
from typing import Any, NamedTuple
from wsgiref.types import WSGIEnvironment

from flask import request
from marshmallow import RAISE, Schema, ValidationError, fields, pre_load
from marshmallow.exceptions import SCHEMA

from durak_engine.messages import Message, say
from durak_service.http.body import SHORT_BODY, parse_json
from durak_service.http.context import services
from durak_service.http.library_messages import from_library
from durak_service.problems import Problem, invalid_fields

_MOST_FAULTS = 20


class _Named(NamedTuple):
    """A name that the client made up, which may be the one that marshmallow keeps for itself."""

    text: str


class Input(Schema):
    """A request's body, or an object in it. An empty value means left out, as null does
    unless a field allows null."""

    class Meta:
        unknown = RAISE

    @pre_load
    def _tidy(self, data: Any, **_: Any) -> Any:
        if data in (None, "", []):
            data = {}
        if not isinstance(data, dict):
            raise ValidationError(say("Must be a JSON object"))
        known = self.load_fields
        if unknown := [name for name in data if name not in known]:
            fault = (
                say("Unknown field. Known here: {fields}", fields=", ".join(known))
                if known
                else say("Unknown field. Known here: none")
            )
            raise ValidationError({_Named(name): [fault] for name in unknown[:_MOST_FAULTS]})
        return {k: v for k, v in data.items() if not _is_left_out(v, known[k])}


def _is_left_out(value: Any, field: fields.Field[Any]) -> bool:
    """Many clients cannot omit a field, or cannot tell an empty object from an empty list."""
    if value is None:
        return not field.allow_none
    if value in ([], {}) and isinstance(field, fields.Nested):
        # An object whose fields are all optional says something even when it is empty.
        return any(inner.required for inner in field.schema.fields.values())
    return value in ("", [], {})


def load_body(schema: Schema, body: bytes) -> Any:
    if len(body) < SHORT_BODY and getattr(schema, "always_loads_alike", False):
        return _remembered(schema, body)
    return _load_json(schema, body)


def load_query(schema: Schema, environ: WSGIEnvironment) -> Any:
    if not environ.get("QUERY_STRING"):
        return _without_query(schema)
    # `?after=` is what a script sends before it has a value.
    return _load(schema, {name: value for name, value in request.args.items() if value})


def _load_json(schema: Schema, body: bytes) -> Any:
    return _load(schema, parse_json(body, services().settings.max_body_depth))


_remembered = lru_cache(maxsize=4096)(_load_json)


@cache
def _without_query(schema: Schema) -> Any:
    return MappingProxyType(_load(schema, {}))


def _load(schema: Schema, data: Any) -> Any:
    try:
        return schema.load(data)
    except ValidationError as error:
        raise problem_from(error.messages) from None


def problem_from(messages: Any, pointer: str = "") -> Problem:
    return invalid_fields(list(islice(_faults(messages, pointer), _MOST_FAULTS)))


def _faults(messages: Any, pointer: str) -> Iterator[tuple[str, Message]]:
    if isinstance(messages, Mapping):
        for name, inner in messages.items():
            whole = name == SCHEMA
            step = (
                str(name.text if isinstance(name, _Named) else name)[:100]
                .replace("~", "~0")
                .replace("/", "~1")
            )
            step = step.encode(errors="backslashreplace").decode()
            yield from _faults(inner, pointer if whole else f"{pointer}/{step}")
    elif isinstance(messages, list):
        for inner in messages:
            yield from _faults(inner, pointer)
    elif isinstance(messages, Message):
        yield pointer, messages
    else:
        yield pointer, from_library(str(messages).rstrip("."))
