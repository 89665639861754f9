"""Every filter in the spec changes the result, and every list refuses those that it lacks."""

import json
from types import SimpleNamespace

import pytest

from tests.support.api import ME, OPEN, Caller, every_page, reach_third_bout, seat_all
from tests.support.contract import OPERATIONS, SPEC
from tests.support.processes import sql, wait_until
from tests.support.rated import RATED, establish
from tests.support.receiver import App
from tests.support.tournaments import Cup

NOT_FILTERS = {"limit", "cursor", "after", "wait"}


def _is_a_list(path, operation):
    content = operation["responses"].get("200", {}).get("content", {})
    name = content.get("application/json", {}).get("schema", {}).get("$ref", "").split("/")[-1]
    fields = SPEC["components"]["schemas"].get(name, {}).get("properties", {})
    return "items" in fields or "application/x-ndjson" in content or path.endswith(("stats", "box"))


def _filters_of(operation):
    parameters = operation.get("parameters", ())
    return {each["name"] for each in parameters if each.get("in") == "query"} - NOT_FILTERS


LISTS = {
    path: _filters_of(operation)
    for method, path, operation in OPERATIONS
    if method == "GET" and _is_a_list(path, operation)
}
KNOWN = set().union(*LISTS.values())


@pytest.fixture(scope="module")
def club(server):
    """Two finished games that differ in every way, a third that waits, and a tournament's game."""
    app = App(server)
    a, b, c = map(app.player, "abc")

    def finish(players, **body):
        game = seat_all(players, public=True, members_only=True, **body)
        return a.do(reach_third_bout(game, players), "resign")

    plain = finish([a, b], ref="plain")
    odd = finish([a, b, c], ref="odd", rules={"variant": "perevodnoy", "deck_size": 52}, **RATED)
    a.create(seats=[ME, OPEN], public=True, members_only=True)
    d, e = map(app.player, "de")
    cup = Cup(server, d, d, e, public=True, members_only=True)
    cup.game_of(d)
    rated = Caller(server.url).new_player()
    establish(server, rated, 1500, variant="perevodnoy")
    values = {
        "status": "finished",
        "variant": "perevodnoy",
        "rated": True,
        "deck_size": 52,
        "seat_count": 3,
        "since": odd["finished_at"],
        "until": odd["finished_at"],
        "opponent": c.id,
        "ref": "odd",
        "ref_prefix": "od",
        "bots": True,
    }
    places = {"tournament_id": cup.id, "variant": "perevodnoy", "player_id": a.id}

    def ask(path, **query):
        caller = app if path.startswith("/v1/app/") else a
        return caller.send("GET", path.format(**places), **query)

    yield SimpleNamespace(ask=ask, values=values, plain=plain["id"], odd=odd["id"])
    cup.do(d, "cancel")
    sql(server.database_url, "DELETE FROM ratings WHERE player_id = %s", rated.id)


def shown(reply):
    """The ids of the games or other things in a reply, or all of a reply that has none."""
    assert reply.is_success, reply.text
    if reply.headers["Content-Type"] == "application/x-ndjson":
        return [json.loads(line)["id"] for line in reply.text.splitlines()]
    items = reply.json().get("items")
    return reply.json() if items is None else [each.get("id", each) for each in items]


@pytest.mark.parametrize("path", [path for path in LISTS if LISTS[path]])
def test_every_filter_changes_the_result(club, path):
    assert LISTS[path] <= club.values.keys(), "give each new filter a value in `club`"
    for name in LISTS[path]:
        usual = {"status": "finished"} if path == "/v1/games" and name != "status" else {}
        before = shown(club.ask(path, **usual))
        after = shown(club.ask(path, **usual, **{name: club.values[name]}))
        assert after != before, name
        if club.plain in before and name != "status":
            kept = [each for each in after if each in (club.plain, club.odd)]
            assert kept == [club.plain if name == "until" else club.odd], name


@pytest.mark.parametrize("path", LISTS)
def test_a_list_refuses_the_filters_that_it_lacks_and_ignores_what_is_no_filter(club, path):
    for name in KNOWN - LISTS[path]:
        reply = club.ask(path, **{name: club.values[name]})
        assert reply.status_code == 422, name
        assert reply.json()["errors"][0]["pointer"] == f"/{name}"
    assert club.ask(path, colour="red", **dict.fromkeys(KNOWN, "")).is_success


def test_a_filter_cannot_have_two_values(club):
    assert club.ask("/v1/me/games", variant=["classic", "podkidnoy"]).status_code == 422


def test_filters_see_into_packed_games_and_tell_partners_from_opponents(server, anyone, masha):
    others = [anyone.new_player() for _ in range(3)]
    teams = seat_all([masha, *others], rules={"teams": True, "deck_size": 52})
    pairs = [seat_all([masha, others[1]]) for _ in range(2)]
    ids = [masha.do(game, "resign")["id"] for game in (teams, *pairs)]
    url = server.database_url
    sql(url, "UPDATE games SET unpacked_since = '2000-01-01' WHERE id = ANY(%s)", ids)
    wait_until(lambda: sql(url, "SELECT bool_and(packed) FROM games WHERE id = ANY(%s)", ids)[0][0])

    for query, expected in [
        ({"deck_size": 52}, ids[:1]),
        ({"seat_count": 2, "rated": False}, ids[1:]),
        ({"rated": True}, []),
        ({"opponent": others[0].id}, ids[:1]),
        ({"opponent": others[1].id}, ids[1:]),
        ({"opponent": masha.id}, []),
    ]:
        listed = [game["id"] for game in every_page(masha, "/v1/me/games", limit=1, **query)]
        assert listed[::-1] == shown(masha.send("GET", "/v1/me/export", **query)) == expected
