"""A long reply of JSON lines, which cannot pass for whole if it is cut.

Over HTTP/1.0, which a proxy may speak, a reply simply ends when its connection does. So the body
itself shows a cut: until the last line has gone, whatever has been sent ends in a broken line.
"""

import socket
import struct
from collections.abc import Iterator
from itertools import chain

from flask import Response, request

from durak_service.http.replies import streamed
from durak_service.logs import log
from durak_service.problems import Problem

# Left to grow, the kernel's buffer would make a slow reader look like one that has stopped.
_SEND_BUFFER_BYTES = 128 * 1024


def download(
    objects: Iterator[bytes], kind: str, connection: socket.socket | None, seconds: float
) -> Response:
    """A failure before the first of these JSON objects is an ordinary refusal."""
    first = next(objects, None)
    if first is None:
        return streamed(iter(()), kind, direct_passthrough=False)
    if connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
        connection.settimeout(seconds)
    unframed = connection if request.environ["SERVER_PROTOCOL"] == "HTTP/1.0" else None
    return streamed(_lines(chain([first], objects), unframed), kind, direct_passthrough=False)


def _lines(objects: Iterator[bytes], unframed: socket.socket | None) -> Iterator[bytes]:
    # A timeout or a kill can stop a write at any byte, even at the end of a line.
    _reset_on_close(unframed, True)
    held_back = b""
    try:
        for each in objects:
            yield held_back + each[:-1]
            held_back = b"}\n"
    except Exception as error:
        code = error.code if isinstance(error, Problem) else "internal"
        # With no line break, so that the last complete line is still one to resume from.
        yield held_back + b'{"cut_short": "%b"' % code.encode()
        _reset_on_close(unframed, False)
        if not isinstance(error, Problem):
            raise
        log.warning("export cut short", code=code)
        # The server hangs up on this, and sends no last chunk.
        raise ConnectionAbortedError from None
    yield held_back
    _reset_on_close(unframed, False)


def _reset_on_close(connection: socket.socket | None, reset: bool) -> None:
    if connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", reset, 0))
