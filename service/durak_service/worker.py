"""`durak worker`. Any number may run: each job is done once."""

import os
import signal

import gevent
from gevent.event import Event

from durak_service.config import Fatal, Settings
from durak_service.logs import log
from durak_service.services import Services

_GRACE_SECONDS = 3


def work(settings: Settings, supervisor: int | None = None) -> None:
    """Work until SIGTERM, or until the process `supervisor` is no longer our parent."""
    told_to_stop = Event()
    for signum in (signal.SIGTERM, signal.SIGINT):
        gevent.signal_handler(signum, told_to_stop.set)

    services = Services(settings)
    loops = {job.name: gevent.spawn(job.run) for job in services.jobs}
    gevent.sleep(0)
    log.info("worker started", pid=os.getpid())
    dead: list[str] = []
    while not (dead or told_to_stop.wait(0.2)) and supervisor in (None, os.getppid()):
        dead = [name for name, loop in loops.items() if loop.dead]

    for job in services.jobs:
        job.stopping.set()
    gevent.joinall(list(loops.values()), timeout=_GRACE_SECONDS)
    services.close()
    if dead:
        raise Fatal(f"The loop of the job {dead[0]} has died, so the worker must be started again")
