"""docs/examples/inbox_bot.py."""

import signal
import sys

import pytest

from tests.support.api import ME, Caller, deal
from tests.support.processes import ROOT, Command, free_port, wait_until
from tests.support.receiver import Receiver

EXAMPLES = ROOT / "docs/examples"


@pytest.fixture
def run_bot(cleanup):
    def start(url, meddling="pass", **settings):
        """`meddling` is Python that changes the module `bot`, as someone who copies it would."""
        code = f"import inbox_bot as bot\n{meddling}\nbot.main()"
        python = (sys.executable, "-B")
        command = (*python, EXAMPLES / "inbox_bot.py")
        if meddling != "pass":
            command = (*python, "-c", code)
        return cleanup.enter_context(Command(url, command=command, PYTHONPATH=EXAMPLES, **settings))

    return start


def seat_of(bot):
    return {"type": "player", "player_id": bot.wait_for_log(r"(?m)^([a-z0-9]{24})$")[1]}


def wait_for_move(player, game):
    wait_until(lambda: player.read(game)["table"], 10, "the bot's move")


def test_it_accepts_invitations_and_plays_many_games(server, masha, background, run_bot):
    seat = seat_of(run_bot(server.url))
    games = [masha.create(seats=[ME, seat], rules={"deck_size": 24}) for _ in range(4)]

    def play(game):
        while game["status"] != "finished":
            if game["you"]["to_act"]:
                game = masha.act(game, wait=50)
            else:
                game = masha.read(game, "events", after=game["version"], wait=50)

    for playing in [background(play, game) for game in games]:
        playing.result(60)
    assert masha.get("/v1/me/stats")["total"]["played"] == 4


def test_it_comes_back_as_the_same_player_by_the_token_that_it_printed(server, masha, run_bot):
    first = run_bot(server.url)
    seat = seat_of(first)
    assert "DURAK_TOKEN=" in first.log
    token = first.wait_for_log(r"DURAK_TOKEN=(\w+)")[1]
    first.process.send_signal(signal.SIGINT)
    first.process.wait(10)
    assert first.crashes() == []

    game = masha.create(seats=[seat, ME], deal=deal("7S", "9S"))
    second = run_bot(f"{server.url}/", DURAK_TOKEN=token)
    assert seat_of(second) == seat
    wait_for_move(masha, game)
    assert token not in second.log


def test_one_game_that_refuses_it_is_reported_and_the_others_go_on(server, masha, ivan, run_bot):
    games = [
        masha.create(seats=[{"type": "player", "player_id": ivan.id}, ME], deal=deal(hand, "9S"))
        for hand in ("6S", "7S", "8S")
    ]
    moves = {"6S": {"id": "take"}, "7S": {"id": "nonsense"}, "8S": {"id": "attack-8S"}}
    strategy = f"bot.choose = lambda game: {moves}[game['you']['hand'][0]]"
    bot = run_bot(server.url, strategy, DURAK_TOKEN=ivan.token)
    wait_for_move(masha, games[2])
    wait_until(lambda: all(game["id"] in bot.log for game in games[:2]), 10, "two reports")
    assert bot.process.poll() is None


def test_it_stops_with_one_line_at_a_wrong_token_or_address(server, run_bot):
    with Receiver(404) as other_site:
        bots = {
            "That is no token": run_bot(server.url, DURAK_TOKEN="wrong"),
            "404": run_bot(other_site.url),
        }
        for said, bot in bots.items():
            assert bot.process.wait(20) == 1
            assert said in bot.log
            assert len(bot.log.splitlines()) == 1


def test_it_says_that_the_server_is_away_and_waits_for_it(launch, run_bot):
    port = free_port()
    bot = run_bot(f"http://127.0.0.1:{port}")
    wait_until(lambda: "Trying again" in bot.log, 10, "a report")
    masha = Caller(launch("--no-worker", port=port).url).new_player()
    wait_for_move(masha, masha.create(seats=[seat_of(bot), ME], deal=deal("7S", "9S")))
