"""Nobody loses on time because the service was down."""

from contextlib import closing
from datetime import datetime, timedelta
from time import process_time

import pytest
from sqlalchemy import func, select

from durak_service.config import Settings
from durak_service.db.migrate import migrate
from durak_service.db.pool import Database
from durak_service.db.query import Query
from durak_service.play.uptime import Heartbeat, read_uptime
from tests.support.api import Caller, together, types_of
from tests.support.processes import ROOT, sql, wait_until

RUN_OUT = """UPDATE games SET turn_since = now() - interval '1000 s', due_at = now(),
             updated_at = now() - make_interval(secs => %s) WHERE id = %s"""


def time_left(update):
    assert types_of(update) == ["clock_restarted"]
    moments = (update["deadline"], update["events"][0]["at"])
    deadline, now = map(datetime.fromisoformat, moments)
    return (deadline - now) / timedelta(seconds=1)


def test_time_in_which_no_instance_served_is_given_back_though_a_worker_ran(launch):
    instance = launch()
    instance.wait_for_log("worker started")
    url, player = instance.database_url, Caller(instance.url).new_player()
    long, short = (
        player.create(clock={"seconds_per_move": seconds, "on_timeout": "forfeit"})
        for seconds in (1000, 2)
    )
    (web,) = instance.web_workers()
    web.suspend()
    wait_until(lambda: sql(url, "SELECT 1 FROM uptimes HAVING max(until) < now() - interval '3 s'"))
    web.resume()

    def news(game):
        return player.read(game, "events", after=game["version"], wait=30)

    restarted = news(short)
    assert time_left(restarted) == 2
    # On a machine that stalls, the time is rightly given back again.
    while types_of(restarted) == ["clock_restarted"]:
        restarted = news(restarted)
    assert restarted["result"]["durak"] == 0

    # A long clock gets back what it lost, here 100 s, and only once.
    sql(
        url,
        """DELETE FROM uptimes;
           INSERT INTO uptimes VALUES (now() - interval '2000 s', now() - interval '600 s'),
                                      (now() - interval '500 s', now())""",
    )
    sql(url, RUN_OUT, 1000, long["id"])
    restarted = news(long)
    assert 70 < time_left(restarted) <= 110
    sql(url, RUN_OUT, 0, long["id"])
    assert news(restarted)["result"]["reason"] == "timeout"


def test_the_restart_that_upgrades_the_first_release_is_an_outage_too(postgres):
    url = postgres.empty_database()
    sql(url, (ROOT / "tests/stored/format-1.sql").read_text())
    then = "now() - interval '9 s'"
    timed = f"UPDATE games SET job = 'clock', turn_since = {then}, updated_at = {then}"
    (since,), *_ = sql(url, f"{timed} RETURNING turn_since")
    migrate(url)
    with closing(Database(Settings(database_url=url, database_timeout=30))) as db:
        Heartbeat(db).make_round()
        assert read_uptime(db, since, since + timedelta(seconds=4)).down >= timedelta(seconds=9)


@pytest.fixture
def db(postgres):
    settings = Settings(database_url=postgres.database(), database_timeout=30, pool_size=1)
    with closing(Database(settings)) as db:
        db.url = settings.database_url
        yield db


def outages_after(db, meanwhile):
    """The last beat is made to seem old enough for an outage."""
    heartbeat = Heartbeat(db)
    heartbeat.make_round()
    meanwhile()
    age = "UPDATE uptimes SET since = since - interval '9 s', until = now() - interval '2.2 s'"
    sql(db.url, age)
    heartbeat.make_round()
    return len(sql(db.url, "SELECT 1 FROM uptimes")) - 1


def test_a_late_heartbeat_is_an_outage(db):
    assert outages_after(db, lambda: None) == 1


def test_but_not_if_the_process_was_computing(db, monkeypatch):
    def compute():
        monkeypatch.setattr("durak_service.play.uptime.process_time", lambda: process_time() + 20)

    assert outages_after(db, compute) == 0


def test_nor_if_it_was_queueing_for_connections(db):
    def queue():
        slow = Query(select(func.pg_sleep(0.2)))
        together(*[lambda: db.read(slow)] * 12)

    assert outages_after(db, queue) == 0
