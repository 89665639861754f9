"""What a move costs, against the floor."""

import asyncio
from functools import partial

from tests.benchmarks.stage import lay_tables, middle, play_games, ratio, script, share_out
from tests.benchmarks.wire import Stream, request
from tests.support.processes import sql


async def touch_rows(stage, floor, games, clients):
    """The same number of requests as `games` games, with the same headers and bodies."""
    token = "t" * 80
    conversations = [
        [
            request("POST", f"/rows/{game}", token, move)
            for game in range(client, games, clients)
            for _, move in script(str(game % 64))
        ]
        for client in range(clients)
    ]
    return await stage.measure(floor, conversations)


async def play_on_streams(stage, server, games, clients, extras=""):
    tables = await lay_tables(server.port, games)
    urls = [url + extras for table in tables for url in table.stream_urls]
    streams = await asyncio.gather(*(Stream.open(server.port, url) for url in urls))

    async def all_have_heard():
        await asyncio.wait_for(asyncio.gather(*(each.finished.wait() for each in streams)), 60)

    cost = await stage.measure(server, share_out(tables, clients), settle=all_have_heard)
    for stream in streams:
        stream.close()
    return cost


play_alone = partial(play_on_streams, games=1, clients=1)


async def _compare_moves(stage, floor, earlier, server, games, clients):
    """Judge an action by the floor and by the baseline commit, and return its own costs."""
    runs = {
        "floor": partial(touch_rows, stage, floor),
        f"action at {stage.baseline}": partial(play_games, stage, earlier),
        "action": partial(play_games, stage, server),
        f"with streams at {stage.baseline}": partial(play_on_streams, stage, earlier),
        "with streams": partial(play_on_streams, stage, server),
    }
    costs = list(await stage.compare(*(partial(run, games, clients) for run in runs.values())))
    floors, plain_then, plain, streamed_then, streamed = costs
    stage.judge(f"CPU of an action / floor, {clients} at once", ratio(plain, floors), 2.25)
    stage.judge("The same with both players on streams", ratio(streamed, floors), 2.5)
    stage.judge(f"CPU of an action / at {stage.baseline}", ratio(plain, plain_then), 1.2)
    stage.judge("The same with both players on streams", ratio(streamed, streamed_then), 1.2)
    for name, rounds in zip(runs, costs, strict=True):
        stage.note(name, middle(rounds))
    return plain


async def moves(stage):
    """CPU for each action, with 16 clients and with one."""
    with stage.floor() as floor, stage.earlier_server() as earlier, stage.server() as server:
        for clients, games in stage.size(((16, 32), (1, 12)), ((2, 2),)):
            await _compare_moves(stage, floor, earlier, server, games, clients)
        _note_bytes(stage, server.database_url)


async def busy(stage):
    """Two web workers and 64 clients. Any error ends the run."""
    clients = stage.size(64, 2)
    with (
        stage.floor(workers=2) as floor,
        stage.earlier_server(workers=2) as earlier,
        stage.server(workers=2) as server,
    ):
        plain = await _compare_moves(stage, floor, earlier, server, clients, clients)
    spread = sorted(cost.p99 / cost.p50 for cost in plain)[len(plain) // 2]
    stage.judge(f"p99 / p50 with {clients} busy clients on two web workers", spread, 3)


async def russian(stage):
    """The same games between players whose language is English, and Russian."""
    games, clients = stage.size((16, 16), (2, 2))
    with stage.server() as server:
        runs = [partial(play_games, stage, server, games, clients, tag) for tag in ("ru", "en")]
        title = "CPU of an action in Russian / in English"
        in_russian, english = await stage.judge_closely(title, *runs, most=1.05)
    stage.note("English", middle(english))
    stage.note("Russian", middle(in_russian))


async def memory(stage):
    """The web worker's memory over 100,000 moves, after 20,000 to warm up."""
    with stage.server() as server:
        (worker,) = server.web_workers()

        async def size_after(moves):
            games = stage.size(64, 1)
            while moves > 0:
                await play_on_streams(stage, server, games, min(games, 16))
                moves -= sum(len(script(str(game))) for game in range(games))
            return worker.memory_info().rss / 2**20

        warm, late = (
            await size_after(stage.size(20_000, 1)),
            await size_after(stage.size(100_000, 1)),
        )
    detail = f"{warm:.1f} MB, then {late:.1f} MB"
    stage.judge("Memory after 100,000 moves / after warm-up", late / warm, 1.02, detail=detail)


def _note_bytes(stage, url):
    ((games, writes, keys),) = sql(
        url,
        "SELECT count(DISTINCT game_id), count(*), (SELECT count(*) FROM receipts) FROM events",
    )
    sizes = "SELECT sum(pg_total_relation_size(name)) FROM unnest(%s::text[]) name"
    ((kept,),) = sql(url, sizes, ["games", "events", "player_games", "results"])
    ((passing,),) = sql(url, sizes, ["receipts"])
    stage.note(
        "stored, indexes included",
        f"{kept / games:.0f} bytes for a game of {writes / games:.0f} writes, "
        f"and {passing / keys:.0f} for each idempotency key",
    )
