"""Finding a game, sitting down, leaving, and playing again."""

from tests.support.api import BOT, ME, OPEN, deal, invite, seat_all, types_of
from tests.support.processes import sql


def kinds(game):
    return [seat["type"] for seat in game["seats"]]


def test_the_lobby_lists_public_games_by_status_and_variant(anyone, masha, ivan):
    def lobby(**query):
        games = anyone.get("/v1/games", limit=100, **query)["items"]
        return [game["id"] for game in games if game["seats"][0]["player_id"] == masha.id]

    masha.create(seats=[ME, OPEN])
    classic, passing = (
        masha.create(seats=[ME, OPEN], public=True, rules={"variant": variant})
        for variant in ("classic", "perevodnoy")
    )
    assert lobby() == [passing["id"], classic["id"]]
    assert lobby(variant="simple") == [classic["id"]]
    ivan.do(classic, "join")
    assert (lobby(), lobby(status="playing")) == ([passing["id"]], [classic["id"]])


def test_a_waiting_game_shows_no_cards(masha):
    game = masha.create(seats=[OPEN, ME, BOT])
    assert [(e["type"], e.get("seat")) for e in game["events"]] == [
        ("created", None),
        ("joined", 1),
        ("joined", 2),
    ]
    unset = ("trump_suit", "stock_count", "discard_count", "bout", "phase", "turn")
    assert {game[name] for name in unset} == {None}
    assert (game["you"]["hand"], game["you"]["to_act"], len(game["seed_hash"])) == ([], False, 64)


def test_a_reserved_seat_waits_for_its_guest(anyone, masha, ivan, olga):
    game = masha.create(seats=[ME, OPEN, invite(ivan)])
    assert (kinds(game), game["seats"][2]["name"]) == (["player", "open", "invited"], "Ivan")
    assert ivan.read(game)["you"] is None
    assert olga.do(game, "join")["you"]["seat"] == 1
    assert anyone.new_player().cannot(game, "join") == "game_full"
    joined = ivan.do(game, "join")
    assert (joined["you"]["seat"], joined["status"]) == (2, "playing")
    assert ivan.do(game, "join")["events"] == []


def test_nobody_is_invited_twice_or_by_themselves(masha, ivan):
    for seats in ([ME, invite(masha)], [ME, invite(ivan), invite(ivan)]):
        assert masha.refused("POST", "/v1/games", {"seats": seats})["status"] == 422


def test_start_fills_empty_seats_with_bots(masha, ivan, olga):
    game = masha.create(seats=[ME, OPEN, OPEN, invite(olga)])
    ivan.do(game, "join")
    assert ivan.cannot(game, "start") == "forbidden"
    started = masha.do(game, "start", {"fill": "easy"})
    assert [seat["level"] for seat in started["seats"]] == [None, None, "easy", "easy"]
    assert types_of(started)[:3] == ["joined", "joined", "started"]
    assert masha.cannot(game, "start") == "game_started"
    assert olga.get("/v1/me/inbox")["invitations"] == []


def test_start_drops_empty_seats_with_their_cards(masha, ivan):
    game = masha.create(seats=[OPEN, OPEN, ME], deal=deal("6C", "7C", "8C", first=1))
    assert masha.cannot(game, "start") == "too_few_players"
    ivan.do(game, "join")
    started = masha.do(game, "start")
    assert (started["you"]["seat"], started["you"]["hand"], started["attacker"]) == (1, ["8C"], 1)
    assert started["events"][0]["dropped_seats"] == [1]
    masha.do(game, "resign")
    assert masha.read(game, "record")["deal"]["hands"] == [["6C"], ["8C"]]


def test_a_guest_leaving_frees_the_seat_and_the_creator_leaving_cancels(masha, ivan):
    game = masha.create(seats=[ME, OPEN, OPEN])
    assert ivan.cannot(game, "leave") == "not_seated"
    ivan.do(game, "join")
    left = ivan.do(game, "leave")
    assert (types_of(left), kinds(left), left["you"]) == (
        ["left"],
        ["player", "open", "open"],
        None,
    )
    assert ivan.get("/v1/me/games")["items"] == []
    assert types_of(masha.do(game, "leave")) == ["cancelled"]
    assert ivan.cannot(game, "join") == masha.cannot(game, "leave") == "game_over"


def test_declining_an_invitation_cancels(masha, ivan):
    assert ivan.do(masha.create(seats=[ME, invite(ivan)]), "leave")["status"] == "cancelled"


def test_in_play_only_a_lone_person_may_leave(masha, ivan):
    assert masha.cannot(seat_all([masha, ivan]), "leave") == "game_started"
    left = masha.do(masha.create(), "leave")
    assert (left["status"], left["turn"], left["you"]["legal_moves"]) == ("cancelled", None, [])


def test_quick_join_has_a_clock_unless_told_otherwise(anyone):
    def clock(**body):
        rules = {"deck_size": 52, "auto_done": True}
        return anyone.new_player().post("/v1/games/quick-join", {"rules": rules, **body})["clock"]

    assert clock() == {"seconds_per_move": 60, "on_timeout": "auto"}
    assert clock(clock=None) is None


def test_quick_join_takes_the_oldest_fresh_game_with_the_same_settings(server, masha, ivan, olga):
    clock = {"seconds_per_move": 777}
    stale, oldest, newest = (
        masha.create(seats=[ME, OPEN, OPEN], public=True, clock=clock) for _ in range(3)
    )
    age = "UPDATE games SET seeking_since = now() - interval '6 minutes' WHERE id = %s"
    sql(server.database_url, age, stale["id"])
    olga.do(newest, "join")

    def seek(player, **body):
        return player.post("/v1/games/quick-join", {"clock": clock, "seat_count": 3, **body})

    assert (seek(olga)["id"], seek(olga)["events"]) == (newest["id"], [])
    assert seek(ivan)["id"] == oldest["id"]
    for other in ({"seat_count": 4}, {"rules": {"swap_six": True}}):
        assert types_of(seek(ivan, **other)) == ["created", "joined"]
    too_many = {"rules": {"deck_size": 24}, "seat_count": 5}
    problem = ivan.refused("POST", "/v1/games/quick-join", too_many)
    assert problem["errors"][0]["pointer"] == "/seat_count"


def test_quick_join_keeps_me_at_a_table_that_waits_only_for_a_guest(anyone, masha, ivan, olga):
    settings = {"clock": {"seconds_per_move": 778}}
    game = masha.create(seats=[ME, OPEN, invite(olga)], public=True, **settings)
    seekers = (ivan, ivan, anyone.new_player())
    found = [each.post("/v1/games/quick-join", {"seat_count": 3, **settings}) for each in seekers]
    assert [each["id"] == game["id"] for each in found] == [True, True, False]


def test_a_rematch_invites_the_others_and_opens_on_the_duraks_left(masha, ivan, olga):
    game = seat_all([masha, ivan, olga], seed="x", clock={"seconds_per_move": 500})
    assert masha.cannot(game, "rematch") == "game_not_finished"
    ended = olga.do(game, "resign")
    again = ivan.do(game, "rematch", {"rules": {"variant": "classic"}})
    assert kinds(again) == ["invited", "player", "invited"]
    assert (again["previous_game_id"], again["clock"]) == (game["id"], game["clock"])
    assert (again["rules"]["variant"], again["fixed_deal"]) == ("classic", False)
    assert masha.read(game, "events", after=ended["version"])["events"][0]["game_id"] == again["id"]
    assert [each["id"] for each in masha.get("/v1/me/inbox")["invitations"]] == [again["id"]]
    masha.do(again, "join")
    started = olga.do(game, "rematch")
    assert (started["id"], started["status"], started["attacker"]) == (again["id"], "playing", 0)
    masha.do(again, "resign")
    assert masha.read(again, "record")["deal"]["first_attacker"] == 0


def test_a_declined_rematch_frees_the_old_game_for_another(masha, ivan):
    game = seat_all([masha, ivan])
    masha.do(game, "resign")
    declined = ivan.do(masha.do(game, "rematch"), "leave")
    old = masha.read(game, "events")
    assert old["next_game_id"] is None
    assert [event["game_id"] for event in old["events"][-2:]] == [declined["id"], None]
    assert ivan.do(game, "rematch")["id"] != declined["id"]
    assert masha.get("/v1/me/stats")["total"]["played"] == 1


def test_a_rematch_needs_a_deck_for_all_its_seats(masha):
    game = masha.create(seats=[ME, *[BOT] * 5], deal=deal("6C", "7C", "8C", "9C", "TC", "JC"))
    masha.do(game, "resign")
    assert masha.cannot(game, "rematch", {"rules": {"deck_size": 24}}) == "invalid_request"
