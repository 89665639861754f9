"""Input as people type it, and input that must be refused by name."""

import json

import pytest
import requests

from durak_service.ascii_json import as_ascii
from tests.support.api import BOT, HTTP, ME, OPEN, deal, path_of, seat_all

POSITION = deal("TH TS 6C", "JH AS 7C")


@pytest.mark.parametrize(
    "action",
    [
        {"type": "attack", "cards": ["10h"]},
        {"type": " ATTACK ", "cards": [" 10♥️ "], "card": None, "id": None},
        {"type": "Attack", "cards": ["10♡"], "label": "anything"},
        {"id": "Attack-10h"},
        {"type": "attack", "cards": "10❤️"},
        {"type": "attack", "cards": ["TH"], "card": "", "against": "", "id": "", "label": ""},
        {"id": "attack-TH", "type": "", "cards": []},
        {"id": "attack-TH", "cards": {}},
        {"id": "attack-TH", "type": "attack", "cards": ["th"]},
    ],
)
def test_an_action_is_read_as_typed(masha, action):
    event = masha.do(masha.create(deal=POSITION), "actions", action)["events"][0]
    assert (event["type"], event["cards"]) == ("attack", ["TH"])


@pytest.mark.parametrize(
    ("typed", "variant"),
    [
        ("Throw-In", "podkidnoy"),
        ("PASSING", "perevodnoy"),
        ("transfer", "perevodnoy"),
        ("simple", "classic"),
    ],
)
def test_variants_have_other_names(masha, typed, variant):
    game = masha.create(rules={"variant": typed}, seats=[ME, {"type": "BOT", "level": "Easy"}])
    assert (game["rules"]["variant"], game["seats"][1]["level"]) == (variant, "easy")


@pytest.mark.parametrize(
    "body",
    [
        [],
        {"rules": [], "clock": [], "deal": [], "seats": []},
        {"rules": {}, "clock": {}, "deal": {}, "seats": {}},
        {"rules": "", "clock": "", "seed": "", "ref": "", "public": ""},
        {"rules": {"variant": "", "deck_size": "36"}, "seats": [ME, {**BOT, "level": ""}]},
    ],
    ids=str,
)
def test_an_empty_value_means_left_out(masha, body):
    empty = dict.fromkeys(("Idempotency-Key", "Durak-Player"), "")
    game, plain = masha.post("/v1/games", body, headers=empty), masha.create()
    for name in ("rules", "clock", "fixed_deal", "public"):
        assert game[name] == plain[name]
    assert game["seats"][1]["level"] == "smart"
    assert masha.do(game, "resign", [])["status"] == "finished"


def test_an_empty_value_clears_nothing_in_a_patch(masha):
    saved = masha.ok("PATCH", "/v1/me", {"defaults": {"seats": [ME, OPEN]}})
    assert masha.ok("PATCH", "/v1/me", {"name": "", "defaults": {"seats": []}}) == saved


def test_a_whole_number_may_be_written_as_a_float(masha):
    game = masha.create()
    assert masha.read(game, "events", after="5.0") == masha.read(game, "events", after=5)


@pytest.mark.parametrize(
    "name", ["👩‍👩‍👧", "\U0001fae8", "علی\u200cرضا", "e\u0301", "."], ids=ascii
)
def test_a_name_in_any_script_is_read_rightly_by_a_client_that_assumes_latin_1(anyone, name):
    player = anyone.new_player(name)
    game = player.create()
    assert json.loads(player.send("GET", "/v1/me").content.decode("latin-1"))["name"] == name
    with requests.get(anyone.url + game["you"]["stream_url"], stream=True, timeout=30) as stream:
        lines = stream.iter_lines(decode_unicode=True)
        data = next(line for line in lines if line.startswith("data: "))
    assert json.loads(data[6:])["seats"][0]["name"] == name


def test_refusals_say_what_to_do(masha):
    def detail(path, **options):
        return masha.refused("POST", path, **options)["detail"]

    assert detail("/v1/players", content="'{name:Masha}'").endswith("It began: '{name:Masha}'")
    game = masha.create(deal=POSITION)
    actions = path_of(game, "actions")
    assert "takes cards, not card" in detail(actions, body={"type": "attack", "card": "TH"})
    masha.do(game, "resign")
    assert detail(actions, body={"id": "take"}) == "The game is over"
    cancelled = masha.do(masha.create(), "leave")
    assert detail(path_of(cancelled, "resign")) == "The game was cancelled"


def test_a_bare_pass_means_done_only_while_being_asked(masha, ivan):
    game = seat_all([masha, ivan], deal=POSITION, rules={"variant": "perevodnoy"})
    masha.act(game, "attack-TH")
    assert ivan.refused("POST", path_of(game, "actions"), {"type": "pass"})["status"] == 409
    ivan.act(game, "defend-JH")
    assert masha.do(game, "actions", {"type": "pass"})["events"][0]["type"] == "done"


@pytest.mark.parametrize("content_type", ["application/x-www-form-urlencoded", "text/plain", ""])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_is_json_whatever_it_is_called(anyone, content_type, encoding):
    body = '{"name": "Маша"}'.encode(encoding)
    player = anyone.post("/v1/players", content=body, headers={"Content-Type": content_type})
    assert player["name"] == "Маша"


@pytest.mark.parametrize(
    "body", [b"{", b'{"seed": NaN}', b"-Infinity", b'{"seed": "\xff"}', b"{} {}", b"1" * 5000]
)
def test_what_is_not_json_gets_400(masha, body):
    assert masha.refused("POST", "/v1/games", content=body)["code"] == "malformed_json"


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ("text", ""),
        ([{}], ""),
        ({"rules": [1]}, "/rules"),
        ({"rules": {"deck_size": "36.5"}}, "/rules/deck_size"),
        ({"rulez": None}, "/rulez"),
        ({"_schema": 1}, "/_schema"),
        ({"a/b~\ud800": 1}, "/a~1b~0\\ud800"),
        ({"rules": {"variant": "poker"}}, "/rules/variant"),
        ({"rules": {"deck_size": 36.5}}, "/rules/deck_size"),
        ({"rules": {"deck_size": 32}}, "/rules/deck_size"),
        ({"rules": {"swap_six": 1}}, "/rules/swap_six"),
        ({"rules": {"jokers": True}}, "/rules/jokers"),
        ({"rules": {"deck_size": 24}, "seats": [ME, *[BOT] * 4]}, "/seats"),
        ({"seats": [ME]}, "/seats"),
        ({"seats": [ME, ME]}, "/seats"),
        ({"seats": [BOT, BOT]}, "/seats"),
        ({"seats": [ME, *[BOT] * 3000]}, "/seats"),
        ({"seats": [ME, None]}, "/seats/1"),
        ({"seats": [ME, {"type": "bot", "level": "lowest"}]}, "/seats/1/level"),
        ({"seats": [ME, {"type": "open", "level": "easy"}]}, "/seats/1/level"),
        ({"seats": [ME, {"type": "player"}]}, "/seats/1/player_id"),
        ({"seats": [ME, {"type": "player", "player_id": "nobody"}]}, "/seats/1/player_id"),
        ({"clock": {"on_timeout": "auto"}}, "/clock/seconds_per_move"),
        ({"clock": {"seconds_per_move": 0}}, "/clock/seconds_per_move"),
        ({"clock": {"seconds_per_move": True}}, "/clock/seconds_per_move"),
        ({"clock": {"seconds_per_move": 604_801}}, "/clock/seconds_per_move"),
        ({"clock": {"seconds_per_move": 5, "on_timeout": "wait"}}, "/clock/on_timeout"),
        ({"seed": 7}, "/seed"),
        ({"seed": "a\x00"}, "/seed"),
        ({"seed": "\ud83d"}, "/seed"),
        ({"seed": "x" * 201}, "/seed"),
        ({"seed": "x", "deal": POSITION}, "/seed"),
        ({"seed": "x", "public": True}, "/public"),
        ({"deal": POSITION, "public": True}, "/public"),
        ({"deal": POSITION, "seats": [ME, OPEN, OPEN]}, "/deal/hands"),
        ({"deal": deal("7S", "")}, "/deal/hands"),
        ({"deal": deal("7S", "7s")}, "/deal/hands"),
        ({"deal": deal("7S", "2S")}, "/deal/hands"),
        ({"deal": deal("7S", "\ud800")}, "/deal/hands/1/0"),
        ({"deal": {**POSITION, "stock": ["8D"]}}, "/deal/trump_suit"),
        ({"deal": {**POSITION, "trump_suit": None}}, "/deal/trump_suit"),
        ({"deal": {**POSITION, "first_attacker": -1}}, "/deal/first_attacker"),
        ({"ref": "mine"}, "/ref"),
    ],
    ids=lambda value: ascii(value)[:60],
)
def test_a_bad_game_is_refused_by_name(masha, body, pointer):
    problem = masha.refused("POST", "/v1/games", body)
    assert (problem["code"], problem["errors"][0]["pointer"]) == ("invalid_request", pointer)
    assert masha.get("/v1/me/games")["items"] == []


@pytest.mark.parametrize(
    ("action", "pointer"),
    [
        ({}, "/type"),
        ({"type": "fold"}, "/type"),
        ({"type": "attack"}, "/cards"),
        ({"type": "attack", "cards": []}, "/cards"),
        ({"type": "attack", "cards": ["TH", "10h"]}, "/cards"),
        ({"type": "attack", "cards": ["1H"]}, "/cards/0"),
        ({"type": "attack", "card": "TH"}, "/card"),
        ({"type": "defend", "against": "TH"}, "/card"),
        ({"type": "take", "card": "TH"}, "/card"),
        ({"id": "attack"}, "/id"),
        ({"id": "attack-TH", "label": "\x00"}, "/label"),
        ({"id": "attack-TH", "cards": ["TS"]}, "/id"),
        ({"id": "take", "type": "done"}, "/id"),
    ],
    ids=str,
)
def test_a_bad_action_is_refused_by_name(masha, action, pointer):
    game = masha.create(deal=POSITION)
    assert (
        masha.refused("POST", path_of(game, "actions"), action)["errors"][0]["pointer"] == pointer
    )
    assert masha.read(game)["version"] == game["version"]


@pytest.mark.parametrize(
    "name",
    [
        *"\u200b\u3164\u2800\ufe0f",
        "a\u202eb",
        "a\u2067",
        "a\u2028b",
        "  ",
        "a\nb",
        "\x00",
        "\udc00",
        "x" * 130,
        5,
    ],
    ids=ascii,
)
def test_a_bad_name_is_refused(anyone, name):
    assert anyone.refused("POST", "/v1/players", {"name": name})["errors"][0]["pointer"] == "/name"


@pytest.mark.parametrize(
    ("path", "name", "value"),
    [
        ("/v1/me/games", "limit", "0"),
        ("/v1/me/games", "limit", "101"),
        ("/v1/me/games", "cursor", "f" * 30),
        ("/v1/me/games", "status", "won"),
        ("/v1/games", "variant", "\x00"),
        ("/v1/me/inbox", "after", "\x00"),
        ("/v1/me/inbox", "wait", "nan"),
        ("{game}/events", "after", "-1"),
        ("{game}/events", "after", "1.5"),
        ("{game}/events", "after", "9" * 30),
        ("{game}/events", "after", "5000"),
        ("{game}/events", "wait", "-1"),
        ("{game}/events", "wait", "soon"),
        ("{game}/stream", "after", "x"),
        ("{game}/stream", "after", "5000"),
    ],
    ids=ascii,
)
def test_a_bad_parameter_is_refused_by_name(masha, path, name, value):
    problem = masha.refused("GET", path.format(game=path_of(masha.create())), **{name: value})
    assert problem["errors"][0]["pointer"] == f"/{name}"


def test_a_route_with_no_fields_refuses_any(masha):
    game = masha.create()
    assert masha.cannot(game, "resign", {"seat": 1}) == "invalid_request"
    assert masha.do(game, "resign", {})["status"] == "finished"


@pytest.mark.parametrize(
    "path",
    ["/v1/nope", "/v1/games/%00", "/v1/games/" + "a" * 24, "/v1/players/%ff%00/stats", "/docs/%00"],
)
def test_an_unknown_path_is_a_404_problem(masha, path):
    problem = masha.refused("GET", path)
    assert (problem["code"], problem["type"]) == ("not_found", "/problems/not_found")
    assert masha.get(problem["type"])["status"] == 404


@pytest.mark.parametrize("path", ["/", "/docs/swagger-ui.css"])
def test_odd_conditions_on_a_file_are_ignored(anyone, path):
    date = "Mon, 01 Jan 99999999999999999999 00:00:00 GMT"
    odd = {"If-Modified-Since": date, "If-Range": date, "Range": "bytes=1-", "If-Match": '"x"'}
    response = anyone.send("GET", path, headers=odd)
    again = anyone.send("GET", path, headers={"If-None-Match": response.headers["ETag"]})
    assert (response.status_code, again.status_code) == (200, 304)


def test_a_wrong_method_says_which_are_right(anyone):
    response = anyone.send("DELETE", "/v1/games")
    assert response.json()["code"] == "method_not_allowed"
    assert response.headers["Allow"] == "GET, HEAD, OPTIONS, POST"


def test_a_browser_on_any_origin_may_send_and_read_our_headers(server):
    asked = "authorization, content-type, durak-player, idempotency-key, last-event-id"
    origin = {"Origin": "https://example.org"}
    preflight = {"Access-Control-Request-Method": "PATCH", "Access-Control-Request-Headers": asked}
    allowed = HTTP.options(f"{server.url}/v1/me", headers={**origin, **preflight}).headers
    assert allowed["Access-Control-Allow-Headers"].lower() == asked
    assert "PATCH" in allowed["Access-Control-Allow-Methods"]
    exposed = HTTP.get(f"{server.url}/v1/me", headers=origin).headers[
        "Access-Control-Expose-Headers"
    ]
    assert HTTP.options(f"{server.url}/v1/nope", headers={**origin, **preflight}).is_success
    assert {"Date", "ETag", "Location", "Retry-After", "Idempotent-Replayed"} <= set(
        exposed.split(", ")
    )


def test_every_script_is_escaped_as_json():
    for text in ("Михаил ♥", "Zoë", "🃏", "\\x41 \\U \u2028"):
        assert as_ascii(text) == json.dumps(text).encode()
