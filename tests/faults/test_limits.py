"""The limits, and clients that send too much or too slowly."""

import json
import socket
from contextlib import ExitStack
from http.client import HTTPResponse
from urllib.request import urlopen

import pytest

from durak_service.problems import KINDS
from tests.support.api import ME, OPEN, Caller, metric, path_of, seat_all
from tests.support.processes import Server, sql, wait_until

_NETWORKS = iter(range(1, 9999))
POST = b"POST /v1/players HTTP/1.1\r\nHost: durak\r\n"


@pytest.fixture(scope="module")
def strict(postgres):
    settings = {
        "DURAK_PLAYERS_PER_MINUTE": 3,
        "DURAK_GAMES_PER_MINUTE": 5,
        "DURAK_MAX_UNFINISHED_GAMES": 3,
        "DURAK_MAX_WAITS": 2,
        "DURAK_MAX_NAME_LENGTH": 5,
        "DURAK_CLIENT_TIMEOUT": 1,
        "DURAK_KEEP_ALIVE_SECONDS": 6,
        "DURAK_TRUSTED_PROXIES": "127.0.0.1, 10.0.0.0/8",
        "DURAK_METRICS_TOKEN": "metrics",
        "DURAK_DATABASE_TIMEOUT": 20,
    }
    with Server("--no-worker", DATABASE_URL=postgres.database(), **settings) as instance:
        yield instance.ready()
        assert instance.crashes() == []


@pytest.fixture
def newcomer(strict):
    return lambda: coming_from(strict, f"2001:db8:{next(_NETWORKS):x}::1").new_player()


def coming_from(instance, forwarded_for):
    return Caller(instance.url, headers={"X-Forwarded-For": forwarded_for})


def sign_up(instance, *addresses):
    return [
        coming_from(instance, each).send("POST", "/v1/players").status_code for each in addresses
    ]


def exchange(instance, *chunks, status=None):
    """The problem code that answers these bytes, after which the server must hang up."""
    with socket.create_connection(("127.0.0.1", instance.port), timeout=20) as client:
        for chunk in chunks:
            client.sendall(chunk)
        response = HTTPResponse(client)
        response.begin()
        assert response.getheader("Content-Type") == "application/problem+json"
        assert response.getheader("Connection") == "close"
        problem = json.load(response)
        assert response.status == problem["status"] == (status or KINDS[problem["code"]].status)
        return problem["code"]


def test_sign_ups_count_against_the_nearest_untrusted_address(strict):
    forged = [f"192.0.2.{n}, 198.51.100.7, 10.0.0.{n}" for n in range(4)]
    assert sign_up(strict, *forged, "198.51.100.8") == [201, 201, 201, 429, 201]
    assert sign_up(strict, *(f"2001:db8::{n}" for n in range(4))) == [201, 201, 201, 429]
    assert sign_up(strict, *(f"203.0.113.7:{n}" for n in range(4))) == [201, 201, 201, 429]
    assert sign_up(strict, "203.0.113.8:1", "[2001:db8::1]:5000") == [201, 429]
    refusal = coming_from(strict, "198.51.100.7").send("POST", "/v1/players")
    assert 1 <= int(refusal.headers["Retry-After"]) <= 60


def test_with_no_trusted_proxy_a_forwarded_address_counts_for_nothing(launch):
    instance = launch("--no-worker", DURAK_PLAYERS_PER_MINUTE=1)
    assert sign_up(instance, "192.0.2.1", "192.0.2.2") == [201, 429]
    assert Caller(instance.url, "metrics").refused("GET", "/metrics")["status"] == 404


def test_new_games_are_limited_but_replays_and_moves_are_not(newcomer):
    player = newcomer()
    games = [player.post("/v1/games", key=str(n)) for n in range(3)]
    assert "unfinished" in player.refused("POST", "/v1/games")["detail"]
    assert player.post("/v1/games", key="0")["id"] == games[0]["id"]
    for game in games:
        player.do(player.act(game), "resign")
    player.create()
    player.do(games[0], "rematch")
    assert "a minute" in player.refused("POST", "/v1/games/quick-join")["detail"]
    assert newcomer().create()


def test_open_waits_are_limited_for_each_player_and_a_move_still_plays(strict, newcomer):
    players = [newcomer(), newcomer()]
    game = seat_all(players)
    player, other = players[game["turn"]], players[1 - game["turn"]]
    with ExitStack() as stack:
        streams = [stack.enter_context(player.stream(path_of(game, "stream"))) for _ in range(2)]
        for path in (path_of(game, "stream"), path_of(game, "events")):
            assert player.refused("GET", path, after=game["version"], wait=50)["status"] == 429
        assert not player.act(player.read(game), wait=50)["you"]["to_act"]
        assert player.refused("GET", "/v1/me/inbox", wait=50)["status"] == 429
        with other.stream(path_of(game, "stream")) as updates:
            assert next(updates)
        assert all(next(stream) for stream in streams)
    wait_until(lambda: metric(strict, "durak_open_streams") == 0)
    assert player.get("/v1/me/inbox", wait=0.01)


def test_a_length_limit_is_a_setting(strict, newcomer):
    assert newcomer().refused("PATCH", "/v1/me", {"name": "Dmitri"})["status"] == 422
    assert Caller(strict.url).get("/v1/rules")["limits"]["max_name_length"] == 5


def test_a_body_may_be_64_kib_and_16_deep_and_no_more(newcomer):
    player = newcomer()

    def code(content):
        return player.send("PATCH", "/v1/me", content=content).json().get("code")

    assert (code(b"{}".ljust(65536)), code(b"{}".ljust(65537))) == (None, "too_large")
    assert code(iter([b"{", b"}"])) is None
    depths = [code(b"[" * depth + b"]" * depth) for depth in (16, 17, 30_000)]
    assert depths == ["invalid_request", "too_large", "too_large"]
    assert code(json.dumps({"defaults": {"seats": [ME, OPEN]}, "name": "[[[[["})) is None


def test_a_huge_body_is_refused_without_being_read(strict):
    assert exchange(strict, POST + b"Content-Length: 99999999999\r\n\r\n") == "too_large"
    chunk = b"10000\r\n" + b" " * 0x10000 + b"\r\n"
    endless = [POST + b"Transfer-Encoding: chunked\r\n\r\n", *[chunk] * 50]
    assert exchange(strict, *endless) == "too_large"


def test_chunk_framing_counts_towards_the_limit(strict):
    padded = b"1" + b";a" * 2000 + b"\r\n \r\n"
    body = [POST + b"Transfer-Encoding: chunked\r\n\r\n", padded * 100, b"0\r\n\r\n"]
    assert exchange(strict, *body) == "too_large"


def test_a_client_that_pipelines_takes_turns_with_the_others(strict):
    ask = b"GET /healthz HTTP/1.1\r\nHost: durak\r\nX-Request-Id: %b\r\n\r\n"
    (worker,) = strict.web_workers()
    with ExitStack() as stack:
        address = ("127.0.0.1", strict.port)
        clients = [stack.enter_context(socket.create_connection(address)) for _ in range(3)]
        for client in clients:
            client.sendall(ask % b"hello")
            client.recv(1000)
        # In whichever order the worker finds them on waking, one of the others is behind the hog.
        worker.suspend()
        sent = (ask % b"polite", ask % b"hog" * 500, ask % b"polite")
        for client, requests in zip(clients, sent, strict=True):
            client.sendall(requests)
        worker.resume()
        wait_until(lambda: (strict.log.count('"hog"'), strict.log.count('"polite"')) == (500, 2))
    assert strict.log.rindex('"polite"') < strict.log.rindex('"hog"')


def test_trickled_bodies_time_out_and_stall_nobody(strict, newcomer, background):
    trickle = POST + b"Content-Length: 100\r\n\r\n{"
    slow = [background(exchange, strict, trickle) for _ in range(30)]
    assert newcomer().create()
    assert {each.result(30) for each in slow} == {"request_timeout"}


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (b"NOT HTTP\r\n\r\n", "bad_request"),
        (POST + b"Content-Length: -1\r\n\r\n", "bad_request"),
        (POST + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n", "bad_request"),
        (POST + b"Cookie: unfinished", "request_timeout"),
    ],
    ids=["garbage", "negative length", "bad chunk", "unfinished headers"],
)
def test_bad_http_gets_a_problem_too(strict, sent, code):
    assert exchange(strict, sent) == code


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        (b"a" * 9000, b"", 414),
        (b"", b"Cookie: %b\r\n" % (b"a" * 9000), 431),
        (b"", b"Cookie: %b\r\n" % (b"a" * 8000) * 5, 431),
        (b"", b"A: b\r\n" * 300, 431),
    ],
    ids=["long URL", "long header", "long headers", "many headers"],
)
def test_a_head_past_the_limits_is_refused(strict, path, headers, status):
    sent = b" /%b HTTP/1.1\r\n%b\r\n" % (path, headers)
    assert exchange(strict, b"GET" + sent, status=status) == "too_large"
    with socket.create_connection(("127.0.0.1", strict.port), timeout=20) as client:
        client.sendall(b"HEAD" + sent)
        assert client.makefile("rb").read().endswith(b"\r\n\r\n")


def test_headers_that_real_clients_send_are_taken(strict):
    cookies = {f"X-Big-{n}": "a" * 7000 for n in range(4)}
    assert Caller(strict.url).get("/healthz", headers=cookies)


def test_a_silent_connection_is_closed_and_so_is_a_kept_one_in_time(strict):
    for sent in (b"", b"GET /healthz HTTP/1.1\r\n\r\n"):
        with socket.create_connection(("127.0.0.1", strict.port), timeout=20) as client:
            client.sendall(sent)
            assert client.makefile("rb").read().count(b"HTTP/1.1") == bool(sent)


def test_silent_connections_make_room_and_streams_do_not(launch, cleanup):
    instance = launch("--no-worker", DURAK_MAX_CONNECTIONS=10, DURAK_CLIENT_TIMEOUT=600)
    for sent in (b"", POST, POST + b"Content-Length: 9\r\n\r\n") * 20:
        address = ("127.0.0.1", instance.port)
        cleanup.enter_context(socket.create_connection(address)).sendall(sent)
    player = Caller(instance.url).new_player()
    game = player.create()
    with ExitStack() as stack:
        streams = [stack.enter_context(player.stream(path_of(game, "stream"))) for _ in range(9)]
        assert all(next(stream) for stream in streams)
        assert exchange(instance, b"GET /healthz HTTP/1.1\r\n\r\n") == "unavailable"
    assert instance.crashes() == []


def test_logs_are_json_with_a_request_id_and_no_secret(strict, newcomer):
    player = newcomer()
    game = player.create(seed="the-secret-seed")
    with Caller(strict.url).stream(
        game["you"]["stream_url"], {"X-Request-Id": "trace-1"}
    ) as updates:
        next(updates)
    made_up = player.send("GET", "/v1/me", headers={"X-Request-Id": '"}{'}).headers["X-Request-Id"]

    lines = {line.get("request_id"): line for line in map(json.loads, strict.log.splitlines()[1:])}
    assert (lines["trace-1"]["game_id"], lines["trace-1"]["status"]) == (game["id"], 200)
    assert lines[made_up]["route"] == "/v1/me"
    for secret in (player.token[-48:], game["you"]["stream_url"][-32:], "the-secret-seed"):
        assert secret not in strict.log


def test_metrics_need_their_token_and_show_overdue_jobs(strict, newcomer):
    player = newcomer()
    assert player.refused("GET", "/metrics")["status"] == 401
    assert metric(strict, "durak_overdue_jobs") == 0
    overdue = "UPDATE games SET due_at = now() - interval '1 minute' WHERE id = %s"
    sql(strict.database_url, overdue, player.create(clock={"seconds_per_move": 5})["id"])
    assert metric(strict, 'durak_overdue_jobs{job="clock"}') == 1
    assert 60 <= metric(strict, 'durak_oldest_job_late_seconds{job="clock"}') < 120
    assert metric(strict, 'durak_oldest_job_late_seconds{job="expert"}') == 0


def test_metrics_add_up_over_all_web_workers(launch):
    instance = launch("--no-worker", workers=2, DURAK_METRICS_TOKEN="metrics")
    wait_until(lambda: len(instance.web_workers()) == 2)
    for resting in instance.web_workers():
        resting.suspend()
        # A new connection, since a kept one may lead to the resting worker.
        urlopen(f"{instance.url}/v1/rules", timeout=60).close()
        resting.resume()
    assert metric(instance, 'durak_requests_total{method="GET",route="/v1/rules"') == 2
    assert metric(instance, 'durak_request_seconds_count{route="/v1/rules"}') == 2
