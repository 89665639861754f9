"""What a finished game takes on disk, and what reading and exporting it cost."""

import asyncio
import re
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from time import perf_counter

from tests.benchmarks.stage import (
    Cost,
    cpu_seconds,
    deal_secretly,
    lay_tables,
    middle,
    ratio,
    share_out,
)
from tests.benchmarks.wire import crowd, request
from tests.support.api import HTTP, reach_third_bout, seat_all
from tests.support.copies import copy_game
from tests.support.processes import sql
from tests.support.receiver import App

_SIZE = """SELECT sum(pg_total_relation_size(name))
           FROM unnest(ARRAY['games', 'events', 'player_games', 'results']) name"""
# People take seconds over a move, and such times pack less well than a benchmark's.
_AS_PEOPLE_PLAY = """
    UPDATE events SET at = at + taken * interval '1 s'
    FROM (SELECT game_id, last_seq,
                 sum(1 + 14 * random()) OVER (PARTITION BY game_id ORDER BY last_seq) AS taken
          FROM events) slower
    WHERE (events.game_id, events.last_seq) = (slower.game_id, slower.last_seq)
"""


async def _play(server, games):
    tables = await deal_secretly(server, games, clock={"seconds_per_move": 3600})
    await crowd(server.port, share_out(tables, min(games, 16)))
    return tables


async def pack_all(server):
    url = server.database_url
    sql(url, "UPDATE games SET unpacked_since = unpacked_since - interval '1 day' WHERE NOT packed")
    while sql(url, "SELECT 1 FROM games WHERE NOT packed LIMIT 1"):
        await asyncio.sleep(0.2)


async def packing(stage):
    """Games are played, packed and vacuumed in batches, as they would be day after day."""
    games, batches = stage.size((250, 8), (2, 2))
    with stage.server() as server:
        url, sizes = server.database_url, []
        for _ in range(batches):
            packed = await _play(server, games)
            sql(url, _AS_PEOPLE_PLAY)
            await pack_all(server)
            sql(url, "VACUUM ANALYZE")
            sizes.append(int(sql(url, _SIZE)[0][0]))
        # The first batches also make the room that unpacked games take, which later ones use again.
        warm = batches // 2 - 1
        growth = (sizes[-1] - sizes[warm]) / (batches - 1 - warm) / games
        stage.judge("What the disk grows by for each packed game", growth, 3000, "B")
        sql(url, "VACUUM FULL")
        ((whole,),), ((pack,),) = sql(url, _SIZE), sql(url, "SELECT avg(length(pack)) FROM games")
        stage.judge(
            "The same after VACUUM FULL",
            whole / batches / games,
            3000,
            "B",
            f"its pack is {pack:.0f}",
        )

        def reading(tables):
            reads = [request("GET", f"/v1/games/{each.id}/events") for each in tables]
            return partial(stage.measure, server, [reads] * stage.size(4, 1))

        loose, tight = await stage.compare(reading(await _play(server, games)), reading(packed))
    detail = f"{middle(tight).cpu:.2f} ms against {middle(loose).cpu:.2f} ms"
    stage.judge("CPU of a packed game's events / unpacked", ratio(tight, loose), 1.5, detail=detail)


async def export(stage):
    """Each size has a server and a database of its own. The games are packed copies of one."""
    few, many = stage.size((1000, 10_000), (2, 4))
    with ExitStack() as stack:
        servers, runs = [stack.enter_context(stage.server()) for _ in range(2)], []
        for server, count in zip(servers, (few, many), strict=True):
            (table,) = await lay_tables(server.port, 1)
            await crowd(server.port, share_out([table], 1))
            await pack_all(server)
            copy_game(server.database_url, table.id, count - 1)
            sql(server.database_url, "VACUUM ANALYZE")
            runs.append(partial(_download, stage, server, table.tokens[0], count))
        small, large = await stage.compare(*runs, rounds=stage.size(3, 1))
        least, most = (peak_memory(*each.web_workers()) for each in servers)
    title = f"exporting {many:,} games / {few:,}"
    stage.judge(
        f"Peak memory {title}", most / least, 1.1, detail=f"{most:.1f} MB against {least:.1f} MB"
    )
    detail = f"{middle(large).cpu / many:.2f} ms a game, {middle(large).per_second:.0f} a second"
    stage.judge(f"CPU of {title}", ratio(large, small), 11, detail=detail)


async def filters(stage):
    """The worst case is a filter that nothing fits. The games are copies of one between members."""
    few, many = stage.size((10_000, 1_000_000), (2, 4))
    with ExitStack() as stack:
        apps = []
        for count in (few, many):
            server = stack.enter_context(stage.server("--no-worker"))
            players = [*map((app := App(server)).player, "ab")]
            game = players[0].do(reach_third_bout(seat_all(players), players), "resign")
            sql(server.database_url, "DELETE FROM events")
            copy_game(server.database_url, game["id"], count - 1)
            sql(server.database_url, "VACUUM ANALYZE")
            apps.append((server, app))
        path, pages = "/v1/app/games?deck_size=24", stage.size(50, 1)
        runs = (
            partial(stage.measure, server, [[request("GET", path, app.token)] * pages])
            for server, app in apps
        )
        small, large = await stage.compare(*runs)
        title = f"CPU of a filtered page with {many:,} games / {few:,}"
        stage.judge(title, ratio(large, small), 1.25, detail=f"{middle(large).cpu:.2f} ms")
        for name, caller, path in [
            ("filtered stats", players[0], f"/v1/me/stats?opponent={players[1].id}"),
            ("an app's leaderboard", app, "/v1/app/leaderboard?rated=false"),
            ("an export that nothing fits", app, "/v1/app/export?rated=true"),
        ]:
            began = perf_counter()
            assert caller.send("GET", path).is_success
            stage.judge(f"Time of {name}, of {many:,} games", perf_counter() - began, 60, "s")


async def _download(stage, server, token, count):
    def spent():
        return cpu_seconds(server.web_workers()), cpu_seconds(stage.postgres.processes())

    before, began = spent(), perf_counter()
    headers = {"Authorization": f"Bearer {token}"}
    with HTTP.stream("GET", f"{server.url}/v1/me/export", headers=headers) as reply:
        assert sum(chunk.count(b"\n") for chunk in reply.iter_raw()) == count
    each = (1000 * (b - a) for a, b in zip(before, spent(), strict=True))
    return Cost(*each, count / (perf_counter() - began), 0, 0)


def peak_memory(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024
