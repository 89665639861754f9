"""Admit a few at a time, strictly in order of arrival.

gevent's own semaphores and queues let newcomers overtake, which starves the unlucky under load.
"""

from collections import deque

from gevent.event import Event


class Turnstile:
    def __init__(self, places: int) -> None:
        self._free = places
        self._queue: deque[Event] = deque()

    def enter_now(self) -> bool:
        if not self._free:
            return False
        self._free -= 1
        return True

    def queue(self, seconds: float) -> bool:
        """Wait for the next place that is given up, after `enter_now` has failed."""
        turn = Event()
        self._queue.append(turn)
        try:
            turn.wait(seconds)
        except BaseException:
            if turn.is_set():
                self.leave()
            raise
        finally:
            if not turn.is_set():
                self._queue.remove(turn)
        return turn.is_set()

    def leave(self) -> None:
        if self._queue:
            self._queue.popleft().set()
        else:
            self._free += 1
