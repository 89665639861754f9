"""What a feature declares to have work done by `durak worker`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from gevent.event import Event
from gevent.pool import Group
from sqlalchemy import Select

from durak_service.logs import log
from durak_service.problems import Unavailable


@contextmanager
def surviving(job: str, **about: Any) -> Iterator[None]:
    """Log a failure and go on. The lease runs out by itself, and the job is tried again."""
    try:
        yield
    except Unavailable:
        log.warning("job put off: the database is unavailable", job=job, **about)
    except Exception:
        log.exception("job failed", job=job, **about)


class Job(ABC):
    """Each has a loop of its own, so that a slow kind of work delays no other.

    Web processes make one too, to read its `due_times`, so only `run` may start anything.
    """

    def __init__(self, name: str, every: float, due_times: Select[datetime] | None = None) -> None:
        self.name = name
        self.due_times = due_times
        self.in_hand = Group()
        self.stopping = Event()
        self._every = every

    @abstractmethod
    def make_round(self) -> bool | None:
        """Do or start what is due. True means that more is, so the next round follows at once."""

    def run(self) -> None:
        """Return once `stopping` is set and the work in hand is done."""
        while not self.stopping.is_set():
            more = None
            with surviving(self.name):
                more = self.make_round()
            self.stopping.wait(0 if more else self._every)
        self.in_hand.join()


class PeriodicJob(Job):
    """Work with no due time, which is looked for every few seconds."""

    def __init__(self, name: str, do: Callable[[], bool | None], every: float = 2) -> None:
        super().__init__(name, every)
        self._do = do

    def make_round(self) -> bool | None:
        return self._do()
