import socket
import subprocess
import sys

import pytest

from tests.support.api import ME, OPEN, deal, play_out, seat_all
from tests.support.copies import copy_game
from tests.support.exports import export, ids
from tests.support.processes import ROOT, environment, sql, wait_until
from tests.support.receiver import App
from tests.support.time_travel import time_out


@pytest.fixture
def collector(server, masha):
    """Masha, with 300 whole games, of which many ended at the same moment."""
    copy_game(server.database_url, play_out(masha.create(), [masha])["id"], 299)
    return masha


def test_it_holds_the_records_of_my_finished_games_in_the_order_that_they_ended(
    server, masha, ivan
):
    first, second, _playing = (masha.create() for _ in range(3))
    masha.do(masha.create(seats=[ME, OPEN]), "leave"), ivan.do(ivan.create(), "resign")
    ended = [masha.do(second, "resign"), play_out(first, [masha])]
    sql(server.database_url, "UPDATE players SET banned_by_operator = true WHERE id = %s", masha.id)

    assert export(masha) == [masha.read(game, "record") for game in ended]
    as_text = masha.send("GET", "/v1/me/export", headers={"Accept": "text/plain"})
    assert (as_text.headers["Content-Type"][:10], as_text.text.count("\n")) == ("text/plain", 2)
    turn = ended[1]["finished_at"]
    assert ids(export(masha, since=turn)) == ids(export(masha, after=second["id"])) == [first["id"]]
    assert ids(export(masha, until=turn)) == [second["id"]]
    assert export(masha, after=first["id"]) == []
    for wrong in (_playing["id"], "a" * 24, "nonsense"):
        problem = masha.refused("GET", "/v1/me/export", after=wrong)
        assert problem["errors"][0]["pointer"] == "/after"


def test_a_record_says_when_each_move_was_made_and_whether_the_clock_made_it(server, masha, ivan):
    position = deal("6H 7S 8C", "9S 9C 6D", stock="TD AH")
    clock = {"seconds_per_move": 600}
    game = seat_all([masha, ivan], deal=position, rules={"swap_six": True}, clock=clock)
    late = time_out(server, masha, game)
    masha.act(ivan.act(ivan.read(late)), "done")
    ended = ivan.do(game, "resign")

    record, events = masha.read(game, "record"), masha.read(game, "events")["events"]
    assert (record["finished_at"], record["rated"]) == (ended["finished_at"], False)
    assert [(each["id"].split("-")[0], each["timed_out"]) for each in record["actions"]] == [
        ("swap_six", True),
        ("attack", True),
        ("defend", False),
        ("done", False),
    ]
    for each in record["actions"]:
        event = events[each["seq"] - 1]
        assert (event["type"], event["at"]) == (each["action"]["type"], each["at"])


def test_an_app_gets_each_game_of_its_members_once_with_its_own_labels(server, masha):
    app, other = App(server), App(server)
    a, b, outsider = app.player("a"), app.player("b"), other.player("x")
    masha.do(masha.create(), "resign")
    games = [
        a.do(seat_all(pair, ref=ref), "resign")
        for pair, ref in (([a, b], "ours"), ([outsider, a], "theirs"))
    ]
    records = export(app, "/v1/app/export")
    assert ids(records) == ids(games)
    assert [(each["ref"], each["players"]) for each in records] == [
        ("ours", [{"seat": 0, "external_id": "a"}, {"seat": 1, "external_id": "b"}]),
        (None, [{"seat": 1, "external_id": "a"}]),
    ]


def test_readers_who_stall_hold_no_connection_and_are_only_so_many(
    server, launch, collector, cleanup
):
    small = launch(
        "--no-worker", DATABASE_URL=server.database_url, DURAK_POOL_SIZE=1, DURAK_MAX_EXPORTS=2
    )
    me = collector.at(small)

    def stall():
        client = cleanup.enter_context(socket.socket())
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        client.connect(("127.0.0.1", small.port))
        head = f"GET /v1/me/export HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {me.token}\r\n\r\n"
        client.sendall(head.encode())
        assert client.recv(12) == b"HTTP/1.1 200"
        return client

    first, second = stall(), stall()
    assert me.refused("GET", "/v1/me/export")["code"] == "rate_limited"
    assert play_out(me.create(), [me])["status"] == "finished"
    first.close()
    wait_until(lambda: me.send("GET", "/v1/me/export", until="2000-01-01").is_success)

    me.ok("DELETE", "/v1/me")
    rest = second.makefile("rb").read()
    assert 0 < rest.count(b'"finished_at"') < 300 and not rest.endswith(b"0\r\n\r\n")
    assert small.crashes() == []


def test_the_example_loads_an_export_into_pandas_and_fetches_only_what_is_new(
    server, masha, tmp_path
):
    def run():
        command = [sys.executable, "-B", ROOT / "docs/examples/export_to_pandas.py", server.url]
        settings = environment(DURAK_TOKEN=masha.token)
        return subprocess.check_output(command, cwd=tmp_path, env=settings, text=True)

    play_out(masha.create(rules={"variant": "classic"}), [masha])
    masha.do(masha.create(), "resign")
    # As a download that was cut would leave it.
    (tmp_path / "games.ndjson").write_text(masha.send("GET", "/v1/me/export").text[:-100])
    masha.do(masha.create(), "resign")
    printed = [line.split() for line in run().splitlines()]
    assert ["podkidnoy", "2", "1.0"] in printed
    assert (tmp_path / "games.ndjson").read_text() == masha.send("GET", "/v1/me/export").text


def test_it_goes_on_across_reads_and_past_games_that_are_gone(server, masha):
    app = App(server)
    a, b, c = map(app.player, "abc")
    copy_game(server.database_url, a.do(seat_all([a, b, c]), "resign")["id"], 199)
    whole = ids(export(app, "/v1/app/export"))
    assert len(set(whole)) == len(whole) == 200

    sql(server.database_url, "DELETE FROM games WHERE id = ANY(%s)", whole[:190])
    assert ids(export(app, "/v1/app/export")) == whole[190:]
    assert ids(export(a, after=whole[100])) == whole[190:]
