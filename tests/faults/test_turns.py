"""One caller has only a few requests at work at once. `make bench` floods every operation."""

from collections import Counter
from time import monotonic

import gevent
import psycopg
import pytest

from durak_service import turns
from durak_service.problems import Unavailable
from durak_service.turns import AT_WORK_AT_ONCE, end_turn, take_turn
from tests.support.api import Caller, metric, path_of
from tests.support.processes import BLOCKED, Server, sql, wait_until
from tests.support.receiver import App

CROWD = 12


@pytest.fixture(scope="module")
def server(postgres):
    settings = {"DURAK_METRICS_TOKEN": "metrics", "DURAK_DATABASE_TIMEOUT": 20}
    url = postgres.database()
    with Server("--no-worker", DATABASE_URL=url, DURAK_POOL_SIZE=5, **settings) as instance:
        yield instance.ready()
        assert instance.crashes() == []


def serve(caller, route, work):
    waited = take_turn(caller, route)
    try:
        work()
    finally:
        end_turn()
    return waited


def compute_for(seconds):
    until = monotonic() + seconds
    while monotonic() < until:
        pass


def test_work_that_never_yields_lets_another_caller_in_after_one_piece():
    done = []

    def compute():
        compute_for(0.2)
        done.append("hog")

    crowd = [gevent.spawn(serve, "hog", "qr", compute) for _ in range(3)]
    crowd.append(gevent.spawn(serve, "other", "move", lambda: done.append("other")))
    gevent.joinall(crowd, raise_error=True)
    assert done[:2] == ["hog", "other"]
    assert [each.value for each in crowd] == [False, True, True, False]


def test_so_does_work_that_takes_no_time_until_its_reply_is_sent():
    done = []

    def ask(caller):
        serve(caller, "file", lambda: None)
        compute_for(0.002)
        done.append(caller)

    gevent.joinall([gevent.spawn(ask, each) for each in ["hog"] * 9 + ["other"]], raise_error=True)
    assert done.index("other") <= AT_WORK_AT_ONCE


def test_my_move_passes_my_own_crowd_and_nothing_is_kept_afterwards():
    done = []

    def ask(route):
        serve("me", route, lambda: (done.append(route), gevent.sleep(0.001)))

    crowd = [gevent.spawn(ask, route) for route in ["hint"] * 20 + ["move"]]
    gevent.joinall(crowd, raise_error=True)
    assert done.index("move") <= 2 * AT_WORK_AT_ONCE
    gevent.sleep(0)
    assert turns._BACKLOGS == {}


def test_requests_one_after_another_never_wait():
    for _ in range(5):
        assert not serve("me", "hint", lambda: gevent.sleep(0.01))
        gevent.sleep(0)


def test_a_request_waits_only_so_long(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_WAIT_SECONDS", 0.01)
    over = gevent.event.Event()
    busy = [gevent.spawn(serve, "me", "move", over.wait) for _ in range(AT_WORK_AT_ONCE)]
    gevent.sleep(0)
    with pytest.raises(Unavailable, match="too many requests"):
        take_turn("me", "move")
    over.set()
    gevent.joinall(busy, raise_error=True)
    gevent.sleep(0)
    assert turns._BACKLOGS == {}


def stuck(server, holder, background, callers, game):
    """Resignations that wait for the game's row, or for their turn."""
    holder.execute("SELECT FROM games WHERE id = %s FOR UPDATE", [game["id"]])
    sent = [background(each.send, "POST", path_of(game, "resign")) for each in callers]
    wait_until(lambda: sql(server.database_url, BLOCKED)[0][0] >= AT_WORK_AT_ONCE)
    return sent


def test_all_of_my_devices_share_a_few_connections(server, masha, ivan, background):
    devices = [Caller(server.url, masha.post("/v1/me/tokens")["token"]) for _ in range(4)]
    game = masha.create()
    with psycopg.connect(server.database_url) as holder:
        sent = stuck(server, holder, background, devices * 3, game)
        assert ivan.do(ivan.create(), "resign")["status"] == "finished"
        assert sql(server.database_url, BLOCKED) == [(AT_WORK_AT_ONCE,)]
    assert Counter(each.result().status_code for each in sent) == {200: 1, 409: CROWD - 1}


def test_each_member_of_an_app_is_a_caller_of_their_own(server, background):
    app = App(server)
    hog, other = app.player("hog"), app.player("other")
    game = hog.create()
    with psycopg.connect(server.database_url) as holder:
        sent = stuck(server, holder, background, [hog] * CROWD, game)
        assert other.create() and app.get("/v1/app/games")["items"]
        assert not any(each.done() for each in sent)


def test_a_token_that_ends_while_its_request_waits_opens_nothing(server, masha, background):
    game = masha.create()
    with psycopg.connect(server.database_url) as holder:
        stuck(server, holder, background, [masha] * AT_WORK_AT_ONCE, game)
        reading = background(masha.send, "GET", path_of(game))
        wait_until(lambda: metric(server, "durak_requests_waiting_for_a_turn") == 1)
        sql(server.database_url, "DELETE FROM tokens WHERE player_id = %s", masha.id)
    assert reading.result().status_code == 401


def test_a_long_poll_gives_its_place_back(server, masha, background):
    game = masha.create()
    asked = {"after": game["version"], "wait": 30}
    waits = [background(masha.read, game, "events", **asked) for _ in range(CROWD)]
    wait_until(lambda: metric(server, "durak_open_waits") == CROWD)
    masha.do(game, "resign")
    assert {each.result()["status"] for each in waits} == {"finished"}
