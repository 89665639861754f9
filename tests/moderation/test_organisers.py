"""What an organiser can switch off, keep to itself, and stop. Also profiles and bots."""

import pytest

from tests.support.api import ME, OPEN, Caller, invite, path_of, seat_all
from tests.support.processes import sql
from tests.support.receiver import App, apps_command


@pytest.fixture
def app(server):
    return App(server)


def lobby(caller, **query):
    return [game["id"] for game in caller.get("/v1/games", **query)["items"]]


def test_hints_and_rematches_are_switched_off(masha):
    game = masha.create(hints=False)
    assert masha.refused("GET", path_of(game, "hint"))["code"] == "hints_off"
    ended = masha.do(game, "resign")
    assert (game["finished_at"], ended["finished_at"]) == (None, ended["events"][-1]["at"])
    assert (masha.do(game, "rematch")["hints"], masha.read(game)["finished_at"]) == (
        False,
        ended["finished_at"],
    )
    masha.do(last := masha.create(rematch=False), "resign")
    assert masha.cannot(last, "rematch") == "rematch_off"


def test_a_table_is_kept_to_an_apps_members(server, app, anyone, masha):
    one, two, foreign = app.player("1"), app.player("2"), App(server).player("1")
    table = one.create(seats=[ME, OPEN], public=True, members_only=True)
    seen_by = [table["id"] in lobby(each) for each in (two, app, foreign, masha, anyone)]
    assert seen_by == [True, True, False, False, False]
    assert table["id"] in lobby(two, variant="podkidnoy", seat_count=2)
    assert foreign.cannot(table, "join") == masha.cannot(table, "join") == "forbidden"
    assert (
        one.refused("POST", "/v1/games", {"seats": [ME, invite(masha)], "members_only": True})[
            "status"
        ]
        == 403
    )
    assert masha.refused("POST", "/v1/games", {"members_only": True})["status"] == 422
    two.do(table, "join"), two.do(table, "resign")
    assert two.do(table, "rematch")["members_only"]
    assert two.get("/v1/me/stats")["variants"]["podkidnoy"]["fool"] == 1

    ids = [
        each.post("/v1/games/quick-join", {"members_only": True})["id"]
        for each in (one, foreign, two)
    ]
    assert ids[0] == ids[2] != ids[1]


def test_a_closed_app_with_locked_names(server, masha):
    app = App(server, created=apps_command(server, "create", "School", "--closed", "--lock-names"))
    pupil = app.player("1", "Pupil")
    browser = Caller(app.url, app.post("/v1/app/players/1/token")["token"])
    wish = {"clock": {"seconds_per_move": 8001}}
    outside = masha.post("/v1/games/quick-join", wish)
    inside = browser.post("/v1/games/quick-join", wish)
    assert (inside["members_only"], browser.create(members_only=False)["members_only"]) == (
        True,
        True,
    )
    assert lobby(browser) == [inside["id"]]
    assert browser.cannot(outside, "join") == masha.cannot(inside, "join") == "forbidden"
    assert masha.refused("POST", "/v1/games", {"seats": [ME, invite(pupil)]})["code"] == "forbidden"

    for name in ("Rude", None):
        assert browser.refused("PATCH", "/v1/me", {"name": name})["code"] == "forbidden"
    assert browser.ok("PATCH", "/v1/me", {"name": "Pupil", "language": "ru"})["language"] == "ru"
    assert pupil.ok("PATCH", "/v1/me", {"name": "Masha"})["name"] == "Masha"
    changed = apps_command(server, "update", app.id, "--no-closed")
    assert (changed["closed"], changed["lock_names"]) == (False, True)
    assert browser.do(outside, "join")["status"] == "playing"
    table = browser.create(seats=[ME, OPEN], public=True)
    apps_command(server, "update", app.id, "--closed")
    assert [masha.read(each)["status"] for each in (table, inside, outside)] == [
        "cancelled",
        "waiting",
        "playing",
    ]


def test_an_app_names_members_by_its_own_ids_and_may_ask_them_first(app, masha):
    one, two, _ = app.player("1"), app.player("2"), app.player("3")

    def named(external_id, **more):
        return {"type": "player", "external_id": external_id, **more}

    game = one.create(seats=[ME, named("2"), named("3", invite=True)])
    assert [seat["type"] for seat in game["seats"]] == ["player", "player", "invited"]
    for caller, seats in (
        (one, [named("4")]),
        (one, [named("2"), invite(two)]),
        (one, [named("2", player_id=two.id)]),
        (one, [{"type": "bot", "invite": True}]),
        (masha, [named("2")]),
    ):
        assert caller.refused("POST", "/v1/games", {"seats": [ME, *seats]})["status"] == 422
    assert (
        one.refused("PATCH", "/v1/me", {"defaults": {"seats": [ME, named("2")]}})["status"] == 422
    )


def test_an_app_lists_reads_and_deletes_its_members(app):
    members = [app.player(name) for name in ("a", "ban", "c")]
    page = app.get("/v1/app/players", limit=2)
    rest = app.get("/v1/app/players", cursor=page["next_cursor"])
    assert [each["external_id"] for each in page["items"] + rest["items"]] == ["c", "ban", "a"]
    assert app.get("/v1/app/players/ban") == page["items"][1]
    for method, odd in (("PUT", "a%2Fban"), ("DELETE", "a%2fban"), ("DELETE", "a%2F")):
        assert app.refused(method, f"/v1/app/players/{odd}")["status"] == 422
    game = members[0].create()
    app.ok("DELETE", "/v1/app/players/a")
    assert app.refused("GET", "/v1/app/players/a")["status"] == 404
    assert app.get(f"/v1/app/games/{game['id']}")["status"] == "finished"


def test_an_app_cancels_its_own_games_and_no_others(app, masha):
    member = app.player("1")
    browser = Caller(app.url, app.post("/v1/app/players/1/token")["token"])
    created, own, foreign = (
        seat_all([member, masha], ref="x"),
        browser.create(),
        seat_all([masha, member]),
    )
    assert app.get(f"/v1/app/games/{created['id']}") == app.get("/v1/app/games")["items"][0]
    assert app.refused("POST", f"/v1/app/games/{foreign['id']}/cancel")["code"] == "forbidden"
    for game in (created, own):
        path = f"/v1/app/games/{game['id']}/cancel"
        first, again = (app.post(path, key=game["id"]) for _ in range(2))
        assert first == again
        assert (first["events"][0]["reason"], app.refused("POST", path)["code"]) == (
            "moderated",
            "game_over",
        )


def test_a_bot_says_so_and_is_listed_while_it_asks_for_its_inbox(server, anyone, app, masha):
    made = anyone.post("/v1/players", {"name": "Robot", "is_bot": True})
    bot = Caller(anyone.url, made["token"], made["id"])

    def online():
        return {each["id"] for each in anyone.get("/v1/bots")["items"]} & {bot.id, masha.id}

    assert online() == set()
    bot.get("/v1/me/inbox"), masha.get("/v1/me/inbox")
    assert online() == {bot.id}
    sql(
        server.database_url,
        "UPDATE online_bots SET asked_at = now() - interval '121 s' WHERE player_id = %s",
        bot.id,
    )
    assert online() == set()

    profile = anyone.get(f"/v1/players/{bot.id}")
    assert (profile["name"], profile["is_bot"], "language" in profile) == ("Robot", True, False)
    game = masha.create(seats=[ME, invite(bot), {"type": "bot"}])
    assert [seat["is_bot"] for seat in masha.read(game)["seats"]] == [False, True, True]
    assert masha.read(game)["seats"] == game["seats"]
    assert bot.refused("PATCH", "/v1/me", {"is_bot": False})["status"] == 422
    assert masha.ok("PATCH", "/v1/me", {"is_bot": True})["is_bot"]
    app.player("1")
    browser = Caller(app.url, app.post("/v1/app/players/1/token")["token"])
    assert browser.refused("PATCH", "/v1/me", {"is_bot": True})["status"] == 403
    assert app.ok("PUT", "/v1/app/players/1", {"is_bot": True})["is_bot"]
    assert app.refused("PUT", "/v1/app/players/1", {"is_bot": False})["status"] == 422
