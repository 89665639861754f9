"""Reading a request's body whatever its Content-Type says. The server bounds the time."""

import json
from typing import Any, NoReturn
from wsgiref.types import WSGIEnvironment

from gunicorn.http.errors import ParseException

from durak_engine.messages import say, say_count
from durak_service.config import Settings
from durak_service.http import HANG_UP
from durak_service.http.library_messages import from_library
from durak_service.problems import Problem

SHORT_BODY = 200
"""All the actions that there are fit in a few thousand bodies this short, worth remembering."""
_BODY = "durak.body"


def receive_body(environ: dict[str, Any], settings: Settings) -> None:
    """Run before every route, so that none holds anything while a client dawdles."""
    length = environ.get("CONTENT_LENGTH")
    if (not length or length == "0") and "HTTP_TRANSFER_ENCODING" not in environ:
        return
    most = settings.max_body_bytes
    environ[HANG_UP] = True
    body = b""
    if int(length or 0) <= most:
        try:
            body = environ["wsgi.input"].read(most + 1)
        except (OSError, ParseException):
            raise Problem("bad_request", say("The body is cut short or wrongly chunked")) from None
    if max(len(body), int(length or 0)) > most:
        raise too_large(settings)
    if length and len(body) < int(length):
        raise Problem("bad_request", say("The body is shorter than its Content-Length"))
    environ[HANG_UP], environ[_BODY] = False, body


def too_large(settings: Settings) -> Problem:
    detail = say_count(
        "A body may hold at most {count} byte",
        "A body may hold at most {count} bytes",
        settings.max_body_bytes,
    )
    return Problem("too_large", detail)


def raw_body(environ: WSGIEnvironment) -> bytes:
    body: bytes = environ.get(_BODY, b"")
    return body


def parse_json(body: bytes, deepest: int) -> Any:
    """The body as JSON data. No body means `{}`."""
    try:
        text = body.decode(json.detect_encoding(body))
        data = _DECODER.decode(text) if text.strip() else {}
    except RecursionError:
        _too_deep(deepest)
    except json.JSONDecodeError as error:
        detail = say(
            "The body is not JSON: {fault} at line {line}, column {column}. It began: {start}",
            fault=from_library(error.msg),
            line=error.lineno,
            column=error.colno,
            # A shell may have eaten the quotes, and nothing else would show it.
            start=text[:40].encode(errors="replace").decode(),
        )
        raise Problem("malformed_json", detail) from None
    except UnicodeDecodeError:
        raise Problem("malformed_json", say("The body is not UTF-8")) from None
    except ValueError:
        raise Problem(
            "malformed_json", say("The body holds a number that is far too long")
        ) from None
    if text.count("{") + text.count("[") > deepest:
        _check_depth(data, deepest)
    return data


def _refuse_constant(name: str) -> NoReturn:
    raise Problem(
        "malformed_json", say("The body is not JSON: {word} is not a JSON value", word=name)
    )


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant)


def _check_depth(data: Any, deepest: int) -> None:
    level = [data]
    for _ in range(deepest):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    if any(isinstance(inner, dict | list) for inner in level):
        _too_deep(deepest)


def _too_deep(deepest: int) -> NoReturn:
    raise Problem("too_large", say("A body may be nested at most {most} deep", most=deepest))
