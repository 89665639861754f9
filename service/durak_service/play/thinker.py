"""The expert thinks in processes of its own, so that the worker's clocks never wait for it."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress

import gevent
from gevent.queue import Empty, LifoQueue

from durak_engine import Action, View
from durak_engine.bots import BOTS, choose

# A move that waited longer than this would be noticed, and both must fit in the job's lease.
_QUEUE_SECONDS = 1.5
_THINKING_SECONDS = 1.5


class NoAnswer(Exception):
    pass


class Thinkers:
    def __init__(self, count: int) -> None:
        self._count = count
        self._idle: LifoQueue[subprocess.Popen[bytes]] = LifoQueue()

    def start(self) -> None:
        for _ in range(self._count):
            self._idle.put(_start())

    def think(self, view: View, secret: str) -> Action:
        try:
            process = self._idle.get(timeout=_QUEUE_SECONDS)
        except Empty:
            raise NoAnswer("the queue is long") from None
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
            self._idle.put(process)


def _start() -> "subprocess.Popen[bytes]":
    command = [sys.executable, "-P", "-m", __name__]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0)


def _serve() -> None:
    """Answer until the worker closes the pipe, which it also does by dying."""
    os.nice(5)
    with suppress(EOFError, BrokenPipeError):
        while True:
            view, secret = pickle.load(sys.stdin.buffer)
            pickle.dump(choose(BOTS["expert"], view, secret), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
