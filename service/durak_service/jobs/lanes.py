"""Each kind of work has a lane of its own, so that a slow kind delays no other."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import gevent
from gevent.pool import Pool

from durak_service.db.pool import Database
from durak_service.games.due import Claim, claim
from durak_service.games.model import Job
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


def repeat(name: str, seconds: float, chore: Callable[[], None]) -> NoReturn:
    while True:
        with surviving(name):
            chore()
        gevent.sleep(seconds)


class Lane:
    def __init__(self, db: Database, job: Job, width: int, do: Callable[[Claim], None]) -> None:
        self.job = job
        self.running = Pool(width)
        self._db = db
        self._do = do

    def take_due_jobs(self) -> None:
        while True:
            self.running.wait_available()
            room = self.running.free_count()
            claims = claim(self._db, self.job, room)
            for claimed in claims:
                self.running.spawn(self._run, claimed)
            if len(claims) < room:
                return

    def _run(self, claimed: Claim) -> None:
        with surviving(self.job, **claimed._asdict()):
            self._do(claimed)
