"""From a request to validated data, or to a problem that points at each wrong field."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NoReturn

from flask import Request
from marshmallow import RAISE, Schema, ValidationError, pre_load
from webargs.flaskparser import FlaskParser

from durak_service.http.body import parse_json, raw_body
from durak_service.http.context import services
from durak_service.problems import Problem, invalid_fields

_MOST_FAULTS = 20


class Input(Schema):
    """A request's body, or an object in it. Null means left out, unless a field allows null."""

    class Meta:
        unknown = RAISE

    @pre_load
    def _tidy(self, data: Any, **_: Any) -> Any:
        if not isinstance(data, dict):
            raise ValidationError("Must be a JSON object")
        known = self.load_fields
        if unknown := [name for name in data if name not in known]:
            fault = f"Unknown field. Known here: {', '.join(known) or 'none'}"
            raise ValidationError({name: [fault] for name in unknown[:_MOST_FAULTS]})
        return {k: v for k, v in data.items() if v is not None or known[k].allow_none}


class Parser(FlaskParser):
    def load_json(self, req: Request, schema: Schema) -> Any:
        return parse_json(raw_body(), services().settings)

    def load_querystring(self, req: Request, schema: Schema) -> Any:
        # `?after=` is what a script sends before it has a value.
        return (
            {name: value for name, value in req.args.items() if value} if req.query_string else {}
        )

    def handle_error(self, error: ValidationError, *_: Any, **__: Any) -> NoReturn:
        assert isinstance(error.messages, dict)
        (messages,) = error.messages.values()
        raise problem_from(messages)


def problem_from(messages: Any, pointer: str = "") -> Problem:
    return invalid_fields(list(islice(_faults(messages, pointer), _MOST_FAULTS)))


def _faults(messages: Any, pointer: str) -> Iterator[tuple[str, str]]:
    if isinstance(messages, Mapping):
        for name, inner in messages.items():
            step = str(name)[:100].replace("~", "~0").replace("/", "~1")
            step = step.encode(errors="backslashreplace").decode()
            yield from _faults(inner, pointer if name == "_schema" else f"{pointer}/{step}")
    elif isinstance(messages, list):
        for inner in messages:
            yield from _faults(inner, pointer)
    else:
        yield pointer, str(messages).rstrip(".")
