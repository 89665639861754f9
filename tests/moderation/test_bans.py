"""Bans, by an app and by the operator's commands."""

import json
from functools import partial

import psycopg
import pytest

from tests.support.api import ME, OPEN, Caller, invite, path_of, seat_all
from tests.support.commands import operate
from tests.support.processes import BLOCKED, complaint, durak, sql, wait_until
from tests.support.receiver import App

BAN = "/v1/app/players/7/ban"


@pytest.fixture
def app(server):
    return App(server)


def test_a_ban_closes_games_and_streams_at_once_on_every_instance(app, masha, ivan, twin):
    member = app.player("7")
    playing, watched = seat_all([masha, member]), seat_all([masha, ivan])
    hosted, invited = member.create(seats=[ME, OPEN]), masha.create(seats=[ME, invite(member)])
    member.do(joined := masha.create(seats=[ME, OPEN, OPEN]), "join")
    with member.at(twin).stream(path_of(watched, "stream")) as updates:
        next(updates)
        app.ok("PUT", BAN)
        assert member.at(twin).refused("POST", "/v1/games")["code"] == "banned"
        assert list(updates) == []
    after = [masha.read(game, "events") for game in (playing, hosted, invited, joined)]
    assert [game["status"] for game in after] == ["cancelled"] * 3 + ["waiting"]
    assert (after[0]["events"][-1]["reason"], after[3]["seats"][1]["type"]) == ("moderated", "open")
    assert masha.refused("POST", "/v1/games", {"seats": [ME, invite(member)]})["status"] == 403
    assert member.get("/v1/me/stats")["total"]["played"] == 0
    app.ok("DELETE", BAN)
    assert member.create()["status"] == "playing"


def test_an_apps_ban_outlives_the_member(app):
    app.player("7"), app.ok("PUT", BAN)
    assert app.ok("PUT", "/v1/app/players/7", {"name": "New"})["banned"]
    app.ok("DELETE", "/v1/app/players/7")
    assert app.player("7").refused("POST", "/v1/games")["code"] == "banned"
    app.ok("DELETE", "/v1/app/players/7"), app.ok("DELETE", BAN)
    assert app.refused("DELETE", BAN)["status"] == app.refused("PUT", BAN)["status"] == 404
    assert app.player("7").create()


def test_a_ban_that_races_a_seat_leaves_none(server, twin, app, masha, background):
    member, table = app.player("7"), masha.create(seats=[ME, OPEN])
    with psycopg.connect(server.database_url) as holder:
        holder.execute("SELECT FROM games WHERE id = %s FOR UPDATE", [table["id"]])
        sitting = background(member.do, table, "join")
        wait_until(lambda: sql(server.database_url, BLOCKED) == [(1,)])
        banning = background(app.at(twin).ok, "PUT", BAN)
        wait_until(lambda: banning.done() or sql(server.database_url, BLOCKED) == [(2,)])
    sitting.result(20), banning.result(20)
    assert masha.read(table)["status"] == "cancelled"


def test_the_worker_finishes_a_ban_whose_process_was_killed(server, launch, app, masha, background):
    doomed = launch("--no-worker", DATABASE_URL=server.database_url, DURAK_DATABASE_TIMEOUT=20)
    member = app.player("7")
    games = [seat_all([masha, member]) for _ in range(3)]
    with psycopg.connect(server.database_url) as holder:
        holder.execute(
            "SELECT FROM games WHERE id = ANY(%s) FOR UPDATE", [[g["id"] for g in games]]
        )
        background(app.at(doomed).send, "PUT", BAN)
        wait_until(lambda: sql(server.database_url, BLOCKED) == [(1,)])
        doomed.kill()
        assert member.refused("POST", "/v1/games")["code"] == "banned"
    wait_until(lambda: {masha.read(game)["status"] for game in games} == {"cancelled"})


def test_an_operator_needs_no_sql(server, app, masha, ivan):
    operator = partial(operate, server)
    apart = partial(durak, DATABASE_URL=server.database_url)
    member = app.player("7", "Rude")
    game, other = seat_all([masha, member]), seat_all([masha, ivan])
    assert operator("players", "show", f" {member.id.upper()}")["unfinished_game_ids"] == [
        game["id"]
    ]
    assert operator("players", "rename", member.id)["name"].startswith("Player ")
    assert "control" in operator("players", "rename", member.id, "a\u202eb")
    assert operator("players", "ban", member.id)["unfinished_game_ids"] == []
    app.ok("DELETE", BAN)
    assert member.refused("POST", "/v1/games")["code"] == "banned"
    assert not operator("players", "unban", member.id)["banned_by_operator"]

    with Caller(masha.url).stream(path_of(other, "stream")) as updates:
        next(updates)
        shown = json.loads(apart("games", "cancel", other["id"]).stdout)
        assert (shown["status"], shown["you"], next(updates)["status"]) == (
            "cancelled",
            None,
            "cancelled",
        )
    assert "no such game" in complaint(apart("games", "show", "\udcff"))
    operator("players", "delete", ivan.id)
    assert ivan.refused("GET", "/v1/me")["status"] == 401
