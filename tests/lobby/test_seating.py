"""Finding a game, sitting down, leaving, and playing again."""

from tests.support.api import (
    BOT,
    ME,
    OPEN,
    Caller,
    deal,
    invite,
    metric,
    path_of,
    seat_all,
    types_of,
)
from tests.support.processes import sql, wait_until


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


def test_a_rematch_with_other_rules_is_not_sat_down_at_unawares(masha, ivan):
    game = seat_all([masha, ivan])
    masha.do(game, "resign")
    masha.do(game, "rematch", {"rules": {"deck_size": 24}})
    assert ivan.cannot(game, "rematch", {"rules": {"deck_size": 52}}) == "rules_differ"
    assert ivan.do(game, "rematch", {"rules": {"deck_size": 24}})["status"] == "playing"


def test_a_rematch_that_is_past_joining_says_what_became_of_it(masha, ivan):
    def answer(player, game):
        problem = player.refused("POST", path_of(game, "rematch"))
        return problem["code"], problem["detail"].removesuffix(". Create a new game")

    masha.do(solo := masha.create(), "resign")
    masha.do(masha.do(solo, "rematch"), "leave")
    assert answer(masha, solo) == ("game_over", "The rematch was cancelled")

    masha.do(game := seat_all([masha, ivan]), "resign")
    masha.do(offer := masha.do(game, "rematch"), "start", {"fill": "easy"})
    assert answer(ivan, game) == ("game_full", "The rematch has started without you")
    assert masha.do(game, "rematch")["id"] == offer["id"]
    masha.do(offer, "resign")
    assert answer(masha, game) == answer(ivan, game) == ("game_over", "The rematch has been played")


def test_a_host_removes_a_guest_an_invitation_and_a_bot(anyone, masha, ivan, olga):
    clock = {"seconds_per_move": 779}
    game = masha.create(seats=[OPEN, ME, invite(olga), BOT], public=True, clock=clock)
    assert olga.get("/v1/me/inbox")["invitations"][0]["creator_seat"] == 1
    url = ivan.do(game, "join")["you"]["stream_url"]
    assert ivan.cannot(game, "kick", {"seat": 3}) == "forbidden"
    for wrong in ({}, {"seat": 1}, {"seat": 4}, {"seat": -1}):
        assert masha.cannot(game, "kick", wrong) == "invalid_request"

    with anyone.stream(url) as updates:
        next(updates)
        kicks = [masha.do(game, "kick", {"seat": seat}, key=f"k{seat}") for seat in (0, 2, 3)]
        assert list(updates) == []
    assert kinds(kicks[-1]) == ["open", "player", "open", "open"]
    assert [kick["events"][0]["reason"] for kick in kicks] == ["kicked"] * 3
    assert masha.do(game, "kick", {"seat": 0})["events"] == []
    assert olga.get("/v1/me/inbox")["invitations"] == []
    assert ivan.cannot(game, "join") == olga.cannot(game, "join") == "forbidden"
    wish = {"seat_count": 4, "clock": clock}
    assert ivan.post("/v1/games/quick-join", wish)["id"] != game["id"]
    assert anyone.new_player().post("/v1/games/quick-join", wish)["id"] == game["id"]
    assert kinds(masha.do(game, "kick", {"seat": 0}, key="k0"))[0] == "player"
    masha.do(game, "start")
    assert masha.cannot(game, "kick", {"seat": 0}) == "game_started"


def test_the_lobby_is_filtered_by_size_a_bounded_stretch_at_a_time(launch):
    host = Caller(launch("--no-worker", DURAK_MAX_LOBBY_SCAN=3).url).new_player()
    sizes = [(24, 2), (36, 2), (36, 3), (36, 2), (52, 3), (24, 3), (36, 2), (24, 2)]
    ids = [
        host.create(seats=[ME, *[OPEN] * (seats - 1)], rules={"deck_size": deck}, public=True)["id"]
        for deck, seats in sizes
    ]

    def pages(cursor="", **query):
        page = host.get("/v1/games", cursor=cursor, **query)
        rest = pages(page["next_cursor"], **query) if page["next_cursor"] else []
        return [[ids.index(game["id"]) for game in page["items"]], *rest]

    assert pages(deck_size=24) == [[7, 5], [], [0]]
    assert pages(seat_count=3, limit=1) == [[5], [4], [2], []]
    assert pages(deck_size=36, seat_count=2) == [[6], [3], [1]]
    assert host.refused("GET", "/v1/games", deck_size=30)["status"] == 422


def test_one_wait_on_the_inbox_hears_of_starts_ends_and_refusals(masha, ivan, twin, background):
    def inbox(**query):
        return masha.at(twin).get("/v1/me/inbox", **{"with": "games"}, **query)

    def hears(change):
        waiting = background(inbox, after=inbox()["tag"], wait=30)
        wait_until(lambda: metric(twin, "durak_open_waits"))
        change()
        return [(each["id"], each["status"]) for each in waiting.result(20)["games"]]

    game = masha.create(seats=[ME, OPEN], deal=deal("7C", "8C 9C", first=1))
    asked = masha.create(seats=[ME, invite(ivan)])
    assert "games" not in masha.get("/v1/me/inbox")
    started = [(asked["id"], "waiting"), (game["id"], "playing")]
    assert hears(lambda: ivan.do(game, "join")) == started
    assert hears(lambda: ivan.do(asked, "leave")) == started[1:]
    assert hears(lambda: ivan.do(game, "resign")) == []
    assert masha.refused("GET", "/v1/me/inbox", **{"with": "games,nonesuch"})["status"] == 422
