"""A player who minds their own game, in a process of their own so that no load delays them."""

import asyncio
from contextlib import asynccontextmanager, suppress
from multiprocessing import get_context
from time import perf_counter
from typing import NamedTuple

from tests.benchmarks.stage import lay_tables
from tests.benchmarks.wire import SOURCE, converse


class Wait(NamedTuple):
    ended: float
    """By `perf_counter`, which all processes share."""
    ms: float


class _Enough(Exception):
    pass


async def _play(port, pipe):
    # Or its sign-ups would take turns with the greedy client's requests.
    SOURCE.set(("127.0.0.2", 0))
    waits = []

    async def note(exchange):
        waits.append(Wait(perf_counter(), 1000 * exchange.seconds))
        if len(waits) == 1:
            pipe.send("playing")
        if pipe.poll():
            raise _Enough
        await asyncio.sleep(0.005)

    with suppress(_Enough):
        while True:
            began = perf_counter()
            (table,) = await lay_tables(port, 1)
            # Its few requests count as one, so that no stall can hide between two games.
            if waits:
                waits.append(Wait(perf_counter(), 1000 * (perf_counter() - began)))
            await converse(port, table.moves(), after_each=note)
    pipe.send(waits)


def _run(port, pipe):
    asyncio.run(_play(port, pipe))


@asynccontextmanager
async def standing_by(server):
    """Yield a list that afterwards holds each move's `Wait`. Any failure ends the run."""
    context, waits = get_context("spawn"), []
    ours, theirs = context.Pipe()
    process = context.Process(target=_run, args=(server.port, theirs), daemon=True)
    process.start()
    theirs.close()
    await asyncio.to_thread(ours.recv)
    yield waits
    ours.send("enough")
    waits += await asyncio.to_thread(ours.recv)
    process.join()
