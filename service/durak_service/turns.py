"""One caller has only a few requests at work at once, so that no route can crowd others out.

A request that needs only the CPU never overlaps with another, so counting them is not enough.
While a caller has more to come, each request is followed by a rest as long as it took.
"""

from contextlib import nullcontext
from contextvars import ContextVar
from time import monotonic

import gevent

from durak_engine.messages import say
from durak_service.db.pool import let_go
from durak_service.metrics import WAITING_FOR_A_TURN
from durak_service.pacing import FairQueue, NoTurn
from durak_service.problems import Unavailable

AT_WORK_AT_ONCE = 3
LONGEST_WAIT_SECONDS = 30
# A request that took longer than this was mostly waiting, for a lock or for Postgres.
_LONGEST_REST_SECONDS = 0.5


class _Backlog:
    """A caller's requests that are at work or wait to be."""

    __slots__ = ("count", "places", "rest_until")

    def __init__(self) -> None:
        self.count = 0
        self.places = FairQueue(AT_WORK_AT_ONCE)
        self.rest_until = 0.0


_BACKLOGS: dict[str, _Backlog] = {}
_TURN: ContextVar[tuple[str, float] | None] = ContextVar("turn", default=None)


def take_turn(caller: str, route: str) -> bool:
    """Say whether it had to wait. Routes take turns too, so a move passes a crowd of hints."""
    backlog = _BACKLOGS.get(caller) or _BACKLOGS.setdefault(caller, _Backlog())
    if waits := backlog.places.is_full or backlog.rest_until > monotonic():
        let_go()
    backlog.count += 1
    try:
        with WAITING_FOR_A_TURN.track_inprogress() if waits else nullcontext():
            backlog.places.enter(route, LONGEST_WAIT_SECONDS)
            while (rest := backlog.rest_until - monotonic()) > 0:
                gevent.sleep(rest)
    except NoTurn:
        _forget(caller)
        raise Unavailable(say("You have too many requests under way. Try again shortly")) from None
    _TURN.set((caller, monotonic()))
    return waits


def end_turn() -> None:
    """When the request is answered, or is about to sleep until there is news."""
    if turn := _TURN.get():
        _TURN.set(None)
        caller, began = turn
        backlog, now = _BACKLOGS[caller], monotonic()
        backlog.rest_until = max(backlog.rest_until, now + min(now - began, _LONGEST_REST_SECONDS))
        # Only once the reply is sent and those that came with it have queued, however quick it was.
        gevent.get_hub().loop.run_callback(_give_back, caller)


def _give_back(caller: str) -> None:
    _BACKLOGS[caller].places.leave()
    _forget(caller)


def _forget(caller: str) -> None:
    backlog = _BACKLOGS[caller]
    backlog.count -= 1
    if not backlog.count:
        del _BACKLOGS[caller]
