"""Large tournaments, long queues and long lists, and what they cost everybody else."""

import asyncio
import json
from contextlib import ExitStack
from datetime import datetime
from functools import partial
from itertools import pairwise
from statistics import median
from time import perf_counter

from durak_service.ids import new_id
from tests.benchmarks.stage import cpu_seconds, middle, ratio
from tests.benchmarks.thinking import lateness
from tests.benchmarks.wire import converse, crowd, fetch_all, request
from tests.support.processes import sql
from tests.support.tournaments import add_public_tournaments, add_tournament

_IN_PLAY = "SELECT coalesce(sum(games_in_play), 0) FROM tournaments"
_PAUSE = "UPDATE entrants SET paused = true WHERE tournament_id = ANY(%s)"
_OVERDUE = "SELECT count(*) FROM games WHERE job = 'clock' AND due_at < now()"
_TIME_UP = """UPDATE games SET turn_since = now() - interval '300 s', due_at = now()
              WHERE id IN (SELECT game_id FROM entrants WHERE tournament_id = ANY(%s))"""
_BOTS = """
    WITH made AS (
        INSERT INTO players (id, name, is_bot)
        SELECT translate(left(md5(n::text), 24), '0189', 'wxyz'), 'Bot ' || n, true
        FROM generate_series(1, %s::int) n RETURNING id, created_at)
    INSERT INTO online_bots SELECT id, now() + interval '1 hour', '', created_at FROM made"""


def _one(server, statement, *values):
    return sql(server.database_url, statement, *values)[0][0]


async def _until(condition):
    while not await asyncio.to_thread(condition):
        await asyncio.sleep(0.2)


async def _sign_up(server, count, **body):
    return await fetch_all(server.port, [request("POST", "/v1/players", body=body)] * count)


async def _seating_delay(server):
    """From the start of a tournament for two until they are seated."""
    cup = await asyncio.to_thread(add_tournament, server.database_url, new_id(), entrants=2)
    delay = """SELECT extract(epoch FROM min(g.created_at - starts_at))::float
               FROM tournament_games g, tournaments WHERE tournament_id = id AND id = %s"""
    await _until(lambda: _one(server, delay, cup))
    return _one(server, delay, cup)


async def _repeat(measure, task):
    """Its results for as long as the task runs."""
    results = [await measure()]
    while not task.done():
        results.append(await measure())
    return results


async def seating(stage):
    """Ten tournaments with the same entrants are seated at once, and then all time out at once."""
    entrants = stage.size(1000, 4)
    with stage.server() as server:
        (player,) = await _sign_up(server, 1)
        measures = partial(_seating_delay, server), partial(lateness, server.port, player["token"])
        quiet = [median([await each() for _ in range(stage.size(5, 1))]) for each in measures]
        cups = [add_tournament(server.database_url, new_id(), entrants) for _ in range(10)]

        def in_play():
            return _one(server, f"{_IN_PLAY} WHERE id = ANY(%s)", cups)

        async def load():
            await _until(lambda: in_play() == 10 * entrants // 2)
            # With nobody seated again, the timeouts come to an end.
            for statement in (_PAUSE, _TIME_UP):
                await asyncio.to_thread(sql, server.database_url, statement, cups)
            await _until(lambda: not _one(server, _OVERDUE))

        loading = asyncio.create_task(load())
        busy = await asyncio.gather(*(_repeat(each, loading) for each in measures))
        await loading
    for name, usual, delays in zip(("seating", "timeout"), quiet, busy, strict=True):
        detail = f"{max(delays) / usual:.1f} times the quiet median, of {len(delays)}"
        title = f"The latest {name} beside ten tournaments of {entrants:,}"
        stage.judge(title, max(delays), 2, "s", detail)


async def sleeping(stage):
    """Each has a game in play and one entrant left over."""
    count, seconds = stage.size((1010, 10), (3, 0.5))
    with stage.server() as server:

        async def share_of_a_core():
            def spent():
                return cpu_seconds([server.job_worker(), *stage.postgres.processes()])

            before = spent()
            await asyncio.sleep(seconds)
            return max(spent() - before, 0.01) / seconds

        await share_of_a_core()
        none = await share_of_a_core()
        for _ in range(count):
            add_tournament(server.database_url, new_id(), entrants=3)
        await _until(lambda: _one(server, _IN_PLAY) == count)
        sql(server.database_url, "VACUUM ANALYZE")
        many = await share_of_a_core()
    detail = f"{many:.1%} of a core against {none:.1%}"
    stage.judge(f"CPU with {count:,} idle tournaments / none", many / none, 1.5, detail=detail)


async def waiters(stage):
    """All the entrants wait, and the only game ends. Each asks again when it has had its reply."""
    few, many = stage.size((100, 1000), (3, 6))
    with stage.server() as server:
        tokens = [player["token"] for player in await _sign_up(server, many)]
        small, large = [await _a_game_ends(stage, server, tokens[:n]) for n in (few, many)]
    (cpu, plain, delay), (least, _, soonest) = large, small
    detail = f"{cpu * many / 1000:.2f} s in all"
    stage.judge(f"CPU for each waiter among {many:,} / {few}", cpu / least, 1.5, detail=detail)
    stage.judge(
        "CPU for each waiter / GET /v1/me",
        cpu / plain,
        2,
        detail=f"{cpu:.2f} ms against {plain:.2f} ms",
    )
    detail = f"{delay / soonest:.1f} times that among {few}"
    stage.judge(f"Delay of a player's own news among {many:,}", delay, 0.5, "s", detail)


async def _a_game_ends(stage, server, tokens):
    """Milliseconds of CPU for each waiter and for a small read, and the delay of its own news."""
    port, url = server.port, server.database_url
    cup = add_tournament(url, new_id())
    path, read = f"/v1/tournaments/{cup}", partial(fetch_all, port)
    await read([request("POST", f"{path}/join", token) for token in tokens[:2]])
    await _until(lambda: _one(server, f"{_IN_PLAY} WHERE id = %s", cup))
    # Nobody else is seated, so the game's end is the only change.
    sql(url, "UPDATE tournaments SET seat_count = 10000 WHERE id = %s", cup)
    await read([request("POST", f"{path}/join", token) for token in tokens[2:]])
    plain = await stage.measure(
        server, [[request("GET", "/v1/me", tokens[0])] * stage.size(500, 2)]
    )
    (now,) = await read([request("GET", path, tokens[0])])
    answered = {}

    async def wait(token):
        async def note(_):
            answered.setdefault(token, perf_counter())

        asked = (f"{path}?after={now['version'] + n}&wait=50" for n in (0, 1))
        await converse(port, [request("GET", each, token) for each in asked], after_each=note)

    async def all_wait():
        metrics = request("GET", "/metrics", "metrics")
        while (
            b"durak_open_waits %d.0" % len(tokens) not in (await converse(port, [metrics]))[0].body
        ):
            await asyncio.sleep(0.2)

    waiting = asyncio.gather(*map(wait, tokens))
    await all_wait()
    measured = [*server.processes(), *stage.postgres.processes()]
    before, began = cpu_seconds(measured), perf_counter()
    await read([request("POST", f"/v1/games/{now['you']['game_id']}/resign", tokens[0])])
    await _until(lambda: len(answered) == len(tokens))
    await all_wait()
    cpu = max(cpu_seconds(measured) - before, 0.01)
    sql(url, "UPDATE tournaments SET ends_at = now(), due_at = now() WHERE id = %s", cup)
    await waiting
    return 1000 * cpu / len(tokens), max(plain.cpu, 0.01), answered[tokens[1]] - began


_AGAINST_A_MASTER = {"rated": True, "seats": [{"type": "me"}, {"type": "bot", "level": "master"}]}


def _move(game, token, query=""):
    path = f"/v1/games/{game['id']}/actions{query}"
    return request("POST", path, token, game["you"]["legal_moves"][0])


async def _masters_delay(port, token, moves):
    """The median of the seconds that the master takes over a move."""
    delays = []
    while len(delays) < moves:
        (game,) = await fetch_all(port, [request("POST", "/v1/games", token, _AGAINST_A_MASTER)])
        while game["status"] == "playing" and len(delays) < moves:
            news = request(
                "GET", f"/v1/games/{game['id']}/events?after={game['version']}&wait=50", token
            )
            asked = _move(game, token, "?wait=50") if game["you"]["to_act"] else news
            (game,) = await fetch_all(port, [asked])
            times = sorted({datetime.fromisoformat(event["at"]) for event in game["events"]})
            delays += [(later - first).total_seconds() for first, later in pairwise(times)]
    return median(delays)


async def masters(stage):
    games, moves = stage.size((1000, 30), (4, 2))
    with stage.server() as server:
        greedy, modest = (each["token"] for each in await _sign_up(server, 2, is_bot=True))
        port, owed = server.port, "SELECT count(*) FROM games WHERE job = 'expert'"
        quiet = await _masters_delay(port, modest, moves)
        await fetch_all(
            port, [request("POST", "/v1/games", greedy, _AGAINST_A_MASTER) for _ in range(games)]
        )

        async def answer():
            inbox = request("GET", "/v1/me/inbox?wait=1", greedy)
            turns = json.loads((await converse(port, [inbox]))[0].body)["turns"]
            await crowd(port, [[_move(game, greedy) for game in turns]], refusals=[409])
            return _one(server, owed)

        while await answer() < stage.size(0.7 * games, 0):
            pass
        measuring = asyncio.create_task(_masters_delay(port, modest, moves))
        backlog = median(await _repeat(answer, measuring))
        busy = await measuring
    detail = f"{busy:.2f} s against {quiet:.2f} s, with {backlog:.0f} moves owed"
    title = f"A master's move beside one bot's {games:,} games / alone"
    stage.judge(title, busy / quiet, 1.5, detail=detail)


async def pages(stage):
    sizes = stage.size(((100, 100), (100_000, 10_000)), ((25, 25), (50, 50)))
    with ExitStack() as stack:
        servers = [stack.enter_context(stage.server()) for _ in sizes]
        for server, (tournaments, bots) in zip(servers, sizes, strict=True):
            kept, gone = await _sign_up(server, 2)
            for creator in (kept, gone):
                add_public_tournaments(server.database_url, creator["id"], tournaments)
            await fetch_all(server.port, [request("DELETE", "/v1/me", gone["token"])])
            sql(server.database_url, _BOTS, bots)
            await _until(lambda server=server: not _one(server, "SELECT count(*) FROM cleanups"))
            sql(server.database_url, "VACUUM ANALYZE")
        for name, few, many in zip(("tournaments", "bots"), *sizes, strict=True):
            asking = [[request("GET", f"/v1/{name}")] * stage.size(100, 2)] * 2
            small, large = await stage.compare(
                *(partial(stage.measure, s, asking) for s in servers)
            )
            detail = f"{middle(large).cpu:.2f} ms against {middle(small).cpu:.2f} ms"
            title = f"CPU of a page of {name} with {many:,} / {few}"
            stage.judge(title, ratio(large, small), 1.25, detail=detail)
