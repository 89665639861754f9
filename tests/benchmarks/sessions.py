"""What a sign-in costs, and a move with a session's token."""

from functools import partial
from itertools import count
from time import time

from tests.benchmarks.stage import lay_tables, middle, play_games, ratio, share_out
from tests.benchmarks.wire import fetch_all, request
from tests.support.provider import TELEGRAM_FLAGS, AppWithSignIn, Provider, init_data, jwk, jwt


async def sessions(stage):
    games, clients, users = stage.size((16, 16, 800), (2, 2, 4))
    with Provider() as provider, stage.server() as server:
        provider.keys = [jwk("RS256")]
        app = AppWithSignIn(server, *provider.flags, *TELEGRAM_FLAGS)
        numbers = count()

        def asking(**proof):
            return request("POST", "/v1/sessions", body={"app_id": app.id, **proof})

        def by_jwt(sub):
            return asking(jwt=jwt("RS256", sub=sub, name="Masha", exp=int(time()) + 86_400))

        async def sign_in(requests):
            return await stage.measure(server, [requests[n::clients] for n in range(clients)])

        async def first_sign_ins():
            return await sign_in([by_jwt(f"new-{next(numbers)}") for _ in range(users)])

        # So few users that each soon has the most sessions, and every sign-in ends one.
        regulars = [by_jwt(f"user-{n}") for n in range(clients)] * (users // clients)
        from_telegram = [asking(telegram=init_data({"id": n + 1})) for n in range(users)]
        action = partial(play_games, stage, server, games, clients)
        runs = {
            "a sign-in with a JWT": partial(sign_in, regulars),
            "a sign-in from Telegram": partial(sign_in, from_telegram),
            "a first sign-in with a JWT": first_sign_ins,
        }
        actions, *sign_ins = await stage.compare(action, *runs.values())
        for name, costs in zip(runs, sign_ins, strict=True):
            stage.judge(f"CPU of {name} / an action", ratio(costs, actions), 3)
            stage.note(name, middle(costs))
        stage.note("an action", middle(actions))
        assert len(provider.fetches) == 1

        async def play(with_sessions):
            """The players are the app's either way, so that only their tokens differ."""
            subs = [f"new-{next(numbers)}" for _ in range(2 * games)]
            made = await fetch_all(server.port, list(map(by_jwt, subs)))
            devices = [app.player(sub).post("/v1/me/tokens") for sub in subs]
            tokens = [each["token"] for each in (made if with_sessions else devices)]
            tables = await lay_tables(server.port, games, tokens)
            return await stage.measure(server, share_out(tables, clients))

        title = "CPU of an action with a session / with a device's token"
        await stage.judge_closely(title, partial(play, True), partial(play, False), 1.05)
