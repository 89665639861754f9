"""JSON in ASCII, which is read rightly by clients that assume Latin-1 or split lines at U+2028."""

import codecs
import json

import orjson


def as_ascii(data: object) -> bytes:
    return orjson.dumps(data).decode().encode("ascii", "durak.escape")


def _escape(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end])[1:-1], error.end


codecs.register_error("durak.escape", _escape)
