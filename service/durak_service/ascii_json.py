"""JSON in ASCII, which is read rightly by clients that assume Latin-1 or split lines at U+2028."""

import codecs
import json

import orjson


def as_ascii(data: object) -> bytes:
    text = orjson.dumps(data).decode()
    # Python's own escapes are JSON's, but for Latin-1 and for emoji, and ten times as quick.
    escaped = text.encode("ascii", "backslashreplace")
    if b"\\x" in escaped or b"\\U" in escaped:
        return text.encode("ascii", "durak.escape")
    return escaped


def _escape(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end])[1:-1], error.end


codecs.register_error("durak.escape", _escape)
