"""Owners take turns in every queue of the worker, however long one of them has made it."""

import pytest

from durak_service.jobs.turns import Turns
from tests.support.inside import job_of, rows_read, services_on
from tests.support.processes import sql

_GAMES = """INSERT INTO games (id, owner_id, due_at, job, version, format, snapshot, status,
                               variant, public, player_ids, turn_since, attempts, updated_at)
            SELECT *, '{job}', 1, 4, '[]', 'playing', '', false, ARRAY[id], now(), 0, now()
            FROM due"""
FILLS = {
    **dict.fromkeys(("clock", "expert", "expiry"), _GAMES),
    "analysis": """INSERT INTO analyses (id, player_id, due_at, game_id, format, moves)
                   SELECT *, id, 4, '[]' FROM due""",
    "cleanup": "INSERT INTO cleanups (id, player_id, due_at, reason) SELECT *, 'ban' FROM due",
    "tournament": """INSERT INTO tournaments (id, creator_id, due_at, status, name, members_of,
                         format, options, seat_count, public, starts_at, ends_at)
                     SELECT *, 'running', '', '', 4, '[]', 2, false, now(), now() FROM due""",
}
_DUE = """WITH due (id, owner, at) AS (
              SELECT '{job} ' || n, CASE n WHEN 0 THEN 'modest' ELSE 'greedy' END,
                     now() - n * interval '1 s' FROM generate_series(0, 600) n)"""


@pytest.fixture(scope="module")
def services(postgres):
    with services_on(postgres.database()) as made:
        yield made


@pytest.mark.parametrize("name", FILLS)
def test_the_last_to_come_is_served_at_once_and_no_claim_reads_the_backlog(services, name):
    sql(services.settings.database_url, (_DUE + FILLS[name]).format(job=name))
    job, done = job_of(services, name), []
    job._do, job._every = lambda claim: done.append(claim[0]), 3600
    while len(done) < 2:
        job.make_round(), job.in_hand.join()
    assert {f"{name} 0", f"{name} 600"} <= set(done) and len(done) <= 51

    before = len(done)
    read, _ = rows_read(services, job.make_round)
    job.in_hand.join()
    assert 0 < read <= 4 * (len(done) - before)


def test_while_an_app_has_a_backlog_its_members_take_turns(services):
    owed = """; INSERT INTO apps (id, name, key_hash, webhook_secret, webhook_on)
                VALUES ('app', '', '', '', true);
                INSERT INTO webhook_cursors (game_id, app_id, latest_seq, due_at)
                SELECT id, 'app', 1, due_at FROM games WHERE job = 'webhook'"""
    sql(services.settings.database_url, (_DUE + _GAMES + owed).format(job="webhook"))
    job, done = job_of(services, "webhook"), []
    job._deliver = lambda claim: done.append(claim.game_id)
    for _ in range(2):
        job._next_poll = 0
        job.make_round(), job.in_hand.join()
    assert len(done) == 16 and "webhook 0" in done


def test_a_games_jobs_take_its_creators_turns(server, masha):
    owner = "SELECT owner_id FROM games WHERE id = %s"
    assert sql(server.database_url, owner, masha.create()["id"]) == [(masha.id,)]


def test_owners_keep_their_places_and_their_shares():
    turns = Turns(share=2)
    turns.renew([("a", ["a1", "a2", "a3"]), ("b", ["b1", "b2"])])
    assert list(turns.take(1)) == ["a1"]
    turns.renew([("a", ["a2", "a3"]), ("c", ["c1"]), ("b", ["b1", "b2"])])
    assert list(turns.take(9)) == ["b1", "a2", "c1", "b2"]
    turns.give_back("c", unfinished="c1"), turns.give_back("a")
    assert turns.take(9) == {"a3": "a", "c1": "c"}
