"""`durak worker`. Any number may run: each job is done once."""

import os
import signal

import gevent
from gevent.event import Event

from durak_service.config import Settings
from durak_service.logs import log
from durak_service.services import Services

_GRACE_SECONDS = 3


def work(settings: Settings, supervisor: int | None = None) -> None:
    """Work until SIGTERM, or until the process `supervisor` is no longer our parent."""
    stopping = Event()
    for signum in (signal.SIGTERM, signal.SIGINT):
        gevent.signal_handler(signum, stopping.set)

    services = Services(settings)
    loops = [gevent.spawn(job.run, stopping) for job in services.jobs]
    gevent.sleep(0)
    log.info("worker started", pid=os.getpid())
    while not stopping.wait(0.2) and supervisor in (None, os.getppid()):
        pass

    stopping.set()
    gevent.joinall(loops, timeout=_GRACE_SECONDS)
    services.close()
