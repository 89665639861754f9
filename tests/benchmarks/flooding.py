"""A bystander's longest move while one caller floods each operation in turn."""

import asyncio
import os
import re
from collections import Counter
from contextlib import suppress
from statistics import median
from time import perf_counter

from tests.benchmarks.bystander import standing_by
from tests.benchmarks.floods import OPERATIONS, PAGES
from tests.benchmarks.hoard import Hoard
from tests.support.receiver import Receiver

_SETTINGS = {
    "DURAK_RATE_LIMITS": "on",
    # Making the hoard would otherwise take hours, and most floods would be cheap refusals.
    "DURAK_PLAYERS_PER_MINUTE": 1_000_000,
    "DURAK_SIGN_INS_PER_MINUTE": 1_000_000,
    "DURAK_GAMES_PER_MINUTE": 1_000_000,
}


async def _send(port, requests, until, statuses):
    """One connection's requests. The first is always sent, and a download is cut at `until`."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    for each in requests:
        writer.write(each)
        head = await reader.readuntil(b"\r\n\r\n")
        statuses[int(head[9:12])] += 1
        if length := re.search(rb"Content-Length: (\d+)", head):
            await reader.readexactly(int(length[1]))
        elif b"chunked" in head:
            with suppress(TimeoutError):
                await asyncio.wait_for(_read_chunks(reader), max(until - perf_counter(), 0))
        if perf_counter() >= until:
            break
    writer.close()


async def _read_chunks(reader):
    while size := int(await reader.readline(), 16):
        await reader.readexactly(size + 2)
    await reader.readline()


async def floods(stage):
    """`FLOODS="getHint getInbox"` in the environment picks some of them."""
    every = {**PAGES, **OPERATIONS}
    at_once, seconds = stage.size((50, 1.5), (2, 0))
    timeout = {"DURAK_DATABASE_TIMEOUT": stage.size(3, 30)}
    with Receiver() as receiver, stage.server(**_SETTINGS, **timeout) as server:
        hoard = Hoard(stage, server, receiver.url)
        spans = []
        async with standing_by(server) as waits:
            await asyncio.sleep(stage.size(5, 0.1))
            quiet_until = perf_counter()
            for name in os.environ.get("FLOODS", "").split() or every:
                requests, statuses, began = iter(every[name](hoard)), Counter(), perf_counter()
                sending = (server.port, requests, began + seconds, statuses)
                await asyncio.gather(*(_send(*sending) for _ in range(at_once)))
                assert min(statuses) < 300 and 500 not in statuses, (name, statuses)
                spans.append((name, began, perf_counter(), statuses))
        assert server.crashes() == []

    usual = median(wait.ms for wait in waits if wait.ended <= max(quiet_until, waits[0].ended))
    stage.note("the bystander's quiet median", f"{usual:.2f} ms")
    for name, began, ended, statuses in spans:
        during = [ms for end, ms in waits if end >= began and end - ms / 1000 <= ended]
        replies = ", ".join(f"{many} x {status}" for status, many in sorted(statuses.items()))
        detail = f"{len(during)} moves beside {replies}"
        stage.judge(name, max(during, default=0) / usual, 100, detail=detail)
