"""People who are dealt in and never play, and those who stop."""

from itertools import count

from tests.support.api import ME, OPEN, Caller, deal, seat_all, types_of
from tests.support.processes import wait_until
from tests.support.receiver import App, apps_command
from tests.support.time_travel import rewind, time_out

_SECONDS = count(6000)


def quick_game(*players, on_timeout="auto"):
    """The game, the one who leads, and the other. Both have seen the deal."""
    clock = {"seconds_per_move": next(_SECONDS), "on_timeout": on_timeout}
    *_, game = (each.post("/v1/games/quick-join", {"clock": clock}) for each in players)
    players[0].read(game)
    return game, players[game["turn"]], players[1 - game["turn"]]


def ending(update):
    return [update["events"][-1][name] for name in ("type", "reason", "seat")]


def test_the_others_may_leave_once_a_no_show_has_timed_out(server, masha, ivan):
    game, absent, present = quick_game(masha, ivan)
    assert not present.read(game)["you"]["can_leave"]
    assert present.cannot(game, "leave") == "game_started"
    after = time_out(server, present, game)
    assert (after["you"]["can_leave"], after["timeouts_to_forfeit"]) == (True, 3)
    assert after["seats"][game["turn"]]["timeouts"] == 1
    assert absent.cannot(game, "leave") == "game_started"
    assert ending(present.do(game, "leave")) == ["cancelled", "no_show", game["turn"]]
    assert present.get("/v1/me/stats")["total"]["played"] == 0


def test_any_action_makes_a_player_of_a_no_show_but_done_clears_no_timeout(server, masha, ivan):
    position = deal("6C 7D 8D 9D", "AC AD KD QD JD")
    game = seat_all([masha, ivan], deal=position, clock={"seconds_per_move": 1000})
    assert time_out(server, ivan, game)["you"]["can_leave"]
    ivan.act(ivan.read(game))
    assert masha.act(game, "pass")["seats"][0]["timeouts"] == 1
    assert not ivan.act(ivan.read(game))["you"]["can_leave"]
    assert masha.act(game, "take")["seats"][0]["timeouts"] == 0


def test_a_no_shows_forfeit_cancels_a_game_from_quick_join_or_a_rematch(server, masha, ivan):
    game, _, present = quick_game(masha, ivan, on_timeout="forfeit")
    ended = time_out(server, present, game)
    assert (types_of(ended)[0], ending(ended)) == (
        "timed_out",
        ["cancelled", "no_show", game["turn"]],
    )

    game, leader, absent = quick_game(masha, ivan, on_timeout="forfeit")
    leader.act(leader.read(game))
    game = absent.act(game, "take")
    while game["phase"] == "taking":
        game = leader.act(game, "done")
    assert time_out(server, leader, game)["result"]["reason"] == "timeout"

    masha.do(game, "rematch")
    assert time_out(server, masha, ivan.do(game, "rematch"))["status"] == "cancelled"
    own = seat_all([masha, ivan], clock=game["clock"])
    assert time_out(server, masha, own)["status"] == "finished"


def test_an_untimed_public_game_may_be_left_after_a_while(launch):
    server = launch("--no-worker", DURAK_NO_SHOW_SECONDS=0.5)
    players = [Caller(server.url).new_player() for _ in range(2)]
    private, public = (seat_all(players, public=public) for public in (False, True))
    absent, present = players[public["turn"]], players[1 - public["turn"]]
    wait_until(lambda: present.read(public)["you"]["can_leave"])
    assert not absent.read(public)["you"]["can_leave"]
    assert [each.cannot(private, "leave") for each in players] == ["game_started"] * 2
    assert ending(present.do(public, "leave")) == ["cancelled", "no_show", public["turn"]]


def test_each_cancellation_says_why_and_by_whom(server, masha, ivan):
    guest = {"type": "player", "player_id": ivan.id}
    assert ending(masha.do(masha.create(seats=[OPEN, ME]), "leave")) == ["cancelled", "left", 1]
    assert ending(ivan.do(masha.create(seats=[ME, guest]), "leave")) == ["cancelled", "declined", 1]
    rewind(server, game := masha.create(seats=[ME, OPEN]), days=2)
    assert ending(masha.read(game, "events", after=2, wait=30)) == ["cancelled", "expired", None]


def test_revoking_an_app_closes_its_members_games(server, masha):
    app = App(server)
    member = app.player("7")
    table = member.post("/v1/games/quick-join", {"clock": {"seconds_per_move": next(_SECONDS)}})
    game = seat_all([masha, member])
    apps_command(server, "revoke", app.id)
    assert masha.read(table)["status"] == "cancelled"
    assert masha.read(game)["result"]["durak"] == 1
