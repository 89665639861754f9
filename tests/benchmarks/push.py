"""How soon news arrives, and what waiting for it costs."""

import asyncio
import json
import re
import resource
import time
from contextlib import contextmanager, suppress
from functools import partial
from statistics import median

from tests.benchmarks.stage import lay_tables, middle, play_games, ratio
from tests.benchmarks.wire import Stream, converse
from tests.support.processes import sql
from tests.support.receiver import App


async def delays(server, tables, arrival_of):
    """Play one move at a time. Return the median request, and the median delay of its news.

    The delay runs from the time of the move's read in Postgres, a little before its commit.
    """
    requests, found = [], []
    for table in tables:
        arrivals = {}

        async def heard(exchange):
            version = json.loads(exchange.body)["version"]
            async with asyncio.timeout(30):
                while not (arrival := arrival_of(table.id, version)):  # noqa: B023
                    await asyncio.sleep(0.002)
            arrivals[version] = arrival  # noqa: B023

        requests += await converse(server.port, table.moves(), after_each=heard)
        times = "SELECT last_seq, extract(epoch FROM at)::float FROM events WHERE game_id = %s"
        written = dict(sql(server.database_url, times, table.id))
        found += [arrival - written[version] for version, arrival in arrivals.items()]
    return 1000 * median(each.seconds for each in requests), 1000 * median(found)


async def streams(stage):
    """From a move on one instance to a stream on another."""
    with (
        stage.server() as server,
        stage.server("--no-worker", DATABASE_URL=server.database_url) as far,
    ):
        tables = await lay_tables(server.port, stage.size(10, 1))
        watching = {table.id: await Stream.open(far.port, table.stream_urls[0]) for table in tables}
        own, delay = await delays(server, tables, lambda id, v: watching[id].arrivals.get(v))
    detail = f"{delay:.2f} ms against {own:.2f} ms"
    stage.judge("Delay to another instance's stream / the request", delay / own, 2, detail=detail)


async def idle(stage):
    await hold_idle_streams(stage)


async def hold_idle_streams(stage, extras=""):
    """10,000 idle streams, each a seat's, of 10,000 players in 5,000 games."""
    count = stage.size(10_000, 20)
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with stage.server("--no-worker") as server, stage.server("--no-worker") as empty:
        tables = await lay_tables(server.port, count // 2)
        urls = [url + extras for table in tables for url in table.stream_urls]
        (worker,) = server.web_workers()
        before, held = worker.memory_info().rss, []
        for at in range(0, count, 50):
            held += await asyncio.gather(*(Stream.open(server.port, u) for u in urls[at : at + 50]))
        # Long enough to take in several sweeps and a round of heartbeats.
        games = stage.size(12, 1)
        quiet, crowded = await stage.compare(
            *(partial(play_games, stage, each, games, 1) for each in (empty, server))
        )
        each = (worker.memory_info().rss - before) / count / 1000
        assert not any(stream.closed.is_set() for stream in held), "a stream was dropped"
        for stream in held:
            stream.close()
    stage.judge(f"Memory of each of {count:,} idle streams", each, 40, unit="KB")
    stage.judge("An action's median beside them / with none", ratio(crowded, quiet, "p50"), 1.25)
    stage.note("with none", middle(quiet))
    stage.note("beside them", middle(crowded))


async def webhooks(stage):
    """The delay to a healthy receiver, and what apps cost a game with none of their players."""
    arrivals = {}

    async def receive(reader, writer):
        with suppress(asyncio.IncompleteReadError, asyncio.CancelledError, ConnectionError):
            while head := await reader.readuntil(b"\r\n\r\n"):
                await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))
                sent_id = re.search(r"webhook-id: (\S+)", head.decode())[1]
                game_id, _, version, *_ = sent_id.split("_")
                arrivals[game_id, int(version)] = time.time()
                writer.write(b"HTTP/1.1 204 No Content\r\n\r\n")

    receiver = await asyncio.start_server(receive, "127.0.0.1", 0)
    address = f"http://127.0.0.1:{receiver.sockets[0].getsockname()[1]}/"
    with stage.server() as server:
        app = App(server, address)
        for name in "ab":
            app.player(name)
        tokens = [app.post(f"/v1/app/players/{name}/token")["token"] for name in "ab"]
        tables = await lay_tables(server.port, stage.size(10, 1), tokens)
        own, delay = await delays(server, tables, lambda *key: arrivals.get(key))

    @contextmanager
    def with_and_without_an_app():
        with stage.server() as server, stage.server() as appless:
            App(server, address).player("a")
            yield server, appless
            assert sql(server.database_url, "SELECT 1 FROM webhook_cursors") == []

    play = partial(play_games, games=stage.size(8, 1), clients=stage.size(8, 1))
    starts = await stage.over_restarts(with_and_without_an_app, play, rounds=4)
    receiver.close()
    detail = f"{delay:.2f} ms against {own:.2f} ms"
    stage.judge("Delay to a webhook / the request", delay / own, 10, detail=detail)
    stage.judge_restarts("CPU of a plain game's action beside an app / with none", starts, 1.05)
