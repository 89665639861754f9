from tests.support.api import every_page
from tests.support.processes import sql, wait_until
from tests.support.rated import establish
from tests.support.receiver import App

CLASSIC = {"rated": True, "rules": {"variant": "classic"}}


def test_it_lists_those_who_are_established_and_still_play(server, anyone):
    names = ("best", "tied", "also", "twentieth", "new", "idle", "banned", "deleted", "bot")
    players = {name: anyone.new_player(name) for name in names}
    players["bot"].ok("PATCH", "/v1/me", {"is_bot": True})
    for name, rating in zip(names, (1900, 1800, 1800, 1600, *[2000] * 5), strict=True):
        games = {"twentieth": 19, "new": 18}.get(name, 50)
        establish(server, players[name], rating, games, "classic", 31 if name == "idle" else 29)
    for name in ("twentieth", "new", "bot"):
        players[name].do(players[name].create(**CLASSIC), "resign")
    ban = "UPDATE players SET banned_by_operator = true WHERE id = %s"
    sql(server.database_url, ban, players["banned"].id)
    closed = App(server)
    establish(server, closed.player("7"), 2000, variant="classic")
    sql(server.database_url, "UPDATE apps SET closed = true WHERE id = %s", closed.id)
    players["deleted"].ok("DELETE", "/v1/me")

    listed = list(every_page(anyone, "/v1/leaderboards/classic", limit=2))
    assert listed == anyone.get("/v1/leaderboards/Простой")["items"]
    assert [(each["rank"], each["games"]) for each in listed] == [
        (1, 50),
        (2, 50),
        (3, 50),
        (4, 20),
    ]
    assert listed[0].items() >= {"name": "best", "player_id": players["best"].id}.items()
    assert {each["name"] for each in listed[1:3]} == {"tied", "also"}
    (bot,) = anyone.get("/v1/leaderboards/classic", bots=True)["items"]
    assert (bot["rank"], bot["name"]) == (1, "bot")

    off_the_index = "SELECT 1 FROM ratings WHERE player_id = %s AND board IS NULL"
    wait_until(lambda: sql(server.database_url, off_the_index, players["idle"].id))
    players["idle"].do(players["idle"].create(**CLASSIC), "resign")
    assert anyone.get("/v1/leaderboards/classic")["items"][0]["name"] == "idle"


def test_bad_input(anyone):
    assert anyone.refused("GET", "/v1/leaderboards/poker")["status"] == 404
    for query in ({"bots": "maybe"}, {"cursor": "2"}):
        assert anyone.refused("GET", "/v1/leaderboards/classic", **query)["status"] == 422
