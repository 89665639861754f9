"""A job whose work is claimed row by row, and done many rows at a time."""

from collections.abc import Callable
from datetime import datetime

from gevent.pool import Pool
from sqlalchemy import Select

from durak_service.db.pool import Database
from durak_service.db.query import Query, Row
from durak_service.jobs.job import Job, surviving


class QueueJob(Job):
    in_hand: Pool

    def __init__(
        self,
        db: Database,
        name: str,
        every: float,
        due_times: Select[datetime],
        *,
        width: int,
        claim: Query,
        do: Callable[[Row], None],
    ) -> None:
        super().__init__(name, every, due_times)
        self.in_hand = Pool(width)
        self._db = db
        self._claim = claim
        self._do = do

    def make_round(self) -> bool:
        self.in_hand.wait_available()
        if self.stopping.is_set():
            return False
        room = self.in_hand.free_count()
        claims = self._db.write(self._claim, most=room)
        for claim in claims:
            self.in_hand.spawn(self._work_on, claim)
        return len(claims) == room

    def _work_on(self, claim: Row) -> None:
        with surviving(self.name, **claim._asdict()):
            self._do(claim)
