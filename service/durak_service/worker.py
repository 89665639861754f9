"""`durak worker`. Any number may run: each job is done once."""

import os
import signal
from functools import partial
from typing import Any

import gevent
from gevent.event import Event

from durak_service.config import Settings
from durak_service.db.notifications import WEBHOOKS, listen
from durak_service.db.pool import Database
from durak_service.games.writer import Writer
from durak_service.integrations.courier import Courier
from durak_service.jobs.lanes import Lane, repeat
from durak_service.jobs.tidying import keep_house
from durak_service.live.announcer import Announcer
from durak_service.lobby.expiry import expire, play_timeout
from durak_service.logs import log
from durak_service.play.experts import Experts

_GRACE_SECONDS = 3


def work(settings: Settings, supervisor: int | None = None) -> None:
    """Work until SIGTERM, or until the process `supervisor` is no longer our parent."""
    stopping = Event()
    for signum in (signal.SIGTERM, signal.SIGINT):
        gevent.signal_handler(signum, stopping.set)

    db = Database(settings)
    announcer = Announcer(db)
    writer = Writer(db, settings, announcer.announce)
    courier = Courier(db, settings)
    polled_every = {
        Lane(db, "clock", 16, partial(play_timeout, writer)): 0.2,
        Lane(db, "expert", 500, Experts(db, writer, settings).play): 0.1,
        Lane(db, "expiry", 2, partial(expire, db, writer, settings)): 1,
    }
    loops: list[Any] = [
        *(
            gevent.spawn(repeat, lane.job, s, lane.take_due_jobs)
            for lane, s in polled_every.items()
        ),
        gevent.spawn(repeat, "housekeeping", 2, partial(keep_house, db, writer, settings)),
        gevent.spawn(repeat, "webhook", 0, courier.make_round),
        gevent.spawn(listen, settings, WEBHOOKS, courier.hear, lambda _: courier.look_everywhere()),
    ]
    log.info("worker started", pid=os.getpid())
    while not stopping.wait(0.2) and supervisor in (None, os.getppid()):
        pass

    gevent.killall(loops)
    running = [
        job for pool in (courier.running, *(each.running for each in polled_every)) for job in pool
    ]
    gevent.joinall(running, timeout=_GRACE_SECONDS)
    announcer.flush()
    db.close()
