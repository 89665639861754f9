"""Two releases serve one database side by side, as they do during a rolling restart."""

from contextlib import ExitStack
from itertools import cycle
from random import Random
from types import SimpleNamespace

import pytest

from durak_service.games.options import ALL_OPTIONS, GAME_OPTIONS
from tests.support.api import (
    ME,
    OPEN,
    AnyRelease,
    as_of_then,
    path_of,
    play_out,
    reach_third_bout,
    seat_all,
    types_of,
)
from tests.support.crowd import Crowd
from tests.support.next_release import next_release
from tests.support.processes import Command, Server, sql, wait_until
from tests.support.receiver import App, Receiver
from tests.support.releases import LAST_RELEASE, install

SETTINGS = {"DURAK_DATABASE_TIMEOUT": 20, "DURAK_RATE_LIMITS": "off", "DURAK_EXPERT_DELAY": 0}
ONE_SECOND = {"seconds_per_move": 1, "on_timeout": "forfeit"}


@pytest.fixture(scope="module")
def releases(postgres, tmp_path_factory):
    """The last release makes the database and serves, while today's migrates it and joins in.

    The next one has options that neither knows. Only the last release runs a job worker.
    """
    settings = {"DATABASE_URL": postgres.empty_database(), **SETTINGS}
    trial = {**settings, **next_release(tmp_path_factory.mktemp("next"))}
    with ExitStack() as stack:
        last = stack.enter_context(Server(command=install(LAST_RELEASE), **settings)).ready()
        with Crowd(last.url, size=2, caller=AnyRelease) as crowd:
            today = stack.enter_context(Server("--no-worker", **settings)).ready()
            crowd.plays_on()
        assert crowd.retries == 0
        next = stack.enter_context(Server("--no-worker", **trial)).ready()
        yield SimpleNamespace(last=last, today=today, next=next, url=last.database_url, trial=trial)
        assert last.crashes() + today.crashes() + next.crashes() == []


@pytest.fixture
def anyone(releases):
    return AnyRelease(releases.today.url)


def assert_same(new, old):
    assert as_of_then(new, old) == old


@pytest.mark.parametrize("newer", ["today", "next"])
def test_a_game_that_uses_nothing_new_is_played_through_both_in_turn(releases, anyone, newer):
    old, new = releases.last, getattr(releases, newer)
    players = [anyone.at(each).new_player() for each in (new, old)]
    game, servers = seat_all(players, rules={"variant": "perevodnoy"}), cycle((old, new))
    while game["status"] == "playing":
        player = players[game["turn"]]
        seen = player.at(old).read(game)
        assert_same(player.at(new).read(game), seen)
        key = f"move {game['version']}"
        game = player.at(next(servers)).act(seen, key=key)
        for server in (old, new):
            assert player.at(server).act(seen, key=key)["events"] == game["events"]

    for player in players:
        assert player.get("/v1/me/stats")["total"]["played"] == 1
        for path in (path_of(game, "events"), path_of(game, "record"), "/v1/me/games", "/v1/me"):
            assert_same(player.at(new).get(path), player.at(old).get(path))
    assert [player.do(game, "rematch")["status"] for player in players] == ["waiting", "playing"]


def test_english_is_as_it_was_word_for_word(releases, masha, ivan):
    def both(player, method, path, body=None):
        old, new = (
            player.at(each).send(method, path, body) for each in (releases.last, releases.today)
        )
        assert_same(new.json(), old.json())

    old, new = (masha.at(each).get("/v1/rules") for each in (releases.last, releases.today))
    for part in ("options", "bots", "sections", "tips"):
        assert_same(new[part][: len(old[part])], old[part])
    for body in (
        {"seats": [ME]},
        {"seats": [ME, ME], "clock": {"on_timeout": "auto"}, "public": 1, "seed": "x" * 300},
        {
            "rules": {"variant": "x", "deck_size": 30, "swap_six": 0},
            "clock": {"seconds_per_move": 0},
        },
        {"rules": {"deck_size": 24}, "seats": [ME, *[OPEN] * 4]},
        {"deal": {"hands": [["2C"], ["7C"]]}},
        {"deal": {"hands": [["7C"], ["7C"]]}},
        {"deal": {"hands": [["7C"], ["1X"]], "trump_suit": "x"}},
        {"deal": {"hands": [["7C"], ["8C"]], "stock": ["9C"], "trump_suit": "H"}},
        {"clock": {"colour": 1}},
    ):
        both(masha, "POST", "/v1/games", body)
    both(masha, "POST", "/v1/games/quick-join", {"seat_count": 9})

    players, rng = [masha, ivan], Random(0)
    rules = {"variant": "perevodnoy", "swap_six": True, "deck_size": 24}
    game = seat_all(players, rules=rules, seed="words")
    while game["status"] == "playing":
        player = players[game["turn"]]
        seen = player.read(game)
        # Hints may choose better than they did.
        old, new = (player.at(each).read(game, "hint") for each in (releases.last, releases.today))
        if old["action"] == new["action"] and "force" not in old["reason"] + new["reason"]:
            assert_same(new, old)
        one, other = rng.choices([*seen["you"]["hand"], "AS"], k=2)
        tries = {f"defend-{one}-{other}", f"pass-{one}", "swap_six", "take", "done"}
        legal = [move["id"] for move in seen["you"]["legal_moves"]]
        for action in sorted(tries - {*legal}):
            both(player, "POST", path_of(game, "actions"), {"id": action})
        game = player.act(game, rng.choice(legal[:2]))


def test_quick_join_streams_and_the_inbox_cross_releases(releases, masha, ivan):
    for here, there in ((releases.last, releases.today), (releases.today, releases.last)):
        players = [masha.at(here), ivan.at(there)]
        game = players[0].post("/v1/games/quick-join", {"clock": None})
        with AnyRelease(releases.today.url).stream(game["you"]["stream_url"]) as updates:
            assert next(updates)["status"] == "waiting"
            assert players[1].post("/v1/games/quick-join", {"clock": None})["id"] == game["id"]
            mover = players[next(updates)["turn"]]
        assert game["id"] in [each["id"] for each in mover.get("/v1/me/inbox")["turns"]]


def test_the_last_release_does_the_jobs_of_todays_games(releases, masha):
    timed = masha.create(clock=ONE_SECOND)
    assert "timed_out" in types_of(masha.read(timed, "events", after=timed["version"], wait=30))
    with Receiver() as receiver:
        app = App(releases.today, receiver.url)
        game = app.player("masha").create()
        assert wait_until(lambda: receiver.events(app, game))[0]["type"] == "created"


def test_each_option_is_read_rightly_or_gets_a_503(releases):
    member = App(releases.today).player("masha")
    old = AnyRelease(releases.last.url, headers=member.headers)
    plain = old.create()
    for name, option in ALL_OPTIONS.items():
        known = name in plain or name in plain["rules"]
        for value in option.values.keys() - {option.default}:
            body = {name: value} if name in GAME_OPTIONS else {"rules": {name: value}}
            game = member.create(seats=[ME, *[OPEN] * 3], clock=ONE_SECOND, **body)
            if known:
                assert_same(game, old.read(game))
            else:
                assert old.refused("GET", path_of(game))["status"] == 503


def test_the_last_release_takes_a_first_token_and_never_an_ended_one(releases):
    first = AnyRelease(releases.last.url).new_player()
    game = first.create()
    made = first.at(releases.today).post("/v1/me/tokens")
    second = AnyRelease(releases.today.url, made["token"])
    with AnyRelease(releases.today.url).stream(game["you"]["stream_url"]) as updates:
        assert next(updates)["you"]["hand"] == first.read(game)["you"]["hand"]

    replaced = AnyRelease(releases.last.url, first.post("/v1/me/token")["token"])
    assert replaced.get("/v1/me")["id"] == second.get("/v1/me")["id"]
    second.ok("DELETE", f"/v1/me/tokens/{second.get('/v1/me/tokens')['items'][-1]['id']}")
    for server in (releases.last, releases.today):
        for ended in (first, replaced):
            assert ended.at(server).refused("GET", "/v1/me")["status"] == 401
    assert AnyRelease(releases.last.url).get(f"/v1/players/{first.id}/stats")


def test_the_last_releases_token_route_ends_a_members_later_tokens_too(releases):
    app, path = App(releases.today), "/v1/app/players/7/token"
    app.player("7")
    tokens = [app.post(path, {"keep_others": True})["token"] for _ in range(2)]
    tokens.append(app.at(releases.last).post(path)["token"])
    replies = [AnyRelease(releases.today.url, token).send("GET", "/v1/me") for token in tokens]
    assert [reply.status_code for reply in replies] == [401, 401, 200]


def test_a_house_rule_is_kept_from_the_last_release(releases, masha, ivan):
    old, house = masha.at(releases.last), {"free_throw_in": True}
    masha.ok("PATCH", "/v1/me", {"defaults": {"rules": {**house, "deck_size": 24}}})
    old.ok("PATCH", "/v1/me", {"defaults": {"rules": {"swap_six": True}}})
    assert old.create(use_defaults=True)["rules"]["deck_size"] == 24
    game = masha.create(use_defaults=True)
    assert game["rules"].items() >= {**house, "deck_size": 24, "swap_six": True}.items()
    assert old.cannot(game, "actions", game["you"]["legal_moves"][0]) == "unavailable"
    assert play_out(game, [masha])["status"] == "finished"

    tables = [
        player.post("/v1/games/quick-join", {"rules": rules, "clock": ONE_SECOND})
        for player, rules in ((masha, house), (ivan.at(releases.last), {}))
    ]
    assert [table["status"] for table in tables] == ["waiting"] * 2


@pytest.mark.parametrize("older", ["last", "today"])
@pytest.mark.parametrize("option", [{"rules": {"two_cards": True}}, {"applause": False}], ids=str)
def test_a_game_with_a_new_option_gets_a_503_everywhere(releases, masha, ivan, older, option):
    old, new = masha.at(getattr(releases, older)), masha.at(releases.next)
    game = new.create(**option)
    for part in ("", "events", "legal-moves", "hint", "record"):
        assert old.refused("GET", path_of(game, part))["status"] == 503
    for verb in ("resign", "leave", "join", "rematch"):
        assert old.cannot(game, verb) == "unavailable"
    assert old.cannot(game, "actions", game["you"]["legal_moves"][0]) == "unavailable"
    assert old.refused("GET", "/v1/me/games")["status"] == 503
    assert new.read(game)["version"] == game["version"]

    table = new.post("/v1/games/quick-join", option)
    other = ivan.at(old).post("/v1/games/quick-join")
    assert other["id"] != table["id"]
    new.do(table, "leave"), ivan.do(other, "leave")


def test_older_workers_leave_its_jobs_alone(releases, masha, cleanup):
    worker = cleanup.enter_context(Command("worker", DATABASE_URL=releases.url, **SETTINGS))
    worker.wait_for_log("worker started")
    new = masha.at(releases.next)
    newer, plain = new.create(clock=ONE_SECOND, applause=False), new.create(clock=ONE_SECOND)
    assert new.read(plain, "events", after=plain["version"], wait=30)["status"] == "finished"
    assert sql(releases.url, "SELECT attempts FROM games WHERE id = %s", newer["id"]) == [(0,)]

    cleanup.enter_context(Command("worker", **releases.trial))
    assert new.read(newer, "events", after=newer["version"], wait=30)["status"] == "finished"


@pytest.mark.parametrize("older", ["last", "today"])
def test_a_saved_rule_that_is_new_is_neither_read_nor_lost(releases, masha, older):
    old, new = masha.at(getattr(releases, older)), masha.at(releases.next)
    new.ok("PATCH", "/v1/me", {"defaults": {"rules": {"two_cards": True, "deck_size": 24}}})
    patched = old.ok("PATCH", "/v1/me", {"defaults": {"rules": {"swap_six": True}}})
    assert old.create(use_defaults=True)["rules"] == patched["defaults"]["rules"]
    saved = new.get("/v1/me")["defaults"]["rules"]
    assert (saved["two_cards"], saved["deck_size"], saved["swap_six"]) == (True, 24, True)


def test_games_that_the_last_release_ends_are_counted_once_a_worker_files_them(releases, cleanup):
    app = App(releases.today)
    members = [AnyRelease(releases.today.url, headers=app.player(each).headers) for each in "ab"]
    for server in (releases.last, releases.today):
        players = [member.at(server) for member in members]
        players[0].do(reach_third_bout(seat_all(players, ref="cup"), players), "resign")
    cleanup.enter_context(Command("worker", DATABASE_URL=releases.url, **SETTINGS))
    wait_until(lambda: members[0].get("/v1/me/stats", rated=False)["total"]["fool"] == 2)
    table = app.get("/v1/app/leaderboard", ref_prefix="cup")["items"]
    assert [(each["external_id"], each["points"]) for each in table] == [("b", 4), ("a", 0)]


def test_a_tournaments_game_is_kept_from_the_last_release(releases, masha, ivan, cleanup):
    cleanup.enter_context(Command("worker", DATABASE_URL=releases.url, **SETTINGS))
    path = "/v1/tournaments/" + masha.post("/v1/tournaments", {"name": "Cup", "seconds": 60})["id"]
    masha.post(f"{path}/join"), ivan.post(f"{path}/join")
    game = {"id": wait_until(lambda: masha.get(path)["you"]["game_id"])}
    assert masha.at(releases.last).cannot(game, "resign") == "unavailable"
    masha.post(f"{path}/cancel")


def test_the_master_is_kept_from_the_last_release(releases, masha):
    old, seats = masha.at(releases.last), [ME, {"type": "bot", "level": "master"}]
    game = masha.do(masha.create(seats=[ME, OPEN]), "start", {"fill": "master"})
    assert old.refused("GET", path_of(game))["status"] == 503

    def saved_level(player):
        return player.create(use_defaults=True)["seats"][1]["level"]

    masha.ok("PATCH", "/v1/me", {"defaults": {"seats": seats}})
    old.ok("PATCH", "/v1/me", {"defaults": {"rules": {"deck_size": 24}}})
    assert (saved_level(old), saved_level(masha)) == ("expert", "master")
    old.ok("PATCH", "/v1/me", {"defaults": {"seats": [ME, {"type": "bot", "level": "easy"}]}})
    assert saved_level(masha) == "easy"
