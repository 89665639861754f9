"""Real concurrent requests: each move, retry and result counts once."""

from collections import Counter
from functools import partial

from tests.support.api import ME, OPEN, deal, path_of, seat_all, together, types_of
from tests.support.processes import sql, wait_until

POSITION = deal("6C 7C 8C 9C TC JC", "QC KC AC 6D 7D 8D")


def test_of_racing_moves_one_is_played_and_the_rest_are_judged_anew(masha, ivan):
    game = seat_all([masha, ivan], deal=POSITION)
    send = partial(masha.send, "POST", path_of(game, "actions"))
    replies = together(*(partial(send, move) for move in game["you"]["legal_moves"]))
    assert Counter(r.json().get("code") for r in replies) == {None: 1, "not_your_turn": 5}
    assert len(masha.read(game)["table"]) == 1


def test_racing_moves_that_stay_legal_are_all_played(masha, ivan):
    game = seat_all([masha, ivan], deal=deal("6C 6D 6S AH", "7C 7D 7S KH"))
    masha.act(game, "attack-6C-6D-6S")
    together(*(partial(ivan.act, game, f"defend-7{suit}-6{suit}") for suit in "CDS"))
    assert [pair["defense"] for pair in masha.read(game)["table"]] == ["7C", "7D", "7S"]


def test_concurrent_repeats_of_a_key_count_once(masha):
    def repeated(path, body, status):
        replies = together(*[partial(masha.send, "POST", path, body, key=path)] * 8)
        assert {reply.status_code for reply in replies} == {status}
        assert Counter(r.headers.get("Idempotent-Replayed") for r in replies) == {
            None: 1,
            "true": 7,
        }
        assert all(reply.json() == replies[0].json() for reply in replies)
        return replies[0].json()

    game = repeated("/v1/games", {"deal": POSITION}, 201)
    repeated(path_of(game, "actions"), {"id": "attack-6C"}, 200)
    repeated(path_of(game, "resign"), None, 200)
    repeated(path_of(game, "rematch"), None, 200)
    assert len(masha.get("/v1/me/games")["items"]) == 2
    assert masha.get("/v1/me/stats")["total"]["played"] == 1


def test_a_replay_is_the_game_now_with_every_event_since(masha, ivan):
    game = seat_all([masha, ivan], deal=POSITION)
    first = masha.do(game, "actions", {"type": "attack", "cards": ["6C"]}, key="k")
    ivan.act(game, "take")
    respelt = b'{ "cards": ["6C"], "type": "attack" }'
    again = masha.do(game, "actions", content=respelt, key="k", expected_version=game["version"])
    assert (types_of(again), again["events"][0]) == (["attack", "take"], first["events"][0])
    assert again["phase"] == "taking"


def test_a_key_is_judged_first_and_belongs_to_one_request_of_one_player(masha, ivan):
    game = masha.post("/v1/games", {}, key="k")
    for path, content in (
        ("/v1/games", b'{"public": true}'),
        ("/v1/games", b"not json"),
        (path_of(game, "resign"), b""),
        ("/v1/games/unknown/join", b""),
    ):
        assert (
            masha.refused("POST", path, content=content, key="k")["code"]
            == "idempotency_key_reused"
        )
    assert ivan.post("/v1/games", {}, key="k")["id"] != game["id"]


def test_a_refused_request_leaves_its_key_free_but_a_harmless_one_uses_it(masha):
    game = masha.create(deal=POSITION)
    assert masha.cannot(game, "actions", {"id": "take"}, key="a") == "illegal_move"
    assert masha.act(game, key="a")["events"]
    assert masha.do(game, "join", key="b")["events"] == []
    assert (
        masha.send("POST", path_of(game, "join"), key="b").headers["Idempotent-Replayed"] == "true"
    )


def test_a_key_is_the_same_in_quotes(masha):
    for first, second in (("abc", '"abc"'), (r'"a\"b"', 'a"b')):
        assert masha.post("/v1/games", key=first)["id"] == masha.post("/v1/games", key=second)["id"]


def test_a_doubled_slash_is_the_same_request(masha):
    assert masha.post("//v1/games", key="k")["id"] == masha.post("/v1/games", key="k")["id"]


def test_a_key_must_be_short_printable_ascii(masha):
    for key in (b"x" * 201, "ключ".encode(), b"a\tb"):
        problem = masha.refused("POST", "/v1/games", headers={"Idempotency-Key": key})
        assert problem["errors"][0]["pointer"] == "/Idempotency-Key"


def test_keys_are_removed_after_a_day_and_not_before(server, masha):
    for key, age in (("old", "25 hours"), ("recent", "23 hours")):
        masha.post("/v1/games", key=key)
        backdate = (
            "UPDATE receipts SET created_at = now() - %s::interval WHERE idempotency_key = %s"
        )
        sql(server.database_url, backdate, age, key)
    kept = "SELECT idempotency_key FROM receipts WHERE player_id = %s"
    wait_until(lambda: sql(server.database_url, kept, masha.id) == [("recent",)])


def test_games_that_end_together_each_count_once(server, masha, ivan, olga):
    players = [masha, ivan, olga]
    games = [seat_all(players[::step]) for step in (1, -1) * 10]
    ends = [
        partial(p.send, "POST", path_of(game, "resign")) for game in games for p in (masha, olga)
    ]
    assert Counter(reply.status_code for reply in together(*ends)) == {200: 20, 409: 20}
    totals = [player.get("/v1/me/stats")["total"] for player in players]
    assert [total["played"] for total in totals] == [20, 20, 20]
    assert sum(total["fool"] for total in totals) == 20


def test_of_many_who_race_for_one_seat_one_gets_it(anyone, twin, masha):
    game = masha.create(seats=[ME, OPEN])
    rivals = [anyone.new_player() for _ in range(10)]
    rivals[::2] = [rival.at(twin) for rival in rivals[::2]]
    replies = together(*(partial(rival.send, "POST", path_of(game, "join")) for rival in rivals))
    assert Counter(r.json().get("code") for r in replies) == {None: 1, "game_full": 9}


def test_twenty_seekers_who_arrive_together_make_ten_games(anyone, twin):
    seekers = [anyone.new_player() for _ in range(20)]
    seekers[::2] = [seeker.at(twin) for seeker in seekers[::2]]
    body = {"clock": {"seconds_per_move": 2020}}
    games = together(*(partial(seeker.post, "/v1/games/quick-join", body) for seeker in seekers))
    assert list(Counter(game["id"] for game in games).values()) == [2] * 10
    assert {anyone.read(game)["status"] for game in games} == {"playing"}


def test_players_who_ask_for_a_rematch_together_get_the_same_one(twin, masha, ivan):
    game = seat_all([masha, ivan])
    masha.do(game, "resign")
    one, other = together(*(partial(p.do, game, "rematch") for p in (masha, ivan.at(twin))))
    assert one["id"] == other["id"] == masha.read(game)["next_game_id"]
    assert masha.read(one)["status"] == "playing"
