"""What a long list of blocks costs its owner."""

from functools import partial

from tests.benchmarks.stage import middle, ratio
from tests.benchmarks.wire import fetch_all, request

_TABLE = {"seats": [{"type": "me"}, {"type": "open"}], "public": True}


async def blocks(stage):
    """A tenth of the 200 open tables are of players whom one of the two has blocked."""
    count, tables, repeats = stage.size((1000, 200, 100), (10, 2, 2))
    with stage.server("--no-worker") as server:

        async def send(*requests):
            return await fetch_all(server.port, list(requests))

        plain, fussy, *pests = await send(*[request("POST", "/v1/players")] * (2 + count))
        hosts = await send(*[request("POST", "/v1/players")] * tables)
        hosts[::10] = pests[: len(hosts[::10])]
        await send(*(request("POST", "/v1/games", host["token"], _TABLE) for host in hosts))
        await send(
            *(request("PUT", f"/v1/me/blocks/{each['id']}", fussy["token"]) for each in pests)
        )

        async def lobby(player):
            return await stage.measure(
                server, [[request("GET", "/v1/games", player["token"])] * repeats]
            )

        async def quick_join(player):
            # As many new tables as it will fill.
            others = await send(*[request("POST", "/v1/players")] * repeats)
            await send(*(request("POST", "/v1/games", each["token"], _TABLE) for each in others))
            seeks = [
                request("POST", "/v1/games/quick-join", player["token"], {"clock": None})
                for _ in others
            ]
            return await stage.measure(server, [seeks])

        for name, run in {"the lobby": lobby, "quick-join": quick_join}.items():
            none, many = await stage.compare(partial(run, plain), partial(run, fussy))
            detail = f"{middle(many).cpu:.2f} ms against {middle(none).cpu:.2f} ms"
            stage.judge(
                f"CPU of {name} with {count:,} blocks / none", ratio(many, none), 1.5, detail=detail
            )
