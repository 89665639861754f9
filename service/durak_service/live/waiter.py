"""One request that sleeps until there is news, holding no database connection."""

import socket
from typing import NamedTuple

from gevent import get_hub
from gevent.event import Event

from durak_service.players.callers import Player


class Client(NamedTuple):
    owner: str
    """Whose allowance of open waits this one counts against: a player, an app or an address."""
    player: Player | None
    connection: socket.socket | None


class Waiter:
    __slots__ = ("_hang_up", "_woken", "client", "ended")

    def __init__(self, client: Client) -> None:
        self.client = client
        self.ended = False
        self._woken = Event()
        self._hang_up = None
        if client.connection:
            self._hang_up = get_hub().loop.io(client.connection.fileno(), 1)
            # A waiting client has nothing to say: if its socket stirs, it has gone or moved on.
            self._hang_up.start(self.end)

    def sleep(self, seconds: float) -> None:
        self._woken.wait(seconds)
        self._woken.clear()

    def wake(self) -> None:
        self._woken.set()

    def end(self) -> None:
        self.ended = True
        if self._hang_up:
            self._hang_up.stop()
            self._hang_up.close()
            self._hang_up = None
        self.wake()
