"""Reading a request's body whatever its Content-Type says. The server bounds the time."""

import json
from typing import Any, NoReturn
from wsgiref.types import WSGIEnvironment

from gunicorn.http.errors import ParseException

from durak_service.config import Settings
from durak_service.http import HANG_UP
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
            raise Problem("bad_request", "The body is cut short or wrongly chunked") from None
    if max(len(body), int(length or 0)) > most:
        raise Problem("too_large", f"A body may hold at most {most} bytes")
    if length and len(body) < int(length):
        raise Problem("bad_request", "The body is shorter than its Content-Length")
    environ[HANG_UP], environ[_BODY] = False, body


def raw_body(environ: WSGIEnvironment) -> bytes:
    body: bytes = environ.get(_BODY, b"")
    return body


def parse_json(body: bytes, settings: Settings) -> Any:
    """The body as JSON data. No body means `{}`."""
    try:
        text = body.decode(json.detect_encoding(body))
        data = _DECODER.decode(text) if text.strip() else {}
    except RecursionError:
        _too_deep(settings)
    except json.JSONDecodeError as error:
        detail = f"The body is not JSON: {error.msg} at line {error.lineno}, column {error.colno}"
        # A shell may have eaten the quotes, and nothing else would show it.
        detail += f". It began: {text[:40].encode(errors='replace').decode()}"
        raise Problem("malformed_json", detail) from None
    except UnicodeDecodeError:
        raise Problem("malformed_json", "The body is not UTF-8") from None
    except ValueError:
        raise Problem("malformed_json", "The body holds a number that is far too long") from None
    if text.count("{") + text.count("[") > settings.max_body_depth:
        _check_depth(data, settings)
    return data


def _refuse_constant(name: str) -> NoReturn:
    raise Problem("malformed_json", f"The body is not JSON: {name} is not a JSON value")


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant)


def _check_depth(data: Any, settings: Settings) -> None:
    level = [data]
    for _ in range(settings.max_body_depth):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    if any(isinstance(inner, dict | list) for inner in level):
        _too_deep(settings)


def _too_deep(settings: Settings) -> NoReturn:
    raise Problem("too_large", f"A body may be nested at most {settings.max_body_depth} deep")
