"""Locks by name, held to the end of a transaction."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from gevent.lock import Semaphore
from sqlalchemy import Text, bindparam, func, select

from durak_engine.messages import say
from durak_service.db.query import Query
from durak_service.problems import Unavailable

TAKE_LOCK = Query(
    select(func.pg_advisory_xact_lock(func.hashtextextended(bindparam("name", type_=Text), 0)))
)


class Queues:
    """Where a crowd that wants one lock waits, so that only two of it hold a connection."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._queues: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()

    @contextmanager
    def at_the_front(self, name: str, before_waiting: Callable[[], None]) -> Iterator[None]:
        queue = self._queues.setdefault(name, Semaphore(2))
        if queue.locked():
            before_waiting()
        if not queue.acquire(timeout=self._patience):
            raise Unavailable(say("Too many such requests have come at once. Try again shortly"))
        try:
            yield
        finally:
            queue.release()
