"""One process serves everybody, so long work goes in slices, takes turns, and is done once."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import gevent
from gevent.event import AsyncResult, Event

from durak_service.db.pool import let_go

T = TypeVar("T")


class NoTurn(Exception):
    pass


class FairQueue:
    """A few places, which go to owners in turn however many requests each has queued."""

    def __init__(self, places: int) -> None:
        self._free = places
        self._queues: dict[str, deque[Event]] = {}

    @property
    def is_full(self) -> bool:
        return not self._free

    @contextmanager
    def turn(self, owner: str, seconds: float | None = None) -> Iterator[None]:
        self.enter(owner, seconds)
        try:
            yield
        finally:
            self.leave()

    def enter(self, owner: str, seconds: float | None) -> None:
        if self._free:
            self._free -= 1
            return
        mine = Event()
        self._queues.setdefault(owner, deque()).append(mine)
        try:
            mine.wait(seconds)
            if not mine.is_set():
                raise NoTurn
        except BaseException:
            if mine.is_set():
                self.leave()
            else:
                self._queues[owner].remove(mine)
                if not self._queues[owner]:
                    del self._queues[owner]
            raise

    def leave(self) -> None:
        if not self._queues:
            self._free += 1
            return
        queue = self._queues.pop(owner := next(iter(self._queues)))
        queue.popleft().set()
        if queue:
            self._queues[owner] = queue


_SLICES = FairQueue(1)
_UNDER_WAY: dict[Hashable, "AsyncResult[Any]"] = {}


def give_way(owner: str) -> None:
    """Call it between slices. All that is ready runs, and at most one slice of any long work."""
    let_go()
    with _SLICES.turn(owner):
        # With no time at all, gevent would come back without looking for input.
        gevent.sleep(0.0005)


def paced(items: Iterable[T], owner: str, per_slice: int = 20) -> Iterator[T]:
    for count, item in enumerate(items):
        if count and not count % per_slice:
            give_way(owner)
        yield item


def shared(key: Hashable, owner: str, work: Callable[[], T]) -> T:
    """All who ask while `work` is under way get its result, so `key` must settle that wholly."""
    if (under_way := _UNDER_WAY.get(key)) is not None:
        let_go()
        under_way.wait()
        give_way(owner)
        return cast(T, under_way.get())
    under_way = _UNDER_WAY[key] = AsyncResult()
    try:
        under_way.set(result := work())
        return result
    except BaseException as error:
        under_way.set_exception(error)
        raise
    finally:
        del _UNDER_WAY[key]
