"""Several seats at once, and partners, as the service plays them."""

from functools import partial
from random import Random

import pytest

from durak_engine import Deal, Rules, game_from, play
from durak_engine.events import action_in
from tests.support.api import (
    BOT,
    ME,
    OPEN,
    deal,
    invite,
    metric,
    path_of,
    seat_all,
    together,
    types_of,
)
from tests.support.processes import sql, wait_until
from tests.support.receiver import App, Receiver
from tests.support.time_travel import rewind, time_out

FREE, TEAMS = {"free_throw_in": True}, {"teams": True}
ALL = dict.fromkeys(("free_throw_in", "neighbours_only", "first_five", "no_draw", "teams"), True)
CLOCK = {"seconds_per_move": 1000}


@pytest.fixture
def five(anyone):
    return [anyone.new_player() for _ in range(5)]


def opened(players, answer="defend-9S", defender="9S AD KD", **body):
    """Seats 2, 3 and 4 are asked together, and each has a seven."""
    position = deal("7S KC", defender, "7C 6C", "7D 6D", "7H 6S")
    game = seat_all(players, rules=FREE, deal=position, **body)
    players[0].act(game, "attack-7S"), players[1].act(game, answer)
    game = players[0].act(game, "done")
    assert game["waiting_for"] == [2, 3, 4]
    return game


def in_inbox(players, game):
    lists = (each.get("/v1/me/inbox")["turns"] for each in players)
    return [seat for seat, turns in enumerate(lists) if game["id"] in [g["id"] for g in turns]]


def test_inboxes_hints_and_waits_go_by_all_who_are_waited_for(five, twin, background):
    game = opened(five, defender="9S AD KD QD")
    assert in_inbox(five, game) == [2, 3, 4]
    assert [each.read(game)["you"]["to_act"] for each in five] == [False, False, True, True, True]
    assert five[4].read(game, "hint")["action"]["id"] in ("done", "attack-7H")

    waiting = background(five[3].at(twin).act, game, "done", wait=30)
    wait_until(lambda: metric(twin, "durak_open_waits"))
    assert in_inbox(five, game) == [2, 4]
    assert five[3].cannot(game, "actions", {"id": "attack-7D"}) == "not_your_turn"
    five[4].act(game, "attack-7H")
    assert in_inbox(five, game) == [1]
    assert five[2].read(game)["you"]["playable_cards"] == ["7C"]
    five[2].act(game, "attack-7C")
    five[1].act(game, "take")
    assert waiting.result(20)["waiting_for"] == [0, 2, 3, 4]


@pytest.mark.parametrize("answer", ["defend-9S", "take"])
def test_exactly_one_card_gets_the_last_place(five, twin, answer):
    for _ in range(3):
        game = opened(five, answer, defender="9S AD")
        racers = [five[2], five[3].at(twin), five[4]]
        path = path_of(game, "actions")
        replies = together(
            *(
                partial(each.send, "POST", path, {"id": f"attack-7{suit}"}, expected_bout=1)
                for each, suit in zip(racers, "CDH", strict=True)
            )
        )
        assert sorted(reply.status_code for reply in replies) == [200, 409, 409]
        assert {reply.json()["detail"] for reply in replies if reply.is_error} == {
            "Too late: that bout has ended"
            if answer == "take"
            else "The table is full, so no more cards can be thrown in"
        }
        assert types_of(five[0].read(game, "events")).count("attack") == 2


def test_a_late_throw_in_never_becomes_the_next_lead(five):
    game = opened(five, "take", defender="9S AD")
    assert five[3].act(game, "attack-7D", expected_bout=1)["attacker"] == 2
    for bout in (1, 3):
        assert (
            five[2].cannot(game, "actions", {"id": "attack-7C"}, expected_bout=bout)
            == "stale_version"
        )
    assert five[2].act(game, "attack-7C", expected_bout=2)["table"][0]["attack"] == "7C"


def test_those_asked_together_share_a_deadline_and_time_out_together(server, five):
    game = opened(five, clock=CLOCK)
    five[2].read(game)
    rewind(server, game, seconds=10)
    deadline = five[0].read(game)["deadline"]
    game = five[3].act(game, "done")
    assert (game["deadline"], game["waiting_for"]) == (deadline, [2, 4])
    late = time_out(server, five[0], game)
    assert [(each["type"], each.get("seat")) for each in late["events"][:5]] == [
        ("timed_out", 2),
        ("done", 2),
        ("timed_out", 4),
        ("done", 4),
        ("discarded", None),
    ]
    assert [seat["timeouts"] for seat in late["seats"]] == [0] * 5


def test_a_bot_waits_for_its_turn_and_throws_after_those_who_timed_out(server, masha, ivan, olga):
    position = deal("7S KC", "9S AD KD", "8C 6C", "7D 6D", "8D 6S")
    game = masha.create(seats=[ME, BOT, OPEN, BOT, OPEN], rules=FREE, deal=position, clock=CLOCK)
    ivan.do(game, "join"), olga.do(game, "join"), ivan.read(game)
    masha.act(game, "attack-7S")
    game = masha.act(game, "done")
    assert game["waiting_for"] == [2, 3, 4]
    assert types_of(time_out(server, masha, game))[:5] == [*["timed_out", "done"] * 2, "attack"]


def test_a_webhook_tells_each_member_who_is_asked(server):
    with Receiver() as receiver:
        app = App(server, receiver.url)
        game = opened([app.player(f"user-{n}") for n in range(5)])
        wait_until(lambda: len(receiver.events(app, game)) == game["version"])
        players = receiver.payloads(app)[-1]["data"]["players"]
    assert [each["seat"] for each in players if each["you"]["to_act"]] == [2, 3, 4]


@pytest.mark.parametrize("variant", ["classic", "podkidnoy", "perevodnoy"])
def test_a_game_under_all_of_them_is_recorded_counted_and_played_again(masha, ivan, variant):
    rules, people, rng = {**ALL, "variant": variant, "deck_size": 24}, [masha, ivan], Random(0)
    seats = [ME, OPEN, {"type": "bot", "level": "expert"}, BOT]
    game = ivan.do(masha.create(seats=seats, rules=rules, seed=variant), "join")
    assert [seat["team"] for seat in game["seats"]] == [0, 1, 0, 1]
    while game["status"] == "playing":
        able = [each for each in people if each.read(game)["you"]["legal_moves"]]
        if able:
            player = rng.choice(able)
            moves = player.read(game)["you"]["legal_moves"][:1]
            player.send("POST", path_of(game, "actions"), moves[0] if moves else {"id": "done"})
        game = masha.read(game, "events", after=game["version"], wait=30)

    record = masha.read(game, "record")
    state, _ = game_from(Rules(**record["rules"]), Deal(**record["deal"]))
    for each in record["actions"]:
        state, _ = play(state, each["seat"], action_in(each["action"]))
    outcomes = record["result"]["outcomes"]
    assert (list(state.result.outcomes), game["waiting_for"]) == (outcomes, [])
    assert outcomes in (["safe", "fool"] * 2, ["fool", "safe"] * 2)
    assert [
        each.get("/v1/me/stats")["total"][o] for each, o in zip(people, outcomes, strict=False)
    ] == [1, 1]
    assert masha.do(game, "rematch")["rules"] == game["rules"]


def test_resigning_loses_for_the_team(five):
    game = seat_all(five[:4], rules=TEAMS)
    assert five[1].do(game, "resign")["result"]["outcomes"] == ["safe", "fool"] * 2
    assert five[3].get("/v1/me/stats")["total"]["fool"] == 1


def test_a_team_game_needs_four_or_six_seats_and_all_of_them(masha, ivan):
    for count in (2, 3, 5):
        seats = [ME, *[BOT] * (count - 1)]
        for method, path, body in (
            ("POST", "/v1/games", {"rules": TEAMS, "seats": seats}),
            ("POST", "/v1/games/quick-join", {"rules": TEAMS, "seat_count": count}),
            ("PATCH", "/v1/me", {"defaults": {"rules": TEAMS, "seats": seats}}),
        ):
            assert masha.refused(method, path, body)["detail"].endswith(
                f"4 or 6 seats, not {count}"
            )
    masha.do(ended := masha.create(), "resign")
    assert masha.cannot(ended, "rematch", {"rules": TEAMS}) == "invalid_request"

    game = masha.create(rules=TEAMS, seats=[ME, BOT, BOT, BOT, OPEN, OPEN])
    assert "needs every seat" in masha.refused("POST", path_of(game, "start"))["detail"]
    assert masha.do(game, "start", {"fill": "easy"})["status"] == "playing"


def test_people_choose_their_seats(server, masha, ivan, olga):
    game = masha.create(rules=TEAMS, seats=[ME, OPEN, OPEN, invite(olga)])
    assert ivan.do(game, "join", {"seat": 2})["you"]["seat"] == 2
    assert ivan.do(game, "join", {"seat": 2})["events"] == []
    assert [ivan.cannot(game, "join", {"seat": seat}) for seat in (0, 3, 4)] == [
        "game_full",
        "game_full",
        "invalid_request",
    ]
    moved = masha.do(game, "join", {"seat": 1})
    assert (types_of(moved), moved["creator_seat"]) == (["left", "joined"], 1)
    kinds = [seat["type"] for seat in olga.do(game, "join", {"seat": 0})["seats"]]
    assert kinds == ["player", "player", "player", "open"]

    sql(server.database_url, "UPDATE games SET version = 200 WHERE id = %s", game["id"])
    assert "come and gone" in olga.refused("POST", path_of(game, "join"), {"seat": 3})["detail"]


def test_an_option_that_cannot_matter_splits_no_queue(anyone):
    def seek(seat_count, **rules):
        body = {"rules": rules, "seat_count": seat_count, "clock": {"seconds_per_move": 3333}}
        return anyone.new_player().post("/v1/games/quick-join", body)["id"]

    assert seek(4, variant="classic", free_throw_in=True, neighbours_only=True) == seek(
        4, variant="classic"
    )
    assert seek(3, neighbours_only=True) == seek(3)
    assert seek(4, neighbours_only=True) != seek(4)
    assert seek(2, **FREE) != seek(2)


def test_they_are_saved_and_listed(masha):
    masha.ok("PATCH", "/v1/me", {"defaults": {"rules": ALL, "seats": [ME, BOT, BOT, BOT]}})
    assert masha.create(use_defaults=True)["rules"].items() >= ALL.items()
    options = {each["name"]: each for each in masha.get("/v1/rules")["options"]}
    assert options.keys() >= ALL.keys()
    assert [value["seat_counts"] for value in options["teams"]["values"]] == [
        [2, 3, 4, 5, 6],
        [4, 6],
    ]
