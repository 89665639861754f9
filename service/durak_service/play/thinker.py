"""The expert thinks in processes of its own, so that the worker's clocks never wait for it."""

import pickle
import subprocess
import sys
from contextlib import suppress

import gevent

from durak_engine import Action, View
from durak_service.pacing import FairQueue, NoTurn

# A move that waited longer than this would be noticed, and both must fit in the job's lease.
_QUEUE_SECONDS = 1.5
_THINKING_SECONDS = 1.5


class NoAnswer(Exception):
    pass


class Thinkers:
    def __init__(self, count: int) -> None:
        self._count = count
        self._turns = FairQueue(count)
        self._idle: list[subprocess.Popen[bytes]] = []

    def start(self) -> None:
        for _ in range(self._count):
            self._idle.append(_start())

    def think(self, view: View, secret: str, owner: str) -> Action:
        """Owners take turns, so only one who has very many games waits too long."""
        try:
            with self._turns.turn(owner, _QUEUE_SECONDS):
                return self._ask(self._idle.pop(), view, secret)
        except NoTurn:
            raise NoAnswer("the queue is long") from None

    def _ask(self, process: "subprocess.Popen[bytes]", view: View, secret: str) -> Action:
        assert process.stdin and process.stdout
        try:
            with gevent.Timeout(_THINKING_SECONDS, TimeoutError):
                pickle.dump((view, secret), process.stdin)
                process.stdin.flush()
                action: Action = pickle.load(process.stdout)
                return action
        except (OSError, EOFError, pickle.PickleError) as error:
            process.kill()
            with suppress(OSError):
                process.communicate()
            process = _start()
            raise NoAnswer(f"its process failed: {error!r}") from None
        finally:
            self._idle.append(process)


def _start() -> "subprocess.Popen[bytes]":
    command = [sys.executable, "-P", "-m", f"{__package__}.thinking"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0)
