"""What only the Python clients have."""

import asyncio
import subprocess
import sys

import httpx
import pytest

from durak_client import AsyncDurak, Durak, Problem
from tests.sdk.proxy import Page, problem_page
from tests.support.api import seat_all
from tests.support.manual import code_blocks
from tests.support.processes import environment, free_port, wait_until

pytestmark = pytest.mark.usefixtures("sdks")

(GAME, ASYNC_GAMES), (CALLS,) = (
    code_blocks(page, "python") for page in ("sdk/python/README.md", "docs/sdks.md")
)


@pytest.mark.parametrize(
    ("example", "printed"),
    [
        (GAME, "Played: 1\n"),
        (ASYNC_GAMES, "Played: 3\n"),
        (CALLS, "409 illegal_move card_not_held\nfinished\nattack-7S\n"),
    ],
    ids=["game", "async games", "calls"],
)
def test_the_examples_run(server, capsys, example, printed):
    exec(example.replace(":8000", f":{server.port}"), {})
    assert capsys.readouterr().out == printed


def test_the_readme_has_the_same_game():
    assert GAME in code_blocks("README.md", "python")


@pytest.mark.tools
def test_a_users_program_is_checked_by_mypy(tmp_path):
    # Under --strict, an `ignore` that silences nothing is an error.
    mistakes = """
durak.create_game({"sets": []})  # type: ignore[arg-type]
durak.get_me()["nmae"]  # type: ignore[typeddict-item]
next(durak.pages(durak.list_my_games))["rules"]["variant"] + 1  # type: ignore[operator]
durak.pages(durak.list_standings)  # type: ignore[call-arg]
durak.export(rated="yes")  # type: ignore[arg-type]
durak.as_player("a").with_options(deadlin=1)  # type: ignore[call-arg]
"""
    for number, text in enumerate([GAME + mistakes, ASYNC_GAMES, CALLS]):
        (tmp_path / f"program_{number}.py").write_text(text)
    command = [sys.executable, "-m", "mypy", "--strict", "."]
    checked = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout


def test_importing_it_loads_nothing_heavy():
    heavy = {"numpy", "durak_engine", "durak_service"}
    script = f"import sys, durak_client; print({heavy} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", script], env=environment()) == b"set()\n"


def test_http_proxy_is_honoured(proxy, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", proxy.url)
    url = f"http://127.0.0.1:{free_port()}"

    async def ask():
        async with AsyncDurak(url) as durak:
            return await durak.get_health()

    with Durak(url) as durak:
        assert durak.get_health() == asyncio.run(ask())
    assert [each.target for each in proxy.seen] == [f"{url}/healthz"] * 2


def test_an_address_that_never_answered_is_soon_given_up(monkeypatch):
    monkeypatch.setattr("durak_client.retries._FIRST_CONTACT_DEADLINE", 0.35)
    pauses = []
    with pytest.raises(Problem, match="refused"):
        Durak(f"127.0.0.1:{free_port()}", on_retry=lambda _, pause: pauses.append(pause)).get_me()
    assert sum(pauses) < 0.35


def test_closing_stops_a_follow_and_a_pause_in_other_threads(proxy, masha, ivan, background):
    durak = Durak(proxy.url, masha.token)
    updates = durak.follow(seat_all([masha, ivan])["id"])
    next(updates)
    proxy.fail("/me", Page(429, {"Retry-After": "50"}))
    calls = [background(next, updates), background(durak.get_me)]
    wait_until(lambda: proxy.requests("/me"))
    durak.close()
    # Sooner than the stream's next heartbeat.
    assert [call.exception(10).code for call in calls] == ["closed", "closed"]


def test_a_quiet_stream_outlasts_the_deadline_and_a_cancel_ends_it(proxy, masha, ivan):
    async def follow():
        async with AsyncDurak(proxy.url, masha.token, deadline=1) as durak:
            updates = durak.follow(seat_all([masha, ivan])["id"])
            await anext(updates)
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(anext(updates), 1.5)
            assert await anext(updates, "ended") == "ended"

    asyncio.run(follow())
    assert len(proxy.seen) == 1


def test_calls_at_the_same_time_share_one_new_token(proxy, masha, ivan):
    tokens = [ivan.token, masha.token]

    async def token():
        await asyncio.sleep(0)
        if len(tokens) == 1:
            # Or a retry could overtake another call's first try, and get its refusal too.
            await asyncio.to_thread(wait_until, lambda: len(proxy.requests("/me")) == 3)
        return tokens.pop()

    async def ask():
        async with AsyncDurak(proxy.url, token) as durak:
            return await asyncio.gather(*(durak.get_me() for _ in range(3)))

    proxy.fail("/me", *[problem_page(401, "token_expired")] * 2)
    assert "Ivan" in [me["name"] for me in asyncio.run(ask())]


def test_a_client_of_the_callers_is_used_and_left_open(proxy, masha):
    async def ask():
        async with httpx.AsyncClient(headers={"X-Own": "yes"}) as http:
            async with AsyncDurak(proxy.url, masha.token, http=http) as durak:
                await asyncio.gather(durak.get_me(), durak.get_me())
            return http.is_closed

    with httpx.Client(headers={"X-Own": "yes"}) as http:
        with Durak(proxy.url, masha.token, http=http) as durak:
            durak.get_me()
        assert not (http.is_closed or asyncio.run(ask()))
    assert [each.headers["x-own"] for each in proxy.seen] == ["yes"] * 3


def test_the_blocking_client_works_inside_an_event_loop(server, masha):
    """As it must in a notebook."""

    async def cell():
        with Durak(server.url, masha.token) as durak:
            return next(durak.follow(durak.create_game()["id"]))

    assert asyncio.run(cell())["status"] == "playing"
