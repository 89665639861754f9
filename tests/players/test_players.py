from tests.support.api import BOT, ME, OPEN, Caller, deal, invite, path_of, seat_all
from tests.support.processes import sql


def test_a_player_needs_no_name_and_keeps_any_name_as_text(anyone):
    assert anyone.post("/v1/players")["name"].startswith("Player ")
    name = "Даша 🃏 '); DROP TABLE players; <b>%s $1 \\"
    player = anyone.new_player(name)
    assert player.get("/v1/me")["name"] == player.create()["seats"][0]["name"] == name


def test_a_wrong_token_gets_401_even_on_open_routes(anyone, masha):
    game = masha.create()
    forged = masha.token[:-1] + ("0" if masha.token[-1] != "0" else "1")
    for token in (forged, "nonsense"):
        for path in ("/v1/me", "/v1/rules", "/v1/games", path_of(game), path_of(game, "stream")):
            response = Caller(anyone.url, token).send("GET", path)
            assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, "Bearer")
    assert anyone.refused("POST", "/v1/games")["code"] == "unauthorized"


def test_a_token_is_stored_only_as_a_hash(server, masha):
    ((row,),) = sql(server.database_url, "SELECT p::text FROM players p WHERE id = %s", masha.id)
    secret = masha.token.rpartition("_")[2]
    assert secret not in row
    assert secret.encode().hex() not in row


def test_an_old_token_ends_when_the_new_one_is_first_used(masha):
    unused, new = (Caller(masha.url, masha.post("/v1/me/token")["token"]) for _ in range(2))
    assert unused.refused("GET", "/v1/me")["status"] == 401
    assert masha.get("/v1/me")["id"] == masha.id
    assert new.get("/v1/me")["id"] == new.get("/v1/me")["id"] == masha.id
    assert masha.refused("GET", "/v1/me")["status"] == 401


def test_saved_options_merge_and_clear(masha):
    def patch(**defaults):
        return masha.ok("PATCH", "/v1/me", {"defaults": defaults})["defaults"]

    assert masha.get("/v1/me")["defaults"] == {"rules": None, "seats": None, "clock": None}
    patch(rules={"variant": "Transfer"}, clock={"seconds_per_move": 30}, seats=[ME, BOT, BOT])
    saved = patch(rules={"deck_size": 24}, clock={"on_timeout": "forfeit"})
    assert (saved["rules"]["variant"], saved["rules"]["deck_size"]) == ("perevodnoy", 24)
    assert saved["clock"] == {"seconds_per_move": 30, "on_timeout": "forfeit"}
    assert patch(**saved) == saved
    cleared = patch(rules={"variant": None}, clock=None)
    assert (cleared["rules"]["variant"], cleared["clock"]) == ("podkidnoy", None)
    me = masha.ok("PATCH", "/v1/me", {"name": None, "defaults": None})
    assert (me["name"][:7], me["defaults"]["seats"]) == ("Player ", None)


def test_saved_options_that_cannot_be_played_are_refused(masha):
    masha.ok("PATCH", "/v1/me", {"defaults": {"seats": [ME, *[BOT] * 5]}})
    before = masha.get("/v1/me")
    for defaults, pointer in (
        ({"rules": {"deck_size": 24}}, "/defaults/seats"),
        ({"clock": {"on_timeout": "auto"}}, "/defaults/clock/seconds_per_move"),
    ):
        problem = masha.refused("PATCH", "/v1/me", {"name": "Other", "defaults": defaults})
        assert problem["errors"][0]["pointer"] == pointer
    assert masha.get("/v1/me") == before


def test_use_defaults_fills_only_what_is_left_out(masha):
    saved = {"rules": {"deck_size": 52}, "seats": [ME, BOT, BOT], "clock": {"seconds_per_move": 99}}
    masha.ok("PATCH", "/v1/me", {"defaults": saved})

    def settings(**body):
        game = masha.create(**body)
        return game["rules"]["deck_size"], len(game["seats"]), bool(game["clock"])

    assert settings() == (36, 2, False)
    assert settings(use_defaults=True) == settings(use_defaults=True, rules=None) == (52, 3, True)
    assert settings(use_defaults=True, rules={}, clock=None) == (36, 3, False)


def test_deleting_a_player_erases_the_name_and_closes_their_games(anyone, masha, ivan):
    playing = seat_all([ivan, masha])
    hosted = masha.create(seats=[ME, OPEN])
    joined = ivan.create(seats=[ME, OPEN, OPEN])
    masha.do(joined, "join")
    invited = ivan.create(seats=[ME, invite(masha)])

    assert masha.send("DELETE", "/v1/me").status_code == 204
    assert masha.refused("GET", "/v1/me")["status"] == 401
    assert anyone.refused("GET", f"/v1/players/{masha.id}/stats")["status"] == 404
    after = [anyone.read(game) for game in (playing, hosted, joined, invited)]
    assert [game["status"] for game in after] == ["finished", "cancelled", "waiting", "cancelled"]
    assert (after[0]["result"]["durak"], after[2]["seats"][1]["type"]) == (1, "open")
    assert "Masha" not in str([*after, anyone.read(playing, "record")])
    assert ivan.do(playing, "rematch")["seats"][1]["type"] == "open"


def test_stats_count_outcomes_and_streaks_for_each_variant(anyone, masha):
    def finish(mine, theirs, variant="classic"):
        game = masha.create(deal=deal(mine, theirs), rules={"variant": variant})
        return masha.act(game)["result"]["outcomes"][0]

    safe, draw, fool = ("7S", "6C"), ("7S", "8S"), ("7S AC", "8S")
    games = (safe, safe, draw, safe, fool, safe)
    assert [finish(*hands) for hands in games] == ["safe", "safe", "draw", "safe", "fool", "safe"]
    finish(*draw, variant="perevodnoy")
    masha.do(masha.create(), "leave")

    stats = masha.get("/v1/me/stats")
    assert stats == anyone.get(f"/v1/players/{masha.id}/stats")
    assert stats["total"] == {"played": 7, "safe": 4, "fool": 1, "draws": 2}
    classic = {"played": 6, "safe": 4, "fool": 1, "draws": 1, "current_streak": 1, "best_streak": 3}
    assert stats["variants"]["classic"] == classic
    assert stats["variants"]["podkidnoy"] == dict.fromkeys(classic, 0)


def test_my_games_page_newest_first_and_filter_by_status(masha, ivan):
    ids = [masha.create(seats=[ME, OPEN] if n % 2 else None)["id"] for n in range(7)]
    ivan.create(seats=[ME, invite(masha)])
    seen, cursor = [], ""
    while cursor is not None:
        page = masha.get("/v1/me/games", limit=3, cursor=cursor)
        seen, cursor = seen + [game["id"] for game in page["items"]], page["next_cursor"]
        masha.do(masha.create(), "resign")
    assert seen == ids[::-1]
    waiting = masha.get("/v1/me/games", status="waiting", limit=3)
    assert ([game["id"] for game in waiting["items"]], waiting["next_cursor"]) == (ids[5::-2], None)
