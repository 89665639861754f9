"""Whole games, and what each viewer is shown of them."""

from hashlib import sha256

import pytest

from durak_engine import Rules
from durak_engine.deal import shuffle
from tests.support.api import BOT, ME, OPEN, deal, path_of, play_out, seat_all, types_of
from tests.support.positions import HOUSE_RULE_CASES, RULE_CASES


@pytest.mark.parametrize("case", RULE_CASES + HOUSE_RULE_CASES, ids=lambda case: case["name"])
def test_rule_case(anyone, case):
    players = [anyone.new_player() for _ in case["deal"]["hands"]]
    game = seat_all(players, rules=case["rules"], deal=case["deal"])
    for step in case["steps"]:
        player = players[step["seat"]]
        if "refused" in step:
            before = player.read(game)
            problem = player.refused("POST", path_of(game, "actions"), step["action"])
            assert problem.get("rule", problem["code"]) == step["refused"]
            assert (problem["status"], problem["version"]) == (409, before["version"])
            assert problem["legal_moves"] == before["you"]["legal_moves"]
            assert player.read(game) == before
        else:
            player.do(game, "actions", step["action"])

    expected, game = dict(case["expect"]), anyone.read(game)
    if hands := expected.pop("hands", None):
        held = [player.read(game)["you"]["hand"] for player in players]
        assert list(map(sorted, held)) == list(map(sorted, hands))
    if result := expected.pop("result", None):
        assert game["result"].items() >= result.items()
    assert {field: game[field] for field in expected} == expected


def test_an_empty_body_starts_podkidnoy_against_a_smart_bot(masha):
    response = masha.send("POST", "/v1/games")
    game = response.json()
    assert (response.status_code, response.headers["Location"]) == (201, path_of(game))
    assert (game["rules"]["variant"], game["rules"]["deck_size"]) == ("podkidnoy", 36)
    assert [(s["name"], s["level"]) for s in game["seats"]] == [
        ("Masha", None),
        ("Smart bot", "smart"),
    ]
    opening = ["created", "joined", "joined", "started", "drew", "drew", "bout_started"]
    assert types_of(game)[:7] == opening
    assert game["you"]["to_act"]
    assert (game["clock"], game["deadline"], game["fixed_deal"]) == (None, None, False)


@pytest.mark.parametrize(
    ("rules", "bots"),
    [
        ({"variant": "classic", "deck_size": 24}, ["easy", "smart", "easy"]),
        ({"variant": "podkidnoy", "auto_done": True}, ["smart"]),
        ({"variant": "perevodnoy", "deck_size": 52, "swap_six": True}, ["easy", "smart"]),
    ],
)
def test_a_game_runs_to_its_end_and_its_record_replays(anyone, masha, rules, bots):
    seats = [ME, *({"type": "bot", "level": level} for level in bots)]
    game = masha.create(rules=rules, seats=seats)
    seen = game["events"]
    while game["status"] == "playing":
        game = masha.act(game, expected_version=game["version"])
        seen += game["events"]
    assert [event["seq"] for event in seen] == list(range(1, game["version"] + 1))
    assert masha.read(game, "events")["events"] == seen
    assert (game["turn"], game["phase"], game["you"]["legal_moves"]) == (None, None, [])

    record = anyone.read(game, "record")
    assert sha256(record["seed"].encode()).hexdigest() == game["seed_hash"]
    assert record["deal"] == shuffle(Rules(**rules), len(seats), record["seed"]).to_dict()
    players = [anyone.new_player() for _ in seats]
    replay = seat_all(players, rules=record["rules"], deal=record["deal"])
    for step in record["actions"]:
        replay = players[step["seat"]].do(replay, "actions", step["action"])
    assert replay["result"] == record["result"] == game["result"]


def test_a_seed_repeats_the_deal_and_the_bots_moves(masha):
    seats = [ME, {"type": "bot", "level": "easy"}]
    games = [play_out(masha.create(seed="зерно", seats=seats), [masha]) for _ in range(2)]
    first, second = (masha.read(game, "record") for game in games)
    for action in first["actions"] + second["actions"]:
        del action["at"]
    assert (first["deal"], first["actions"]) == (second["deal"], second["actions"])
    assert (games[0]["fixed_deal"], games[0]["seed_hash"], first["seed"]) == (True, None, "зерно")


def test_a_seat_sees_its_own_hand_and_moves(masha, ivan):
    game = seat_all([masha, ivan], deal=deal("6H 9S KD QC 6S", "7S 8D", stock="AC 9H", first=1))
    ivan.act(game, "attack-7S")
    you = masha.read(game)["you"]
    assert you["hand"] == ["QC", "KD", "6S", "9S", "6H"]
    assert you["playable_cards"] == ["9S", "6H"]
    assert you["legal_moves"][0] == {
        "id": "defend-9S-7S",
        "label": "Beat 7♠ with 9♠",
        "type": "defend",
        "card": "9S",
        "against": "7S",
    }
    assert masha.read(game, "legal-moves") == {
        "version": game["version"] + 1,
        "legal_moves": you["legal_moves"],
        "playable_cards": ["9S", "6H"],
    }
    assert masha.act(game, masha.read(game, "hint")["action"]["id"])["events"]


def test_nothing_that_can_be_fetched_depends_on_unseen_cards(anyone, masha, ivan):
    def all_they_see(theirs, stock):
        game = seat_all([masha, ivan], deal=deal("7S 7C KD 9D", theirs, stock=stock))
        replies = [masha.read(game, "hint"), masha.read(game, "legal-moves")]
        for guess in ("attack-AS", "attack-6D", "swap_six", "take"):
            replies.append(masha.refused("POST", path_of(game, "actions"), {"id": guess}))
        masha.act(game, "attack-7S")
        for viewer in (masha, anyone):
            update = viewer.read(game, "events")
            update.update(id=None, created_at=None)
            (update["you"] or {}).pop("stream_url", None)
            replies.append({**update, "events": [{**e, "at": None} for e in update["events"]]})
        return replies

    assert all_they_see("AS 6H QC", "6D TC 9H") == all_they_see("6D 8C JD", "KH AC 9H")


def test_a_spectator_gets_no_hand_and_no_early_record(anyone, masha, ivan):
    game = masha.create()
    for viewer in (anyone, ivan):
        update = viewer.read(game, "events")
        assert update["you"] is None
        assert [e["cards"] for e in update["events"] if e["type"] == "drew"] == [None, None]
        assert viewer.refused("GET", path_of(game, "record"))["code"] == "game_not_finished"
    for part in ("hint", "legal-moves"):
        assert ivan.refused("GET", path_of(game, part))["code"] == "not_seated"
    assert (
        ivan.cannot(game, "actions", {"id": "take"}) == ivan.cannot(game, "resign") == "not_seated"
    )
    masha.do(game, "leave")
    assert masha.refused("GET", path_of(game, "record"))["code"] == "game_not_finished"


def test_the_etag_is_the_viewers_own_and_moves_with_the_game(anyone, masha):
    game = masha.create()
    tag = masha.send("GET", path_of(game)).headers["ETag"]

    def status_for(viewer, tag):
        return viewer.send("GET", path_of(game), headers={"If-None-Match": tag}).status_code

    assert (status_for(masha, tag), status_for(masha, f"W/{tag}")) == (304, 304)
    assert status_for(anyone, tag) == 200
    masha.act(game)
    assert status_for(masha, tag) == 200


def test_a_stale_version_is_refused_with_the_current_one(masha):
    game = masha.create()
    move = game["you"]["legal_moves"][0]
    problem = masha.refused("POST", path_of(game, "actions"), move, expected_version=1)
    assert (problem["code"], problem["version"]) == ("stale_version", game["version"])


def test_play_needs_a_running_game_and_the_turn(masha, ivan):
    game = masha.create(seats=[ME, OPEN], deal=deal("7S", "9S"))
    assert masha.cannot(game, "actions", {"id": "take"}) == "game_not_started"
    assert masha.cannot(game, "resign") == "game_not_started"
    assert masha.read(game, "legal-moves")["legal_moves"] == []
    ivan.do(game, "join")
    assert ivan.refused("GET", path_of(game, "hint"))["code"] == "not_your_turn"
    ended = ivan.do(game, "resign")
    assert types_of(ended) == ["resigned", "finished"]
    assert (ended["result"]["durak"], ended["result"]["winner"]) == (1, 0)
    assert masha.cannot(game, "actions", {"id": "attack-7S"}) == "game_over"


def test_bots_finish_the_game_once_the_person_is_safe(masha):
    seats = [ME, BOT, {"type": "bot", "level": "expert"}]
    position = deal("6C", "7C 8D 9S", "TC JD QS")
    game = masha.act(masha.create(seats=seats, deal=position, rules={"variant": "classic"}))
    assert (game["status"], game["result"]["winner"]) == ("finished", 0)


def test_a_safe_seat_cannot_resign(masha, ivan, olga):
    game = seat_all(
        [masha, ivan, olga], deal=deal("7S", "9S 6C", "AC"), rules={"variant": "classic"}
    )
    masha.act(game, "attack-7S")
    assert ivan.act(game, "defend-9S")["seats"][0]["safe"]
    assert masha.cannot(game, "resign") == "already_safe"


def test_the_rulebook_offers_exactly_what_a_game_accepts(anyone, masha):
    book = anyone.get("/v1/rules")
    assert {o["name"]: o["default"] for o in book["options"]} == masha.create()["rules"]
    for option in book["options"]:
        for value in option["values"]:
            rules = {option["name"]: value["value"]}
            seats = [ME, *[OPEN] * (value["seat_counts"][0] - 1)]
            assert masha.create(rules=rules, seats=seats)["rules"].items() >= rules.items()
    for bot in book["bots"]:
        game = masha.create(seats=[ME, OPEN, {"type": "bot", "level": bot["level"]}])
        assert game["seats"][2]["name"] == f"{bot['label']} bot"
    assert book["sections"]
    assert book["tips"]
