"""Nothing fails on a game that `durak prune` has deleted."""

import json

import psycopg
import pytest

from durak_service.upkeep.prunable import GAMES
from tests.support.api import ME, OPEN, every_page, path_of
from tests.support.processes import BLOCKED, sql, wait_until
from tests.support.pruning import age_games, finished, prune
from tests.support.rated import under_way
from tests.support.receiver import App
from tests.support.tournaments import Cup


@pytest.fixture
def remove(server):
    def remove(*games):
        age_games(server, *games)
        assert prune(server)["games"] == len(games)

    yield remove
    assert server.crashes() == []


def exported(caller, path, **query):
    reply = caller.send("GET", path, **query)
    assert reply.is_success, reply.text
    return [json.loads(line)["id"] for line in reply.text.splitlines()]


def test_lists_and_exports_skip_it_and_figures_stay(server, anyone, remove):
    app = App(server)
    anna, boris = players = [app.player(name) for name in ("anna", "boris")]
    gone = anna.do(under_way(players, public=True, ref="cup"), "resign")
    kept = finished(anna, boris, public=True, ref="cup")

    def figures():
        return [
            anna.get("/v1/me")["ratings"],
            anna.get("/v1/me/stats"),
            anna.get("/v1/me/stats", opponent=boris.id, rated=True),
            app.get("/v1/app/leaderboard"),
            anyone.get("/v1/leaderboards/podkidnoy"),
        ]

    before = figures()
    remove(gone)
    assert figures() == before
    for caller, path in ((anna, "/v1/me"), (app, "/v1/app")):
        assert [game["id"] for game in every_page(caller, f"{path}/games", limit=1)] == [kept["id"]]
        assert exported(caller, f"{path}/export") == [kept["id"]]
        assert exported(caller, f"{path}/export", after=gone["id"]) == [kept["id"]]
    listed = [game["id"] for game in anyone.get("/v1/games", status="finished")["items"]]
    assert (kept["id"] in listed, gone["id"] in listed) == (True, False)
    for part in ("", "events", "record", "analysis", "stream"):
        assert anna.refused("GET", path_of(gone, part))["code"] == "not_found"


def test_a_list_skips_a_game_that_went_after_its_index_was_read(server, masha, ivan):
    gone, kept = finished(masha, ivan), finished(masha, ivan)
    alone = f"SET session_replication_role = replica; DELETE FROM games WHERE id = '{gone['id']}'"
    sql(server.database_url, alone)
    assert [game["id"] for game in every_page(masha, "/v1/me/games", limit=1)] == [kept["id"]]
    sql(server.database_url, "DELETE FROM player_games WHERE game_id = %s", gone["id"])


def test_an_export_skips_a_game_that_goes_after_its_page_was_read(server, masha, ivan, background):
    gone, kept = finished(masha, ivan), finished(masha, ivan)
    with psycopg.connect(server.database_url) as pruning:
        pruning.execute("LOCK TABLE events")
        export = background(exported, masha, "/v1/me/export")
        wait_until(lambda: sql(server.database_url, f"{BLOCKED} AND query ~ 'batch'") != [(0,)])
        for column in (*GAMES.goes_with_it, GAMES.id):
            pruning.execute(f"DELETE FROM {column.table} WHERE {column} = %s", [gone["id"]])
    assert export.result() == [kept["id"]]


def test_a_rematch_outlives_the_game_before_it(masha, ivan, remove):
    games = [finished(masha, ivan) for _ in range(2)]
    declined, accepted = (masha.do(game, "rematch") for game in games)
    remove(*games)
    assert ivan.do(declined, "leave")["status"] == "cancelled"
    assert ivan.do(accepted, "join")["previous_game_id"] == games[1]["id"]
    assert masha.do(masha.do(accepted, "resign"), "rematch")["status"] == "waiting"


def test_a_game_outlives_its_rematch(masha, ivan, remove):
    game = finished(masha, ivan, clock={"seconds_per_move": 600})
    masha.do(game, "rematch")
    remove(ivan.do(ivan.do(game, "rematch"), "resign"))
    assert masha.cannot(game, "rematch") == "game_over"


def test_a_repeated_request_is_not_done_again(masha, remove):
    body = {"seats": [ME, OPEN]}
    game = masha.post("/v1/games", body, key="create")
    remove(masha.do(game, "leave", key="leave"))
    assert masha.refused("POST", "/v1/games", body, key="create")["code"] == "not_found"
    assert masha.cannot(game, "leave", key="leave") == "not_found"
    assert masha.get("/v1/me/games")["items"] == []


def test_a_tournament_keeps_its_standings_and_goes_on(server, masha, ivan, remove):
    cup = Cup(server, masha, masha, ivan)
    game = cup.game_of(masha)
    cup.do(masha, "pause")
    masha.do(game, "resign")
    standings = masha.get(f"{cup.path}/standings")
    remove(game)
    assert (cup.games(), masha.get(f"{cup.path}/standings")) == ([], standings)
    cup.do(masha, "join")
    assert cup.game_of(masha)["id"] != game["id"]
    cup.do(masha, "cancel")


def test_an_analysis_is_finished_first_and_then_goes_with_its_game(server, masha, ivan, remove):
    game = finished(masha, ivan)
    masha.read(game, "analysis", wait=30)
    due = "UPDATE analyses SET due_at = now() + %s::interval WHERE game_id = %s RETURNING 1"
    sql(server.database_url, due, "1 hour", game["id"])
    age_games(server, game)
    assert prune(server)["games"] == 0
    sql(server.database_url, due, None, game["id"])
    assert prune(server)["games"] == 1
    assert sql(server.database_url, due, None, game["id"]) == []


def test_a_wait_on_it_ends(masha, ivan, remove, background):
    game = finished(masha, ivan)
    wait = background(masha.send, "GET", path_of(game, "events"), after=game["version"], wait=30)
    remove(game)
    assert wait.result(20).status_code in (200, 404)
