"""What one client inside every limit can do to another on the same web worker.

Each case sets itself up, and yields a title before each stretch in which the bystander is timed.
"""

import asyncio
import resource
from statistics import median

from tests.benchmarks.bystander import standing_by
from tests.benchmarks.wire import Stream, converse, crowd, fetch_all, request
from tests.support.api import ME, OPEN, metric
from tests.support.greed import against_an_expert, left_to_bots, longest_game
from tests.support.processes import wait_until
from tests.support.receiver import App, Receiver

_CONNECTIONS = 2000


async def _ask(server, *arguments):
    return (await fetch_all(server.port, [request(*arguments)]))[0]


async def _tokens(server, count):
    players = await fetch_all(server.port, [request("POST", "/v1/players")] * count)
    return [player["token"] for player in players]


async def _come_and_go(server, game, token, times):
    verbs = ("join", "leave") * times
    asks = [request("POST", f"/v1/games/{game['id']}/{verb}", token) for verb in verbs]
    await converse(server.port, asks, refusals=(403, 409))


async def headers(stage, server):
    sent = b"GET /healthz HTTP/1.1\r\n" + b"X: %b\r\n" % (b"a" * 8000) * 95 + b"\r\n"
    yield "40 requests with 95 headers of 8 KB, five times"
    for _ in range(stage.size(5, 1)):
        replies = await crowd(server.port, [[sent]] * stage.size(40, 2), refusals=(431,))
        assert {reply.status for reply in replies} == {431}


async def silence(stage, server):
    yield "Twice as many silent connections as there is room for"
    held = [
        await asyncio.open_connection("127.0.0.1", server.port)
        for _ in range(stage.size(2 * _CONNECTIONS, 10))
    ]
    await _tokens(server, 1)
    for _, writer in held:
        writer.close()


async def long_histories(stage, server):
    tokens, readers = await _tokens(server, 3), stage.size(50, 2)
    game = await _ask(server, "POST", "/v1/games", tokens[0], {"seats": [ME, OPEN, OPEN]})
    yield "Joining and leaving 3,000 times, then 50 readers"
    await _come_and_go(server, game, tokens[1], stage.size(3000, 5))
    await crowd(server.port, [[request("GET", f"/v1/games/{game['id']}/events")]] * readers)

    body, moves = longest_game()
    path = f"/v1/games/{(await _ask(server, 'POST', '/v1/games', tokens[0], body))['id']}"
    asks = [request("POST", f"{path}/join", token) for token in tokens[1:]]
    asks += [
        request("POST", f"{path}/actions", tokens[seat], move)
        for seat, move in moves[: stage.size(None, 250)]
    ]
    await converse(server.port, asks + [request("POST", f"{path}/resign", tokens[0])] * stage.quick)
    yield f"50 readers of a game of {len(moves):,} actions, and of its record"
    for part in ("events", "record"):
        await crowd(server.port, [[request("GET", f"{path}/{part}")]] * readers)
    yield "The same, each from another version"
    await crowd(server.port, [[request("GET", f"{path}/events?after={n}")] for n in range(readers)])


async def one_inbox(stage, server):
    (token,), waiters = await _tokens(server, 1), stage.size(200, 3)
    creations = [request("POST", "/v1/games", token) for _ in range(stage.size(100, 3))]
    game, *_ = await fetch_all(server.port, creations)
    wait = request(
        "GET",
        f"/v1/me/inbox?wait=50&after={(await _ask(server, 'GET', '/v1/me/inbox', token))['tag']}",
        token,
    )
    waits = asyncio.ensure_future(crowd(server.port, [[wait]] * waiters))
    await asyncio.to_thread(wait_until, lambda: metric(server, "durak_open_waits") == waiters)
    yield "A move under 200 waits on an inbox of 100 games"
    await _ask(
        server, "POST", f"/v1/games/{game['id']}/actions", token, game["you"]["legal_moves"][0]
    )
    await waits
    yield "50 lists of those games at once"
    await crowd(
        server.port, [[request("GET", "/v1/me/games?limit=100", token)]] * stage.size(50, 2)
    )


async def spectators(stage, server):
    (token,) = await _tokens(server, 1)
    path = f"/v1/games/{(await _ask(server, 'POST', '/v1/games', token, left_to_bots()))['id']}"
    streams = [await Stream.open(server.port, f"{path}/stream") for _ in range(stage.size(1000, 3))]
    yield "1,000 spectators of a write of 421 events"
    await _ask(server, "POST", f"{path}/actions", token, {"id": "attack-2S"})
    await asyncio.wait_for(asyncio.gather(*(each.closed.wait() for each in streams)), 60)
    for stream in streams:
        stream.close()


async def webhook_backlog(stage, server):
    receiver = Receiver()
    app = App(server, receiver.url)
    game = app.player("host").create(seats=[ME, OPEN, OPEN])
    await asyncio.to_thread(wait_until, app.deliveries)
    (guest,) = await _tokens(server, 1)
    yield "750 joins at an app's table while its receiver is down"
    await _come_and_go(server, game, guest, stage.size(750, 2))
    with receiver:
        # The first is a retry, and the backlog follows it.
        await asyncio.to_thread(wait_until, lambda: receiver.received[1:], 90)
    stage.note(
        "its largest webhook", f"{max(len(r.body) for r in receiver.received) / 1000:.0f} KB"
    )


async def experts(stage, server):
    greedy, modest = await _tokens(server, 2)

    async def start(token, seed):
        game = await _ask(server, "POST", "/v1/games", token, against_an_expert(seed))
        await _ask(server, "GET", f"/v1/games/{game['id']}/events?after={game['version']}&wait=50")
        return game["id"]

    yield "200 games against experts"
    many = stage.size(200, 2)
    await fetch_all(
        server.port,
        [request("POST", "/v1/games", greedy, against_an_expert(n)) for n in range(many)],
    )
    ids = await asyncio.gather(*(start(modest, seed) for seed in range(5)))
    log = server.log
    stage.note("moves played as smart", log.count("the expert plays as smart"))
    fallbacks = [line for line in log.splitlines() if "as smart" in line]
    stage.judge(
        "Of them, another player's", sum(id in line for id in ids for line in fallbacks), 0, ""
    )


async def creations(stage, server):
    (token,), most = await _tokens(server, 1), server.settings["DURAK_MAX_UNFINISHED_GAMES"]
    yield "50 clients of one player create games past the limit"
    conversations = [
        [request("POST", "/v1/games", token) for _ in range(most // 50 + 3)] for _ in range(50)
    ]
    replies = await crowd(server.port, conversations, refusals=(429,))
    stage.judge("Games created / the limit", sum(each.status == 201 for each in replies) / most, 1)


CASES = (
    headers,
    silence,
    long_histories,
    one_inbox,
    spectators,
    webhook_backlog,
    experts,
    creations,
)


async def greedy(stage):
    """A bystander's longest wait in each case, against their median with nobody else there."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    settings = {
        "DURAK_RATE_LIMITS": "on",
        "DURAK_DATABASE_TIMEOUT": stage.size(3, 30),
        "DURAK_MAX_CONNECTIONS": _CONNECTIONS,
        "DURAK_MAX_UNFINISHED_GAMES": stage.size(1000, 20),
        # All of these clients come from one address.
        "DURAK_MAX_WAITS": 1000,
        "DURAK_PLAYERS_PER_MINUTE": 100_000,
        "DURAK_WEBHOOK_RETRY_SECONDS": 0.2,
    }
    with stage.server(**settings) as server:
        async with standing_by(server) as quiet:
            await asyncio.sleep(stage.size(5, 0))
        usual = median(wait.ms for wait in quiet)
        stage.note("the bystander's quiet median", f"{usual:.2f} ms")
        for case in CASES:
            steps = case(stage, server)
            title = await anext(steps)
            while title:
                async with standing_by(server) as waits:
                    following = await anext(steps, None)
                longest = max(wait.ms for wait in waits)
                detail = f"{longest:.0f} ms, of {len(waits)} moves"
                stage.judge(title, longest / usual, 100, detail=detail)
                title = following
