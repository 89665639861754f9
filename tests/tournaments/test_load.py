"""What a tournament costs: slices, sleep, the limit on entries, and crowds of waiters."""

from functools import partial
from types import SimpleNamespace

import gevent
import psycopg
import pytest

from durak_service.live.topics import Topics
from durak_service.live.waiter import Client
from durak_service.tournaments import rounds, watching
from durak_service.tournaments.store import read_tournament
from tests.support.api import ME, OPEN, together
from tests.support.inside import job_of, services_on
from tests.support.processes import BLOCKED, sql, wait_until
from tests.support.tournaments import Cup, add_tournament


@pytest.fixture(scope="module")
def unattended(postgres):
    return postgres.database()


@pytest.fixture
def services(unattended):
    """On a database with no worker, so that a test runs each round itself."""
    sql(unattended, "TRUNCATE tournaments, entrants, games CASCADE")
    with services_on(unattended) as made:
        yield made


def go_round(services):
    job = job_of(services, "tournament")
    job._next_look = 0
    job.make_round(), job.in_hand.join()


def sleeps(url, tournament_id):
    asleep = "SELECT coalesce(due_at = ends_at, true) FROM tournaments WHERE id = %s"
    return sql(url, asleep, tournament_id) == [(True,)]


def test_tables_are_seated_in_slices_and_creators_take_turns(services, unattended, monkeypatch):
    monkeypatch.setattr(rounds, "TABLES_IN_A_SLICE", 6)
    # In a worker, others run while a statement is under way.
    services.writer._listeners.append(lambda *_: gevent.sleep(0))
    for creator in "aabc":
        add_tournament(unattended, creator, entrants=20)
    add_tournament(unattended, "modest", entrants=2)
    go_round(services)
    seated = [
        owner
        for (owner,) in sql(unattended, "SELECT owner_id FROM games ORDER BY xmin::text::bigint")
    ]
    assert sorted(seated) == [*"a" * 6, *"b" * 6, *"c" * 6, "modest"]
    assert "modest" in seated[:8]
    for _ in range(3):
        go_round(services)
    assert sql(unattended, "SELECT sum(games_in_play) FROM tournaments") == [(41,)]


def test_with_nobody_to_seat_it_costs_no_statement(services, unattended):
    odd, late = (add_tournament(unattended, creator, entrants=3) for creator in "ab")
    go_round(services)
    sql(unattended, "UPDATE tournaments SET ends_at = now(), due_at = now() WHERE id = %s", late)
    go_round(services)
    due = "SELECT id FROM tournaments WHERE due_at < now() + interval '1 minute'"
    assert sql(unattended, due) == []
    assert {read_tournament(services.db, id).status for id in (odd, late)} == {"running"}
    services.db.statements.clear()
    go_round(services)
    assert len(services.db.statements) == 1


def test_an_entrant_freed_during_a_round_keeps_it_awake(services, unattended, background):
    cup = add_tournament(unattended, "a", entrants=2)
    sql(unattended, "UPDATE entrants SET paused = number = 1")
    with psycopg.connect(unattended) as joining:
        joining.execute("UPDATE tournaments SET version = version + 1")
        joining.execute("UPDATE entrants SET paused = false")
        joined = background(
            lambda: wait_until(lambda: sql(unattended, BLOCKED)[0][0]) and joining.commit()
        )
        job_of(services, "tournament")._play_round(SimpleNamespace(id=cup))
        joined.result()
    assert not sleeps(unattended, cup)


def test_a_round_that_was_claimed_before_a_cancel_leaves_it_cancelled(services, unattended):
    cup = add_tournament(unattended, "a", entrants=2)
    sql(unattended, "UPDATE tournaments SET status = 'cancelled'")
    go_round(services)
    assert sql(unattended, "SELECT status, due_at FROM tournaments") == [("cancelled", None)]
    assert sleeps(unattended, cup)


def test_it_wakes_by_itself_when_a_game_elsewhere_frees_a_player(server, masha, ivan, olga):
    def wakes_after(change):
        wait_until(lambda: not sql(server.database_url, "SELECT 1 FROM freed_players"))
        arena.go_round()
        assert sleeps(server.database_url, arena.id)
        change()
        wait_until(lambda: not sleeps(server.database_url, arena.id) or arena.games())

    games = [masha.create(rated=True) for _ in range(9)]
    table = olga.create(rated=True, seats=[ME, OPEN, OPEN], clock={"seconds_per_move": 600})
    masha.do(table, "join")
    for change in (partial(masha.do, table, "leave"), partial(masha.do, games[0], "resign")):
        arena = Cup(server, olga, masha, ivan, rated=True)
        wakes_after(change)
        arena.do(olga, "cancel")
        for game in arena.games():
            masha.do(game, "resign")
        masha.create(rated=True)


def test_the_end_of_its_own_game_wakes_it(server, masha, ivan):
    arena = Cup(server, masha, masha, ivan)
    game = arena.game_of(masha)
    wait_until(lambda: sleeps(server.database_url, arena.id))
    masha.do(game, "resign")
    assert not sleeps(server.database_url, arena.id) or len(arena.games()) == 2
    arena.do(masha, "cancel")


def test_a_player_is_in_ten_at_most_even_in_a_rush(server, twin, masha):
    cups = [Cup(server, masha, id=add_tournament(server.database_url, masha.id)) for _ in range(13)]
    tries = (
        partial(masha.at(at).send, "POST", f"{cup.path}/join")
        for cup, at in zip(cups, [server, twin] * 7, strict=False)
    )
    replies = dict(zip(cups, together(*tries), strict=True))
    inside = [cup for cup in cups if replies[cup].is_success]
    first, second, third = (cup for cup in cups if cup not in inside)
    assert replies[first].json()["detail"].startswith("You may be in 10 tournaments at a time")
    inside[0].do(masha, "join"), inside[0].do(masha, "cancel"), first.do(masha, "join")

    inside[1].do(masha, "pause"), second.do(masha, "join")
    assert inside[1].refuses(masha, "join") == "too_many_tournaments"
    in_a_game = "UPDATE entrants SET game_id = 'a' WHERE tournament_id = %s"
    sql(server.database_url, in_a_game, second.id), second.do(masha, "pause")
    assert third.refuses(masha, "join") == "too_many_tournaments"
    counted = "SELECT count(*) FROM entrants WHERE player_id = %s AND is_current"
    assert sql(server.database_url, counted, masha.id) == [(10,)]


def test_of_a_crowd_only_those_concerned_are_woken(services, unattended, cleanup, monkeypatch):
    db, cup = services.db, add_tournament(unattended, "a", entrants=40)
    sql(unattended, "UPDATE entrants SET paused = number > 2")
    ids = [id for (id,) in sql(unattended, "SELECT player_id FROM entrants ORDER BY number")]
    topics, woken = Topics(db), set()
    monkeypatch.setattr(watching._Waiter, "wake", lambda self: woken.add(self.client.owner))
    monkeypatch.setattr("durak_service.live.topics.Waiter", watching._Waiter)
    first = watching._News(1, 1, 40, {})
    waiters = [watching._Waiter(Client(id, None, None), first, 1) for id in (*ids, "visitor")]
    for waiter in waiters:
        cleanup.enter_context(topics.watching(waiter, cup, watching._look))

    def look():
        topics.refresh(), gevent.wait()
        return woken

    assert look() == set()
    go_round(services)
    assert look() == set(ids[:2])
    visitor = waiters[-1]
    assert not visitor.is_news(visitor.seen)
    visitor.sleep(0)
    assert visitor.is_news(visitor.seen)
    db.statements.clear()
    latecomer = watching._Waiter(Client("latecomer", None, None), visitor.seen, 2)
    cleanup.enter_context(topics.watching(latecomer, cup, watching._look)), gevent.wait()
    assert len({id(each.seen.scoreboard(db, cup)) for each in waiters}) == len(db.statements) == 1
    sql(unattended, "UPDATE tournaments SET ends_at = now(), due_at = now(), games_in_play = 0")
    go_round(services)
    assert look() == {*ids, "visitor", "latecomer"}


def test_my_own_news_comes_at_once_and_others_wait(server, masha, ivan, olga, background):
    arena = Cup(server, olga, masha, ivan)
    game = arena.game_of(masha)
    arena.do(masha, "pause")
    crowded = "UPDATE tournaments SET player_count = 999 WHERE id = %s"
    sql(server.database_url, crowded, arena.id)
    wait = partial(arena.read, after=arena.read()["version"], wait=30)
    mine, visitors = (background(wait, each) for each in (masha, olga))
    ivan.do(game, "resign")
    assert mine.result()["you"]["points"] == wait(ivan)["you"]["rank"] == 2
    after = arena.do(ivan, "pause")["version"]
    assert arena.read(ivan, after=after - 1, wait=30)["you"]["paused"]
    arena.do(olga, "cancel")
    assert visitors.result()["status"] == "cancelled"
