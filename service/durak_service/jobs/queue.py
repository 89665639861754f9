"""A job whose work is claimed row by row, with the rows' owners taking turns."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import Any

import gevent
from gevent.event import Event
from gevent.pool import Pool
from sqlalchemy import select

from durak_service.db.pool import Database
from durak_service.db.query import Query, Row
from durak_service.jobs.job import Job, surviving
from durak_service.jobs.leases import Queue
from durak_service.jobs.turns import Turns


class QueueJob(Job):
    """It looks `every` so often at what is due, so no claim has to step over anyone's backlog."""

    in_hand: Pool

    def __init__(
        self,
        db: Database,
        name: str,
        every: float,
        queue: Queue,
        *,
        width: int,
        share: int,
        claimed: Sequence[Any],
        do: Callable[[Row], bool | None],
    ) -> None:
        """`width` rows are in hand at most, and `share` of one owner's.

        `do` gets the `claimed` columns, of which the key is the first. It returns True if it has
        done one slice, and left the row due for the next.
        """
        super().__init__(name, every, select(queue.key.table.c.due_at).where(queue.among))
        self.in_hand = Pool(width)
        self._db = db
        self._due = Query(queue.due_by_owner())
        self._claim = Query(queue.claiming_keys().returning(*claimed))
        self._do = do
        self._turns = Turns(share)
        self._next_look = 0.0
        self._one_is_done = Event()

    def make_round(self) -> bool:
        self.in_hand.wait_available()
        if self.stopping.is_set():
            return False
        self._one_is_done.clear()
        if monotonic() >= self._next_look:
            self._turns.renew(self._db.read(self._due))
            self._next_look = monotonic() + self._every
        if owners := self._turns.take(self.in_hand.free_count()):
            self._start(owners)
        else:
            left = max(0, self._next_look - monotonic())
            gevent.wait([self._one_is_done, self.stopping], left, count=1)
        return True

    def _start(self, owners: dict[str, str]) -> None:
        try:
            for claim in self._db.write(self._claim, keys=list(owners)):
                self.in_hand.spawn(self._work_on, claim, owners.pop(claim[0]))
        finally:
            # Another worker has these, or they are no longer due.
            for owner in owners.values():
                self._turns.give_back(owner)

    def _work_on(self, claim: Row, owner: str) -> None:
        more = None
        with surviving(self.name, **claim._asdict()):
            more = self._do(claim)
        self._turns.give_back(owner, claim[0] if more else None)
        self._one_is_done.set()
