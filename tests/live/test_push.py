"""Streams, waits and the inbox, across two instances that share only Postgres."""

import json
import socket
from contextlib import ExitStack
from random import Random

import psycopg
import pytest

from tests.support.api import (
    ME,
    OPEN,
    Caller,
    deal,
    invite,
    metric,
    path_of,
    play_out,
    seat_all,
    types_of,
)
from tests.support.processes import sql, wait_until

POSITION = deal("6C 7C 8C", "QC KC AC", stock="6D 7D 8D 9H")


def waiting(instance, count=1):
    wait_until(lambda: metric(instance, "durak_open_waits") == count, what=f"{count} waits")


def test_each_viewer_streams_a_whole_game_as_its_own(anyone, twin, masha, ivan):
    game = seat_all([masha, ivan], rules={"deck_size": 24})
    path = path_of(game, "stream") + "?after=0"
    with ExitStack() as stack:
        streams = {
            masha: anyone.at(twin).stream(game["you"]["stream_url"] + "&after=0"),
            ivan: ivan.stream(path),
            anyone: anyone.at(twin).stream(path),
        }
        streams = {viewer: stack.enter_context(each) for viewer, each in streams.items()}
        play_out(game, [masha, ivan])
        for viewer, stream in streams.items():
            updates, whole = list(stream), viewer.read(game, "events")
            assert [event for update in updates for event in update["events"]] == whole["events"]
            assert {**updates[-1], "events": None} == {**whole, "events": None}


def test_reconnecting_anywhere_while_moves_race_in_misses_and_repeats_nothing(
    server, twin, masha, ivan, background
):
    game = seat_all([masha, ivan], rules={"deck_size": 52})
    playing = background(play_out, game, [masha, ivan.at(twin)])
    rng, seen, update = Random(0), [], game
    while update["status"] == "playing":
        resume = {"Last-Event-ID": str(len(seen))}
        viewer = masha.at(rng.choice([server, twin]))
        with viewer.stream(path_of(game, "stream") + "?after=1", resume) as updates:
            for update, _ in zip(updates, range(rng.randint(1, 3)), strict=False):
                seen += update["events"]
        update = {"status": "finished" if seen[-1]["type"] == "finished" else "playing"}
    assert [event["seq"] for event in seen] == list(range(1, playing.result()["version"] + 1))


def test_a_stream_begins_at_once_and_an_ended_game_says_not_to_come_back(masha):
    game = masha.create()
    path = path_of(game, "stream")
    with masha.stream(path) as updates:
        assert next(updates) == {**game, "events": []}
        ended = masha.do(game, "leave")
        assert list(updates) == [ended]
    with masha.stream(path) as updates:
        assert [update["status"] for update in updates] == ["cancelled"]
    assert (
        masha.send("GET", path, headers={"Last-Event-ID": str(ended["version"])}).status_code == 204
    )
    problem = masha.refused("GET", path, headers={"Last-Event-ID": "x"})
    assert problem["errors"][0]["pointer"] == "/Last-Event-ID"


def test_a_stream_key_reads_one_stream_and_nothing_else(anyone, masha):
    game, other = masha.create(), masha.create()
    key = game["you"]["stream_url"].partition("key=")[2]
    assert anyone.get(f"{path_of(game)}?key={key}")["you"] is None
    assert anyone.get(f"{path_of(game, 'events')}?key={key}")["you"] is None
    assert anyone.refused("POST", f"{path_of(game, 'resign')}?key={key}")["status"] == 401
    assert Caller(anyone.url, key).refused("GET", "/v1/me")["status"] == 401
    for wrong in (f"{path_of(other)}/stream?key={key}", game["you"]["stream_url"] + "0"):
        assert anyone.refused("GET", wrong)["status"] == 401
    assert (
        anyone.refused("GET", f"{path_of(game)}/stream?key={masha.id}.%D1%8F%00")["status"] == 401
    )


@pytest.mark.parametrize("ending", ["leaves", "replaces the token", "is deleted"])
def test_a_stream_key_ends_when_its_player(anyone, twin, masha, ivan, ending):
    game = masha.create(seats=[ME, OPEN, OPEN])
    url = ivan.do(game, "join")["you"]["stream_url"]
    with anyone.at(twin).stream(url) as updates:
        next(updates)
        if ending == "leaves":
            ivan.do(game, "leave")
            ivan.do(game, "join")
        elif ending == "is deleted":
            ivan.ok("DELETE", "/v1/me")
        else:
            Caller(ivan.url, ivan.post("/v1/me/token")["token"]).get("/v1/me")
        assert list(updates) == []
    assert anyone.refused("GET", url)["status"] == 401


def test_waiting_for_events_ends_with_the_first_or_with_a_plain_200(twin, masha, ivan, background):
    game = seat_all([masha, ivan], deal=POSITION)
    assert ivan.read(game, "events", after=game["version"], wait=0.05)["events"] == []
    news = background(ivan.at(twin).read, game, "events", after=game["version"], wait=9999)
    waiting(twin)
    masha.act(game)
    assert (types_of(news.result(30)), news.result()["you"]["to_act"]) == (["attack"], True)


def test_a_finished_game_can_be_waited_on_for_its_rematch(twin, masha, ivan, background):
    ended = masha.do(seat_all([masha, ivan]), "resign")
    news = background(ivan.at(twin).read, ended, "events", after=ended["version"], wait=50)
    waiting(twin)
    masha.do(ended, "rematch")
    assert types_of(news.result(30)) == ["rematch"]


def test_with_wait_a_whole_game_is_one_request_a_move(twin, masha, ivan, background):
    def play(player, game):
        while game["status"] == "playing" and not game["you"]["to_act"]:
            game = player.read(game, "events", after=game["version"], wait=50)
        while game["status"] == "playing":
            before, game = game, player.act(game, wait=50)
            seqs = [event["seq"] for event in game["events"]]
            assert seqs == list(range(before["version"] + 1, game["version"] + 1))
        return game["result"]

    game = seat_all([masha, ivan], rules={"deck_size": 24})
    theirs = background(play, ivan.at(twin), ivan.read(game))
    assert play(masha, game) == theirs.result(30)


def test_the_inbox_lists_the_longest_waiting_first_and_blocks_on_its_tag(
    twin, masha, ivan, background
):
    first, second = (seat_all([masha, ivan], deal=POSITION) for _ in range(2))
    empty = background(ivan.at(twin).get, "/v1/me/inbox", wait=50)
    waiting(twin)
    masha.act(second)
    inbox = empty.result(30)
    assert [game["id"] for game in inbox["turns"]] == [second["id"]]

    # A turn that was seen and still waits is no news.
    seen = background(ivan.at(twin).get, "/v1/me/inbox", wait=50, after=inbox["tag"])
    waiting(twin)
    masha.act(first)
    assert [game["id"] for game in seen.result(30)["turns"]] == [second["id"], first["id"]]

    seen = background(ivan.at(twin).get, "/v1/me/inbox", wait=50, after=seen.result()["tag"])
    waiting(twin)
    invitation = masha.create(seats=[ME, invite(ivan)])
    assert [game["id"] for game in seen.result(30)["invitations"]] == [invitation["id"]]


def test_the_inbox_holds_a_hundred_of_each(masha):
    ids = [masha.create(deal=POSITION)["id"] for _ in range(101)]
    assert [game["id"] for game in masha.get("/v1/me/inbox")["turns"]] == ids[:100]


def test_changes_are_hinted_to_a_process_that_says_it_has_waiters(server, masha):
    with psycopg.connect(server.database_url, autocommit=True) as listener:
        listener.execute("LISTEN durak_changes")

        def a_new_game_is_hinted():
            listener.execute("NOTIFY durak_changes, 'test !'")
            game = masha.create()
            wanted = {f"{game['id']}:{game['version']}", masha.id}
            return any(wanted <= set(hint.payload.split()) for hint in listener.notifies(timeout=1))

        wait_until(a_new_game_is_hinted)


def test_a_process_with_waiters_says_so(server, twin, masha):
    with psycopg.connect(server.database_url, autocommit=True) as listener:
        listener.execute("LISTEN durak_changes")
        with masha.at(twin).stream(path_of(masha.create(), "stream")):
            assert any("!" in hint.payload.split() for hint in listener.notifies(timeout=30))


def test_killing_the_listener_in_mid_game_loses_nothing(server, twin, masha, ivan):
    listeners = "FROM pg_stat_activity WHERE datname = current_database() AND application_name = %s"
    game = seat_all([masha, ivan], deal=POSITION)
    with ivan.at(twin).stream(path_of(game, "stream")) as updates:
        next(updates)
        for player, move in ((masha, "attack-6C"), (ivan, "defend-QC"), (masha, "done")):
            kill = f"SELECT pg_terminate_backend(pid, 5000) {listeners}"
            wait_until(lambda: sql(server.database_url, kill, "durak listener"))  # noqa: B023
            played = player.act(game, move)
            assert next(updates)["version"] == played["version"]


def test_a_change_that_nobody_was_told_of_is_still_found(server, twin, masha):
    game = masha.create(seats=[ME, OPEN])
    with masha.at(twin).stream(path_of(game, "stream")) as updates:
        next(updates)
        silently = """
            WITH game AS (UPDATE games SET version = version + 1 WHERE id = %s RETURNING *)
            INSERT INTO events SELECT id, version, 1, now(), %s FROM game"""
        sql(server.database_url, silently, game["id"], json.dumps([{"type": "left", "seat": 1}]))
        assert types_of(next(updates)) == ["left"]


def open_raw(instance, path, receive_buffer=None):
    client = socket.socket()
    if receive_buffer:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
    client.connect(("127.0.0.1", instance.port))
    client.sendall(f"GET {path} HTTP/1.1\r\nHost: durak\r\n\r\n".encode())
    return client


def test_waiters_hold_no_connection_and_are_dropped_when_they_vanish(twin, masha):
    game = masha.create()
    paths = [path_of(game, "stream"), f"{path_of(game)}/events?after={game['version']}&wait=50"]
    clients = [open_raw(twin, path) for path in paths * 30]
    waiting(twin, 30)
    wait_until(lambda: metric(twin, "durak_open_streams") == 30)
    assert masha.at(twin).read(game)["id"] == game["id"]
    for client in clients:
        client.close()
    wait_until(lambda: metric(twin, "durak_open_") == 0, seconds=10)


def test_a_client_that_stops_reading_is_dropped(launch):
    instance = launch("--no-worker", DURAK_CLIENT_TIMEOUT=0.5, DURAK_METRICS_TOKEN="metrics")
    host, guest = (Caller(instance.url).new_player() for _ in range(2))
    game = host.create(seats=[ME, OPEN, OPEN])

    def is_dropped():
        for verb in ("join", "leave") * 10:
            guest.do(game, verb)
        return metric(instance, "durak_open_streams") == 0

    with open_raw(instance, path_of(game, "stream"), receive_buffer=1024):
        wait_until(lambda: metric(instance, "durak_open_streams") == 1)
        wait_until(is_dropped)
    assert instance.crashes() == []


def test_an_idle_stream_gets_a_comment_within_fifteen_seconds(twin, masha):
    with open_raw(twin, path_of(masha.create(), "stream")) as client:
        client.settimeout(15)
        received = b""
        while b"\n: " not in received:
            received += client.recv(65536)
    assert b"X-Accel-Buffering: no" in received
