"""People who walk away from a waiting table, on two instances and with real connections."""

import socket
from itertools import count

import pytest

from tests.support.api import ME, OPEN, Caller, seat_all, types_of
from tests.support.processes import Server, sql, wait_until
from tests.support.time_travel import rewind

_CLOCKS = count(5000)


@pytest.fixture
def seek():
    """Quick-join with settings that no other test uses."""
    clock = {"seconds_per_move": next(_CLOCKS)}

    def quick_join(player, **body):
        return player.post("/v1/games/quick-join", {"clock": clock, **body})

    quick_join.clock = clock
    return quick_join


@pytest.fixture
def hold(cleanup):
    """Send a request that the server holds, and return its connection."""

    def connect(server, player, path):
        client = cleanup.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        head = f"GET {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {player.token}\r\n\r\n"
        client.sendall(head.encode())
        return client

    return connect


def last_seen(server, game, player):
    asked = "SELECT seen_at FROM followers WHERE game_id = %s AND player_id = %s"
    return sql(server.database_url, asked, game["id"], player.id)


def went(server, game, player):
    """As if they had followed the game until 16 s ago, which the worker may not have noticed."""
    # With one connection, this comes after the sighting that their last request left to write.
    player.get("/v1/me")
    long_ago = "INSERT INTO followers VALUES (%s, %s, now() - interval '16 s')"
    sql(server.database_url, long_ago, game["id"], player.id)


def last_event(player, game):
    event = player.read(game, "events")["events"][-1]
    return event["type"], event.get("reason"), event.get("seat")


def test_whoever_stops_following_is_unseated_and_nobody_else(server, anyone, hold, seek, cleanup):
    """In real time, so all the cases share one wait."""
    doomed = cleanup.enter_context(Server("--no-worker", DATABASE_URL=server.database_url)).ready()
    cases = ("streams", "waits", "inbox", "polls", "never", "paused", "moved", "closes", "killed")
    players = {case: anyone.new_player() for case in cases}
    games = {case: seek(players[case], clock={"seconds_per_move": next(_CLOCKS)}) for case in cases}

    def follow(case, at, path=None):
        connection = hold(at, players[case], path or games[case]["you"]["stream_url"])
        wait_until(lambda: last_seen(server, games[case], players[case]))
        return connection

    follow("streams", server)
    follow("waits", server, f"/v1/games/{games['waits']['id']}/events?after=2&wait=50")
    tag = players["inbox"].get("/v1/me/inbox", **{"with": "games"})["tag"]
    follow("inbox", server, f"/v1/me/inbox?with=games&wait=50&after={tag}")
    follow("paused", doomed).close()
    follow("moved", doomed), follow("moved", server), follow("killed", doomed)
    follow("closes", server).close()
    doomed.kill()

    def the_gone_are_out():
        players["polls"].read(games["polls"]), players["paused"].read(games["paused"])
        return all(anyone.read(games[case])["status"] == "cancelled" for case in cases[-2:])

    stamps = set()
    wait_until(
        lambda: (
            stamps.update(last_seen(server, games["paused"], players["paused"]))
            or the_gone_are_out()
        ),
        60,
    )
    assert {anyone.read(games[case])["status"] for case in cases[:-2]} == {"waiting"}
    assert last_event(anyone, games["closes"]) == ("cancelled", "gone", 0)
    lasted = "SELECT extract(epoch FROM updated_at - created_at) FROM games WHERE id = %s"
    ((seconds,),) = sql(server.database_url, lasted, games["closes"]["id"])
    assert seconds >= 15
    assert len(stamps) <= seconds / 2, "asking all the time costs a write every few seconds"
    assert last_seen(server, games["polls"], players["polls"]) == []


@pytest.fixture(scope="module")
def idle(postgres):
    """With no worker, the gone stay seated until somebody would sit down."""
    with Server("--no-worker", DATABASE_URL=postgres.database(), DURAK_POOL_SIZE=1) as alone:
        yield alone.ready()
        assert alone.crashes() == []


@pytest.fixture
def people(idle):
    return [Caller(idle.url).new_player() for _ in range(3)]


def test_nobody_is_dealt_in_beside_a_ghost(idle, people, seek):
    ghost, other, newcomer = people
    table = seek(ghost)
    went(idle, table, ghost)
    own = seek(newcomer)
    assert types_of(own) == ["created", "joined"]
    assert last_event(ghost, table) == ("cancelled", "gone", 0)
    went(idle, own, newcomer)
    assert other.cannot(own, "join") == "game_over"

    shared = seek(ghost, seat_count=3)
    seek(other, seat_count=3)
    went(idle, shared, ghost)
    joined = seek(newcomer, seat_count=3)
    assert (joined["id"], joined["status"], joined["you"]["seat"]) == (shared["id"], "waiting", 0)
    assert joined["creator_seat"] == 1
    went(idle, shared, newcomer)
    started = other.do(shared, "start", {"fill": "easy"})
    assert [seat["type"] for seat in started["seats"]] == ["bot", "player", "bot"]


def test_a_ghost_who_returns_first_keeps_the_seat_and_one_who_sits_again_starts_afresh(
    idle, people, seek
):
    masha, ivan, olga = people
    table = seek(masha, seat_count=4)
    seek(ivan, seat_count=4)
    went(idle, table, masha)
    before = last_seen(idle, table, masha)
    assert seek(masha, seat_count=4)["events"] == []
    wait_until(lambda: last_seen(idle, table, masha) > before)
    ivan.do(table, "leave")
    went(idle, table, ivan)
    ivan.do(table, "join")
    assert [seat["type"] for seat in seek(olga, seat_count=4)["seats"]].count("player") == 3


def test_a_host_keeps_a_table_of_their_own_making_but_is_not_matched_while_gone(idle, people, seek):
    host, stranger, friend = people
    table = host.create(seats=[ME, OPEN], public=True, clock=seek.clock)
    went(idle, table, host)
    assert seek(stranger)["id"] != table["id"]
    assert friend.do(table, "join")["status"] == "playing"


def test_one_who_follows_is_never_too_old_to_be_matched(idle, people, seek, hold):
    patient, _, newcomer = people
    table = seek(patient)
    hold(idle, patient, table["you"]["stream_url"])
    wait_until(lambda: last_seen(idle, table, patient))
    rewind(idle, table, minutes=6)
    assert seek(newcomer)["id"] == table["id"]


def test_a_game_in_play_is_not_tracked(idle, people, seek, hold):
    masha, ivan, olga = people
    seek(masha)
    game, table = seek(ivan), seek(olga)
    hold(idle, ivan, game["you"]["stream_url"]).recv(1)
    hold(idle, olga, table["you"]["stream_url"])
    wait_until(lambda: last_seen(idle, table, olga))
    assert last_seen(idle, game, ivan) == []


@pytest.mark.parametrize("timed", [True, False])
def test_only_a_timed_rematch_ends_with_its_proposers_going(idle, people, seek, timed):
    masha, ivan, _ = people
    game = seat_all([masha, ivan], clock=seek.clock if timed else None)
    masha.do(game, "resign")
    offer = masha.do(game, "rematch")
    went(idle, offer, masha)
    answer = ivan.do(game, "rematch")
    assert (answer["id"] == offer["id"], answer["status"]) == (
        (False, "waiting") if timed else (True, "playing")
    )


@pytest.mark.parametrize("timed", [True, False])
def test_sitting_down_elsewhere_withdraws_a_timed_offer(people, seek, timed):
    masha, ivan, _ = people
    game = seat_all([masha, ivan], clock=seek.clock if timed else None)
    masha.do(game, "resign")
    offer = masha.do(game, "rematch")
    assert types_of(seek(masha)) == ["created", "joined"]
    assert (last_event(ivan, offer) == ("cancelled", "left", 0)) == timed
    assert (ivan.read(game)["next_game_id"] is None) == timed


def test_the_opener_leaving_hands_the_table_on(people, seek):
    table, *_ = (seek(each, seat_count=4) for each in people)
    opener, second, third = people
    assert opener.cannot(table, "kick", {"seat": 1}) == "forbidden"
    assert (opener.do(table, "leave")["status"], second.read(table)["creator_seat"]) == (
        "waiting",
        1,
    )
    second.do(table, "leave")
    you = third.read(table)["you"]
    assert (you["is_creator"], you["can_kick"]) == (True, False)
    assert third.do(table, "leave")["status"] == "cancelled"
