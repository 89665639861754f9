"""A client's connection, which bounds how much of a request is read and for how long."""

from contextlib import suppress
from socket import SHUT_RDWR, SHUT_WR
from socket import socket as PlainSocket
from time import monotonic

import gevent
from gevent.socket import socket

from durak_engine.messages import say, say_count
from durak_service.config import Settings
from durak_service.http.body import too_large
from durak_service.problems import Problem

_LATE_HEADERS = say("The headers must arrive within {seconds} s")
_LATE_BODY = say("The body must arrive within {seconds} s")


class ClientSocket(socket):
    __slots__ = (
        "_deadline",
        "_in_head",
        "_left",
        "_quiet",
        "_settings",
        "_started",
        "opening",
    )

    def __init__(self, accepted: PlainSocket, settings: Settings, quiet: "Quiet") -> None:
        super().__init__(accepted.family, accepted.type, accepted.proto, accepted.detach())
        self._settings = settings
        self._quiet = quiet
        self.await_request(settings.client_timeout)

    def await_request(self, seconds: float) -> None:
        self._in_head, self._started = True, False
        self.opening = b""
        """How the request began, for one that cannot be parsed."""
        self._left = self._settings.max_header_bytes
        self._deadline = monotonic() + seconds

    def await_body(self) -> None:
        self._in_head = False
        # The framing of a chunked body can dwarf its content.
        self._left = 2 * self._settings.max_body_bytes + 1024
        self._deadline = monotonic() + self._settings.client_timeout
        self.settimeout(self._settings.client_timeout)

    def recv(self, size: int, flags: int = 0) -> bytes:
        settings = self._settings
        if self._left <= 0:
            if self._in_head:
                detail = say_count(
                    "The URL and headers may hold at most {count} byte",
                    "The URL and headers may hold at most {count} bytes",
                    settings.max_header_bytes,
                )
                raise Problem("too_large", detail, status=431)
            raise too_large(settings)
        if self._started:
            # A socket that always has input never yields by itself.
            gevent.sleep(0)
        self.settimeout(max(self._deadline - monotonic(), 0.001))
        try:
            data = self._listen(min(size, self._left), flags)
        except TimeoutError:
            if self._in_head and not self._started:
                return b""
            late = _LATE_HEADERS if self._in_head else _LATE_BODY
            detail = late.fill(seconds=f"{settings.client_timeout:g}")
            raise Problem("request_timeout", detail) from None
        finally:
            self.settimeout(settings.client_timeout)
        if self._in_head and not self._started:
            self._deadline = monotonic() + settings.client_timeout
            self.opening = data[:200]
        self._started = True
        self._left -= len(data)
        return data

    def let_the_reply_arrive(self) -> None:
        """Closing on unread input resets the connection, and the client may lose the reply."""
        with suppress(OSError), gevent.Timeout(2, TimeoutError):
            self.shutdown(SHUT_WR)
            while self._listen(256 * 1024):
                gevent.sleep(0.001)

    def hang_up(self) -> None:
        """End a quiet connection. To whoever reads it, that is the client's own goodbye."""
        del self._quiet[self]
        with suppress(OSError):
            self.shutdown(SHUT_RDWR)

    def _listen(self, size: int, flags: int = 0) -> bytes:
        self._quiet[self] = None
        try:
            return super().recv(size, flags)
        except OSError:
            if self in self._quiet:
                raise
            return b""
        finally:
            self._quiet.pop(self, None)


Quiet = dict[ClientSocket, None]
"""The connections that the server is waiting to hear from, longest first."""
