"""What the service needs of its pool, beyond lending connections."""

import subprocess
import sys
from functools import partial

import pytest
from sqlalchemy import func, select

from durak_service.db import spare
from durak_service.db.query import Query
from tests.support.api import Caller, metric, path_of, seat_all, together
from tests.support.inside import services_on
from tests.support.processes import environment, sql, throwaway_postgres, wait_until

# Longer than the tests' client waits, so that sitting out a timeout fails a test.
FOR_EVER = {"DURAK_DATABASE_TIMEOUT": 600}

QUEUE = """
from gevent import monkey; monkey.patch_all()
import gevent
from sqlalchemy import literal, select
from durak_service.config import load_settings
from durak_service.db.pool import Database
from durak_service.db.query import Query

db, ping = Database(load_settings()), Query(select(literal(1)))

def ask(name):
    for _ in range(3):
        db.read(ping)
        print(name, end="")

with db.transaction():
    askers = [gevent.spawn(ask, name) for name in "abcd"]
    gevent.idle()
gevent.joinall(askers, raise_error=True)
db.close()
"""


def test_a_database_that_is_down_gets_503s_at_once_and_is_used_as_soon_as_it_is_back(launch):
    with throwaway_postgres() as postgres:
        url = postgres.database()
        player = Caller(launch("--no-worker", DATABASE_URL=url, **FOR_EVER).url).new_player()
        game = player.create()
        for _ in range(2):
            postgres.stop()
            replies = together(*[partial(player.send, "GET", path_of(game))] * 20)
            assert {reply.status_code for reply in replies} == {503}
            assert player.cannot(game, "resign") == "unavailable"
            postgres.cluster.revive()
            game = player.act(game)


def test_connections_are_lent_in_order_of_arrival(postgres):
    settings = environment(DATABASE_URL=postgres.database(), DURAK_POOL_SIZE=1, **FOR_EVER)
    order = subprocess.check_output([sys.executable, "-c", QUEUE], env=settings, text=True)
    assert order == "abcd" * 3


def test_a_move_that_waits_holds_no_connection(launch, background):
    instance = launch("--no-worker", DURAK_POOL_SIZE=1, DURAK_METRICS_TOKEN="metrics", **FOR_EVER)
    players = [Caller(instance.url).new_player() for _ in range(2)]
    game = seat_all(players)
    first, second = players[game["turn"]], players[1 - game["turn"]]
    waiting = background(first.act, first.read(game), wait=50)
    wait_until(lambda: metric(instance, "durak_open_waits") == 1)
    second.act(game, "take")
    assert waiting.result(30)["you"]["to_act"]


_BACKEND = Query(select(func.pg_backend_pid()))


@pytest.fixture
def db(postgres, monkeypatch):
    """Its pool has opened two connections, and a slow machine cannot outlast the spare."""
    monkeypatch.setattr(spare, "LONGEST_ABSENCE_SECONDS", 600)
    with services_on(postgres.database()) as services:
        for loan in [services.db.lend() for _ in range(2)]:
            services.db.take_back(*loan)
        yield services.db


def backends_of(db, statements):
    return {db.write(_BACKEND)[0][0] for _ in range(statements)}


def test_a_lone_caller_keeps_one_connection_but_not_for_long(db, monkeypatch):
    assert len(backends_of(db, 4)) == 1
    monkeypatch.setattr(spare, "LONGEST_ABSENCE_SECONDS", 0)
    assert len(backends_of(db, 4)) == 2


def test_a_write_does_not_fail_because_the_spare_connection_was_cut(db, postgres):
    (cut,) = backends_of(db, 1)
    sql(postgres.cluster.url, "SELECT pg_terminate_backend(%s, 30000)", cut)
    assert cut not in backends_of(db, 1)


def test_closing_the_pool_closes_the_spare_connection(db):
    pool, connection = db.lend()
    db.take_back(pool, connection)
    db.close()
    assert connection.closed
