"""A client's connection, which bounds how much of a request is read and for how long."""

from contextlib import suppress
from socket import SHUT_RDWR, SHUT_WR
from socket import socket as PlainSocket
from time import monotonic

import gevent
from gevent.socket import socket

from durak_service.config import Settings
from durak_service.problems import Problem


class ClientSocket(socket):
    __slots__ = (
        "_deadline",
        "_in_head",
        "_left",
        "_quiet",
        "_settings",
        "_started",
        "asks_for_head",
    )

    def __init__(self, accepted: PlainSocket, settings: Settings, quiet: "Quiet") -> None:
        super().__init__(accepted.family, accepted.type, accepted.proto, accepted.detach())
        self._settings = settings
        self._quiet = quiet
        self.await_request(settings.client_timeout)

    def await_request(self, seconds: float) -> None:
        self._in_head, self._started, self.asks_for_head = True, False, False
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
                detail = f"The URL and headers may hold at most {settings.max_header_bytes} bytes"
                raise Problem("too_large", detail, status=431)
            raise Problem("too_large", f"A body may hold at most {settings.max_body_bytes} bytes")
        if self._started:
            # A socket that always has input never yields by itself.
            gevent.sleep(0)
        self.settimeout(max(self._deadline - monotonic(), 0.001))
        try:
            data = self._listen(min(size, self._left), flags)
        except TimeoutError:
            if self._in_head and not self._started:
                return b""
            part = "headers" if self._in_head else "body"
            detail = f"The {part} must arrive within {settings.client_timeout:g} s"
            raise Problem("request_timeout", detail) from None
        finally:
            self.settimeout(settings.client_timeout)
        if self._in_head and not self._started:
            self._deadline = monotonic() + settings.client_timeout
            self.asks_for_head = data.startswith(b"HEAD ")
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
