"""docs/examples/chat_bridge.py, between a real server and a stand-in for the chat."""

import json
import sys
from contextlib import ExitStack, contextmanager

import pytest

from tests.support.api import HTTP, ME, Caller, deal, invite
from tests.support.processes import ROOT, environment, free_port, serving, sql, wait_until
from tests.support.receiver import App, Receiver

MASHA, IVAN = {"id": "u1", "name": "Masha"}, {"id": "u2", "name": "Ivan"}


class Bridge:
    def __init__(self, server, chat):
        self.chat, self.port = chat, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.app = App(server, f"{self.url}/webhook")

    def send(self, path, body):
        reply = HTTP.post(self.url + path, json=body, headers={"Chat-Secret": "chat"})
        return reply.raise_for_status().json()["notice"]

    def start(self, chat, *users, message="m1"):
        return self.send("/start", {"id": message, "chat": chat, "users": users})

    def games(self, chat):
        return self.app.get("/v1/app/games", ref=chat)["items"]

    def messages(self, game):
        """As the chat shows them: one for each id."""
        taken = [json.loads(each.body) for each in list(self.chat.received) if each.status == 204]
        return list({m["id"]: m for m in taken if m["id"].startswith(game["id"])}.values())

    def catch_up(self, game):
        """Wait until the bridge has accepted all of the game's events."""
        wanted = (game["id"], self.app.read(game)["version"], "delivered")

        def tries():
            return [(d["game_id"], d["last_seq"], d["outcome"]) for d in self.app.deliveries()]

        wait_until(lambda: wanted in tries(), 10, "the last delivery")


@contextmanager
def bridging(server, durak_url):
    with Receiver() as chat:
        bridge = Bridge(server, chat)
        settings = environment(
            DURAK_URL=durak_url,
            DURAK_APP_KEY=bridge.app.token,
            DURAK_WEBHOOK_SECRET=bridge.app.secret,
            CHAT_URL=chat.url,
            CHAT_SECRET="chat",
        )
        flask = [sys.executable, "-m", "flask", "--app", ROOT / "docs/examples/chat_bridge.py"]
        with serving([*flask, "run", f"--port={bridge.port}"], bridge.port, env=settings):
            yield bridge


@pytest.fixture(scope="module")
def bridge(server):
    with bridging(server, server.url) as running:
        yield running


def dealt(bridge, chat, *hands):
    """A game of this chat's, in which u1 leads against u2."""
    seats = [ME, invite(bridge.app.player("u2"))]
    return bridge.app.player("u1").create(seats=seats, deal=deal(*hands), ref=chat)


def test_a_whole_game(bridge, server):
    app, users = bridge.app, [MASHA, IVAN]
    for _ in range(2):
        assert bridge.start("whole", *users) == "Dealing"
    (game,) = bridge.games("whole")

    def buttons():
        position = f"{game['id']}:{game['version']}:"
        shown = (button for message in bridge.messages(game) for button in message["buttons"])
        return [button for button in shown if button["data"].startswith(position)]

    clicks = 0
    while game["status"] == "playing":
        user = users[game["turn"]]["id"]
        first, *others = ({"user": user, "data": each["data"]} for each in wait_until(buttons))
        assert bridge.send("/click", first) == "Played"
        if (clicks := clicks + 1) < 10:
            assert bridge.send("/click", first) == "Played"
            assert all("out of date" in bridge.send("/click", stale) for stale in others[:1])
        game = app.read(game)
    assert len(app.read(game, "record")["actions"]) == clicks

    bridge.catch_up(game)
    shown, count = bridge.messages(game), len(bridge.chat.received)
    assert shown[-1]["text"].endswith(("is the durak", "A draw"))
    repeat = "UPDATE webhook_cursors SET delivered_seq = 0, due_at = now() WHERE game_id = %s"
    sql(server.database_url, repeat, game["id"])
    wait_until(lambda: len(bridge.chat.received) == count + 2)
    assert bridge.messages(game) == shown


def test_strangers_and_made_up_buttons_are_refused(bridge):
    for path in ("/start", "/webhook", "/click"):
        assert HTTP.post(bridge.url + path, json={}).status_code == 401
    assert "out of date" in bridge.send("/click", {"user": "u1", "data": "another bot's"})

    game = dealt(bridge, "bystander", "7S", "9S")
    press = {"user": "passer-by", "data": f"{game['id']}:{game['version']}:attack-7S"}
    assert bridge.send("/click", press) == "You are not in this game"


def test_a_large_hand_fits_every_platform_and_loses_no_move(bridge):
    hand = " ".join(rank + suit for rank in "6789TJ" for suit in "CDHS")
    game = dealt(bridge, "large", hand, "QC QD QS KC KD KS")
    bridge.catch_up(game)
    mine = [message for message in bridge.messages(game) if message["to"] == "u1"]
    buttons = [button for message in mine for button in message["buttons"]]
    assert len(buttons) > 75
    assert [b["data"].split(":")[2] for b in buttons] == [
        m["id"] for m in game["you"]["legal_moves"]
    ]
    # The tightest of Discord's, Slack's and Telegram's limits.
    assert all(len(m["buttons"]) <= 25 and 0 < len(m["text"]) <= 2000 for m in mine)
    assert all(len(b["data"].encode()) <= 64 and len(b["label"]) <= 75 for b in buttons)
    assert bridge.send("/click", {"user": "u1", "data": buttons[-1]["data"]}) == "Played"


def test_a_game_from_the_browser_is_told_to_no_chat(bridge, server):
    bridge.app.player("u1")
    game = Caller(server.url, bridge.app.post("/v1/app/players/u1/token")["token"]).create()
    bridge.catch_up(game)
    assert bridge.messages(game) == []


def test_a_message_id_counts_only_in_its_own_chat(bridge):
    # Joined by a colon, the first two would clash. The others are unfit for a header.
    commands = [("a", "b:c"), ("a:b", "c"), ("other", "c"), ("чат", "№" * 300)]
    for chat, message in commands * 2:
        assert bridge.start(chat, MASHA, message=message) == "Dealing"
    assert [len(bridge.games(chat)) for chat, _ in commands] == [1, 1, 1, 1]


def test_ids_may_be_numbers_as_telegrams_are(bridge):
    assert bridge.start(-1001, {"id": 7, "name": "Olga"}, message=1) == "Dealing"
    (game,) = bridge.games("-1001")
    move = bridge.app.player("7").read(game)["you"]["legal_moves"][0]["id"]
    assert bridge.send("/click", {"user": 7, "data": f"{game['id']}:{game['version']}:{move}"}) == (
        "Played"
    )


def test_a_refused_name_or_a_second_mention_does_not_stop_a_game(bridge):
    assert bridge.start("names", MASHA, {"id": "odd", "name": "bell\a"}, MASHA) == "Dealing"
    (game,) = bridge.games("names")
    assert [player["external_id"] for player in game["players"]] == ["u1", "odd"]


def test_the_end_is_told_once_though_a_rematch_changes_the_game(bridge):
    game, masha = dealt(bridge, "end", "7S", "9S"), bridge.app.player("u1")
    masha.do(game, "resign")
    bridge.catch_up(game)
    shown = bridge.messages(game)
    rematch = masha.do(game, "rematch")
    bridge.catch_up(game), bridge.catch_up(rematch)
    assert bridge.messages(game) == shown


@pytest.mark.parametrize(("status", "told"), [(403, ["u2"]), (429, ["u1", "u2"])])
def test_a_user_who_blocks_the_bot_is_skipped_and_a_busy_chat_is_tried_again(bridge, status, told):
    for game in bridge.app.get("/v1/app/games")["items"]:
        bridge.catch_up(game)
    bridge.chat.script.append(status)
    game = dealt(bridge, "blocked", "7S", "9S")
    bridge.catch_up(game)
    assert [message["to"] for message in bridge.messages(game)] == told


def test_the_chat_is_told_when_the_server_is_away(server):
    press = {"user": "u1", "data": "game:1:take"}
    with ExitStack() as stack:
        # A proxy whose server is down, and then no proxy either.
        with Receiver(*[502] * 9) as proxy:
            bridge = stack.enter_context(bridging(server, proxy.url))
            assert "Try again" in bridge.send("/click", press)
        assert "Try again" in bridge.send("/click", press)
