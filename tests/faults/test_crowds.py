"""Long work and crowds of waiters get the right replies. `make bench` times their bystanders."""

from contextlib import ExitStack
from functools import partial

import gevent
import psycopg
import pytest

from durak_service.pacing import FairQueue, NoTurn, paced, shared
from tests.support.api import ME, OPEN, invite, metric, path_of, seat_all, together
from tests.support.contract import SPEC
from tests.support.greed import left_to_bots
from tests.support.processes import BLOCKED, Server, sql, wait_until
from tests.support.relay import Relay


@pytest.fixture(scope="module")
def relay(postgres):
    with Relay(postgres) as running:
        yield running


@pytest.fixture(scope="module")
def server(postgres, relay):
    settings = {
        "DURAK_MAX_SEATING_EVENTS": 12,
        "DURAK_MAX_UNFINISHED_GAMES": 30,
        "DURAK_METRICS_TOKEN": "metrics",
        "DURAK_DATABASE_TIMEOUT": 20,
    }
    url = relay.url_of(postgres.database())
    with Server("--no-worker", DATABASE_URL=url, **settings) as instance:
        yield instance.ready()
        assert instance.crashes() == []


def test_owners_take_turns_and_one_who_gives_up_loses_nobody_a_place():
    queue, order = FairQueue(1), []

    def take(owner, seconds=None):
        with queue.turn(owner, seconds):
            order.append(owner)

    with queue.turn("first"):
        takers = [gevent.spawn(take, owner) for owner in "aaaabbc"]
        gevent.sleep(0)
        with pytest.raises(NoTurn):
            take("d", 0.001)
    gevent.joinall(takers, raise_error=True)
    take("e")
    assert "".join(order) == "abcabaae"


def test_long_work_lets_others_run_and_is_done_once():
    done = []

    def work():
        for step in paced(range(4), "owner", per_slice=2):
            done.append(step)
        return object()

    askers = [gevent.spawn(shared, "key", "owner", work) for _ in range(3)]
    gevent.joinall([*askers, gevent.spawn(done.append, "other")], raise_error=True)
    assert (done, len({each.value for each in askers})) == ([0, 1, "other", 2, 3], 1)


def test_those_who_first_ask_for_the_spec_together_each_get_all_of_it(anyone):
    ask = partial(anyone.get, "/openapi.json", headers={"Host": "127.0.0.1:8000"})
    assert together(*[ask] * 4) == [SPEC] * 4


def test_a_table_takes_only_so_much_coming_and_going(masha, ivan, olga):
    wish = {"seat_count": 3, "clock": None}
    game = masha.post("/v1/games/quick-join", wish)
    for _ in range(5):
        ivan.do(game, "join"), ivan.do(game, "leave")
    assert "come and gone" in ivan.refused("POST", path_of(game, "join"))["detail"]
    assert olga.post("/v1/games/quick-join", wish)["id"] != game["id"]
    assert masha.do(game, "start", {"fill": "smart"})["status"] == "playing"


def test_a_strangers_coming_and_going_keeps_out_nobody_invited(masha, ivan, olga):
    game = masha.create(seats=[ME, OPEN, invite(olga)])
    for _ in range(5):
        ivan.do(game, "join"), ivan.do(game, "leave")
    assert ivan.cannot(game, "join") == "game_full"
    assert olga.do(game, "join")["you"]["seat"] == 2


def test_a_game_takes_only_so_many_offers_of_a_rematch(masha, ivan):
    game = masha.do(seat_all([masha, ivan]), "resign")
    for _ in range(6):
        masha.do(masha.do(game, "rematch"), "leave")
    assert "Too many rematches" in masha.refused("POST", path_of(game, "rematch"))["detail"]


def test_games_created_together_stop_at_the_limit(server, masha, background):
    for _ in range(29):
        masha.create()
    asks = [("/v1/games/quick-join", {"clock": {"seconds_per_move": n}}) for n in range(90, 99)]
    asks += [("/v1/games", {})] * 10
    with psycopg.connect(server.database_url) as hog:
        # Whoever has counted the games is held before storing theirs.
        hog.execute("LOCK TABLE events IN SHARE MODE")
        pending = [background(masha.send, "POST", *ask) for ask in asks]
        wait_until(lambda: sql(server.database_url, BLOCKED)[0][0] >= 2)
    replies = [each.result(30) for each in pending]
    assert sum(reply.is_success for reply in replies) == 1
    assert {reply.status_code for reply in replies if reply.is_error} == {429}


def test_a_crowd_hears_of_one_long_write_with_no_query_each(relay, masha, anyone):
    game = masha.create(**left_to_bots())
    with ExitStack() as stack:
        streams = [stack.enter_context(anyone.stream(path_of(game, "stream"))) for _ in range(40)]
        for stream in streams:
            next(stream)
        relay.count(game["id"].encode())
        ended = masha.act(game)
        heard = [[event for update in stream for event in update["events"]] for stream in streams]
    assert len(ended["events"]) > 200
    assert relay.counted < 10
    assert heard == [anyone.read(game, "events", after=game["version"])["events"]] * 40


def test_waits_on_one_inbox_share_their_reads(server, relay, masha, background):
    games = [masha.create() for _ in range(25)]
    tag = masha.get("/v1/me/inbox")["tag"]
    waits = [background(masha.get, "/v1/me/inbox", after=tag, wait=50) for _ in range(40)]
    wait_until(lambda: metric(server, "durak_open_waits") == 40)
    relay.count(masha.id.encode(), games[1]["id"].encode())
    masha.do(games[0], "resign")
    heard = [each.result(30) for each in waits]
    assert relay.counted < 15
    assert heard == [masha.get("/v1/me/inbox")] * 40
    assert len(heard[0]["turns"]) == 24
