"""A database that is set up, or changed, in ways that we would not choose."""

from functools import partial

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from tests.support.api import Caller, deal, path_of, together
from tests.support.crowd import Crowd
from tests.support.processes import Server, sql

OURS = "FROM pg_stat_activity WHERE usename = 'modest' AND application_name = 'durak'"
CUT = f"SELECT pg_terminate_backend(pid, 9000) {OURS}"


@pytest.fixture(scope="module")
def database(postgres):
    url = postgres.empty_database()
    name = conninfo_to_dict(url)["dbname"]
    sql(
        url,
        f"""CREATE ROLE modest LOGIN; ALTER DATABASE {name} OWNER TO modest;
            ALTER DATABASE {name} SET timezone = 'Europe/Berlin';
            ALTER DATABASE {name} SET default_transaction_isolation = 'repeatable read'""",
    )
    return url


@pytest.fixture(scope="module")
def anyone(database):
    url = database.replace("durak@", "modest@")
    with Server("--no-worker", DATABASE_URL=url, DURAK_DATABASE_TIMEOUT=20) as instance:
        yield Caller(instance.ready().url)
        assert instance.crashes() == []


def test_a_deadline_is_right_across_a_change_of_the_clocks(database, masha):
    game = masha.create(clock={"seconds_per_move": 7200})
    sql(database, "UPDATE games SET turn_since = '2030-03-31 00:30Z' WHERE id = %s", game["id"])
    assert masha.read(game)["deadline"] == "2030-03-31T02:30:00.000Z"


def test_quick_join_pairs_everyone_whatever_the_default_isolation(anyone):
    players = [anyone.new_player() for _ in range(40)]
    games = together(*(partial(player.post, "/v1/games/quick-join") for player in players))
    assert len({game["id"] for game in games}) == 20


def test_a_column_may_change_its_type_under_a_running_instance(database, masha):
    with Crowd(masha.url, size=2) as crowd:
        for kind in ("bigint", "integer"):
            sql(database, f"ALTER TABLE games ALTER version TYPE {kind}")
            crowd.plays_on()
            assert masha.post("/v1/games/quick-join", {"seat_count": 3})["version"] == 2
    assert crowd.retries == 0


def test_idle_connections_that_were_cut_cost_no_write(database, anyone):
    together(*[anyone.new_player] * 20)
    for _ in range(3):
        assert sql(database, CUT)
        assert anyone.new_player()


def test_with_no_more_connections_to_be_had_requests_queue_for_those_that_work(database, anyone):
    sql(database, "ALTER ROLE modest CONNECTION LIMIT 4")
    try:
        sql(database, CUT)
        with Crowd(anyone.url, size=6) as crowd:
            assert sql(database, f"SELECT count(*) <= 4 {OURS}") == [(True,)]
        assert crowd.retries == 0
    finally:
        sql(database, "ALTER ROLE modest CONNECTION LIMIT -1")


def test_a_game_that_has_gone_back_ends_its_waiters_and_is_not_served_again(database, masha):
    kept = masha.create(deal=deal("6C 7C 8C", "QC KC AC"))
    with psycopg.connect(database, autocommit=True) as admin:
        admin.execute("CREATE TEMPORARY TABLE was AS SELECT * FROM games")
        with masha.stream(path_of(kept, "stream")) as updates:
            next(updates)
            lost = masha.act(kept)
            assert next(updates) == lost
            admin.execute(
                """UPDATE games SET version = was.version, snapshot = was.snapshot
                   FROM was WHERE was.id = games.id;
                   DELETE FROM events USING was WHERE game_id = id AND last_seq > version"""
            )
            assert masha.read(kept, "events", after=kept["version"], wait=0.1)["events"] == []
            assert list(updates) == []
    refusal = masha.refused("GET", path_of(kept, "events"), after=lost["version"])
    assert refusal["errors"][0]["pointer"] == "/after"
