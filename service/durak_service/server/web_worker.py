"""gunicorn's gevent worker, taught to stop cleanly and to answer bad HTTP with a problem."""

import gc
import os
import socket
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from time import monotonic
from typing import TYPE_CHECKING, Any

import gevent
import orjson
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.http import errors
from gunicorn.http.body import ChunkedReader
from gunicorn.workers.ggevent import GeventWorker

from durak_service.http import HANG_UP
from durak_service.problems import Problem

if TYPE_CHECKING:
    from durak_service.app import DurakApp


# A request already on its way when the server stops is still answered.
_LINGER_SECONDS = 0.2


class WebWorker(GeventWorker):  # type: ignore[misc]
    alive: bool
    _in_flight = 0
    _last_served: socket.socket | None = None

    def load_wsgi(self) -> None:
        super().load_wsgi()
        self._durak: DurakApp = self.app.wsgi()
        self._patience = self._durak.services.settings.client_timeout
        self.wsgi = self._serve
        # What is loaded by now lives for good, and need not be walked by every collection.
        gc.freeze()
        gc.set_threshold(10_000)

    def run(self) -> None:
        (listener,) = self.sockets
        listener.setblocking(True)
        connections = Pool(self.worker_connections)
        server = StreamServer(listener, partial(self.handle, listener), spawn=connections)
        # One at a time, so that the workers share new connections evenly.
        server.max_accept = 1 if self.cfg.workers > 1 else 100
        server.start()
        while self.alive and self.ppid == os.getppid():
            self.tmp.notify()
            gevent.sleep(0.1)

        self.alive = False
        server.close()
        services = self._durak.services
        services.hub.close()
        connections.join(timeout=_LINGER_SECONDS)
        deadline = monotonic() + self.cfg.graceful_timeout
        while self._in_flight and monotonic() < deadline:
            self.tmp.notify()
            gevent.sleep(0.02)
        services.close()

    def handle_quit(self, sig: int, frame: object) -> None:
        self.alive = False

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        self._in_flight += 1
        # A socket that always has input never yields by itself, and would starve all the others.
        if sock is self._last_served:
            gevent.sleep(0)
        self._last_served = sock
        if isinstance(req.body.reader, ChunkedReader):
            _ration(req.unreader, self._durak.services.settings.max_body_bytes)
        sock.settimeout(self._patience)
        try:
            super().handle_request(listener_name, req, sock, addr)
        except OSError:
            # The client has gone, or has stopped reading. This is how gunicorn is told to close.
            raise StopIteration from None
        except StopIteration:
            if getattr(req, "unread", False):
                _let_the_reply_arrive(sock)
            raise
        finally:
            self._in_flight -= 1
            vars(req.unreader).pop("chunk", None)
        sock.settimeout(None)

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        # gunicorn's own handler answers in HTML, and logs the URL with any stream key in it.
        if isinstance(exc, errors.LimitRequestLine | errors.LimitRequestHeaders):
            problem = Problem("too_large", "The URL or the headers are too long")
        elif isinstance(exc, errors.ParseException | OSError):
            problem = Problem("bad_request", f"The request is not valid HTTP: {type(exc).__name__}")
        else:
            self.log.exception("Error handling a request")
            problem = Problem("internal")
        body = orjson.dumps(problem.to_dict())
        head = (
            f"HTTP/1.1 {problem.status} {HTTPStatus(problem.status).phrase}\r\n"
            "Connection: close\r\nContent-Type: application/problem+json\r\n"
            f"Access-Control-Allow-Origin: *\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with suppress(OSError):
            client.settimeout(self._patience)
            client.sendall(head.encode() + body)
            _let_the_reply_arrive(client)

    def _serve(
        self, environ: dict[str, Any], start_response: Callable[..., Any]
    ) -> Iterable[bytes]:
        chunks = self._durak(environ, start_response)
        if environ.get(HANG_UP) or not self.alive:
            response = start_response.__self__  # type: ignore[attr-defined]
            response.force_close()
            response.req.unread = environ.get(HANG_UP)
        return chunks


def _ration(unreader: Any, body_bytes: int) -> None:
    """Bound what a chunked body takes on the wire, where its framing can dwarf its content."""
    receive, left = unreader.chunk, 2 * body_bytes + 1024

    def receive_within_ration(size_hint: int | None = None) -> bytes:
        nonlocal left
        if left < 0:
            raise Problem("too_large", f"A body may hold at most {body_bytes} bytes")
        gevent.sleep(0)
        data: bytes = receive()
        left -= len(data)
        return data

    unreader.chunk = receive_within_ration


def _let_the_reply_arrive(sock: socket.socket) -> None:
    """Closing on unread input resets the connection, and the client may lose the reply with it."""
    with suppress(OSError), gevent.Timeout(2, TimeoutError):
        sock.shutdown(socket.SHUT_WR)
        while sock.recv(256 * 1024):
            gevent.sleep(0.001)
