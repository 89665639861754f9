"""A TCP relay on loopback in front of the tests' Postgres, to break the network on purpose."""

import selectors
import socket
from contextlib import suppress
from threading import Lock, Thread

from psycopg.conninfo import conninfo_to_dict


class Relay:
    def __init__(self, postgres):
        self.frozen = False
        """While true, connections stay open and nothing passes."""
        self.lose_replies_to = None
        """Bytes: the next statement that holds them reaches Postgres, but its reply is lost."""
        self.counted, self._marks = 0, ()
        self._path = postgres.socket_path
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._listener, selectors.EVENT_READ)
        self._peers, self._doomed, self._lock, self._open = {}, set(), Lock(), True
        self._thread = Thread(target=self._run)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._open = False
        self._thread.join()
        self.cut()
        self._listener.close()

    def url_of(self, database_url):
        name = conninfo_to_dict(database_url)["dbname"]
        return f"postgres://durak@127.0.0.1:{self._listener.getsockname()[1]}/{name}"

    def count(self, *marks):
        """From now on, count the statements that hold any of these bytes."""
        self.counted, self._marks = 0, marks

    def cut(self):
        with self._lock:
            while self._peers:
                self._close(next(iter(self._peers)))

    def _run(self):
        with selectors.DefaultSelector() as nothing:
            while self._open:
                for key, _ in (nothing if self.frozen else self._selector).select(0.02):
                    with self._lock:
                        self._serve(key.fileobj)

    def _serve(self, source):
        if source is self._listener:
            client, server = source.accept()[0], socket.socket(socket.AF_UNIX)
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            server.connect(self._path)
            self._peers |= {client: server, server: client}
            for end in (client, server):
                self._selector.register(end, selectors.EVENT_READ)
        elif source in self._peers:
            with suppress(OSError):
                data = source.recv(1 << 20)
                if data and source not in self._doomed:
                    to_postgres = source.family != socket.AF_UNIX
                    self.counted += to_postgres and any(mark in data for mark in self._marks)
                    if self.lose_replies_to and self.lose_replies_to in data:
                        self.lose_replies_to = None
                        self._doomed.add(self._peers[source])
                    self._peers[source].sendall(data)
                    return
            self._close(source)

    def _close(self, source):
        for end in (source, self._peers[source]):
            del self._peers[end]
            self._selector.unregister(end)
            end.close()
