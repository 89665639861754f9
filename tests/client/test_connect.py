"""`durak connect`, and the view that lets an arena bot play over HTTP."""

import signal
import sys

import pytest

from durak_engine import Rules, View, new_game, view
from durak_service.client.server import address_in
from tests.support.api import ME, OPEN, Caller, deal
from tests.support.processes import ROOT, Command, complaint, durak, wait_until
from tests.support.tournaments import Cup, add_tournament


@pytest.fixture
def connect(cleanup, tmp_path):
    def start(url, *flags, bot="my_bot:thrifty", folder=ROOT / "docs/examples", home="a"):
        settings = {"XDG_STATE_HOME": tmp_path / home}
        command = Command("connect", bot, "--url", url, *flags, popen={"cwd": folder}, **settings)
        running = cleanup.enter_context(command)
        running.seat = {"type": "player", "player_id": running.wait_for_log(r"(?m)^(\w{24})$")[1]}
        return running

    return start


def play_against_it(player, game):
    game = player.read(game)
    while game["status"] != "finished":
        if game["you"]["to_act"]:
            game = player.act(game, wait=50)
        else:
            game = player.read(game, "events", after=game["version"], wait=50)
    return game


def test_with_view_gives_the_engines_own_view_and_only_to_its_seat(anyone, masha, ivan):
    asked = {"with": "view"}
    game = masha.post("/v1/games", {"seats": [ME, OPEN], "seed": "v"}, **asked)
    assert game["you"]["view"] is None
    state, _ = new_game(Rules(), 2, "v")
    assert View.from_dict(ivan.do(game, "join", **asked)["you"]["view"]) == view(state, 1)

    mover = (masha, ivan)[state.turn]
    (turn,) = mover.get("/v1/me/inbox", **{"with": "games, VIEW"})["turns"]
    assert turn["you"] == mover.read(game, **asked)["you"]
    assert View.from_dict(turn["you"]["view"]) == view(state, state.turn)
    assert "view" not in mover.read(game)["you"]
    assert anyone.read(game, **asked)["you"] is None
    move = turn["you"]["legal_moves"][0]
    assert mover.cannot(game, "actions", move, **{"with": "views"}) == "invalid_request"
    assert mover.act(turn, **asked)["you"]["view"]["action_count"] == 1


def test_it_plays_many_games_keeps_its_player_and_rides_out_a_restart(
    server, launch, connect, background, tmp_path
):
    own = launch("--no-worker", DATABASE_URL=server.database_url)
    bot, masha = connect(f"127.0.0.1:{own.port}/v1/"), Caller(server.url).new_player()
    (kept,) = (tmp_path / "a/durak").iterdir()
    assert kept.stat().st_mode & 0o077 == 0 and kept.read_text().strip() not in bot.log
    games = [masha.create(seats=[ME, bot.seat], rules={"deck_size": 24}) for _ in range(3)]
    play_against_it(masha, games[0])
    own.kill()
    bot.wait_for_log("Trying again")
    own.start()
    for playing in [background(play_against_it, masha, game) for game in games[1:]]:
        playing.result(60)
    bot.wait_for_log(f"Game {games[2]['id']}: (safe|fool|draw)")
    assert (bot.stop(), "failed" in bot.log) == (0, False)

    kept.write_text(f"\ufeff{kept.read_text().strip()}\r\n")
    assert connect(own.url).seat == bot.seat
    assert masha.get(f"/v1/players/{bot.seat['player_id']}")["is_bot"]


def test_it_seeks_rated_games_and_gives_up_its_seat_when_it_is_stopped(server, connect, masha):
    bot = connect(server.url, "--seek", "--deck-size", 24, "--seconds-per-move", 7411)

    def its_table():
        tables = masha.get("/v1/games", rated=True, deck_size=24)["items"]
        return next(
            (t for t in tables if t["seats"][0]["player_id"] == bot.seat["player_id"]), None
        )

    game = masha.do(wait_until(its_table), "join")
    assert (game["clock"]["seconds_per_move"], its_table()) == (7411, None)
    play_against_it(masha, game)
    bot.wait_for_log(r"rating [+-]\d+")
    waiting, invited = wait_until(its_table), masha.create(seats=[ME, bot.seat, OPEN])
    wait_until(lambda: masha.read(invited)["seats"][1]["type"] == "player")
    bot.process.send_signal(signal.SIGINT)
    assert (bot.process.wait(20), masha.read(waiting)["status"]) == (0, "cancelled")
    assert masha.read(invited)["seats"][1]["type"] == "open"


def test_it_and_the_example_bot_play_an_arena_to_its_end(server, connect, cleanup, olga):
    cup = Cup(server, olga, rules={"deck_size": 24})
    example = (sys.executable, "-B", ROOT / "docs/examples/arena_bot.py")
    rival = cleanup.enter_context(Command(cup.id, server.url, command=example))
    bot = connect(server.url, "--tournament", f"{server.url}/#tournament={cup.id}")
    wait_until(lambda: len(cup.games()) > 1 or cup.go_round())
    cup.run_out()
    assert (bot.process.wait(40), rival.process.wait(40)) == (0, 0), bot.log + rival.log
    again = connect(server.url, "--tournament", cup.id)
    assert (again.process.wait(40), "is finished" in again.log) == (0, True)
    cup.check_standings_against_games()
    assert {game["result"]["reason"] for game in cup.games()} == {"cards"}
    for each in cup.read()["standings"]:
        said = f"lace {each['rank']}", f"{each['points']} points"
        assert all(words in (rival if each["name"] == "Arena bot" else bot).log for words in said)


def test_a_bot_that_fails_is_reported_and_still_moves(server, connect, masha, tmp_path):
    (tmp_path / "odd.py").write_text(
        "from durak_engine import Action\n"
        "def play(view, rng):\n"
        "    return Action('take') if '7S' in view.hand else 1 / 0\n"
    )
    bot = connect(server.url, bot="odd:play", folder=tmp_path)
    for card, fault in (("7S", "Refused"), ("8S", "ZeroDivisionError")):
        game = masha.create(seats=[bot.seat, ME], deal=deal(card, "9S"))
        bot.wait_for_log(f"{game['id']}: the bot failed.*{fault}")
        wait_until(lambda game=game: masha.read(game)["table"])


def test_what_cannot_work_stops_it_with_one_line(server, masha, tmp_path):
    def refusal(*flags, **settings):
        return complaint(durak("connect", *flags, XDG_STATE_HOME=tmp_path, **settings))

    assert "There is no bot" in refusal("nobody")
    assert "remove DURAK_TOKEN" in refusal("smart", "--url", server.url, DURAK_TOKEN="wrong")

    paused, *others = (
        f"/v1/tournaments/{add_tournament(server.database_url, masha.id)}" for _ in range(11)
    )
    for path in (f"{paused}/join", f"{paused}/pause", *(f"{each}/join" for each in others)):
        masha.post(path)
    flags = ("--url", server.url, "--tournament", paused[-24:])
    done = durak("connect", "smart", *flags, XDG_STATE_HOME=tmp_path, DURAK_TOKEN=masha.token)
    assert done.returncode and "10 tournaments at a time" in done.stderr


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" localhost:8000 ", "http://localhost:8000"),
        ("HTTPS://Example.com/durak/docs", "https://example.com/durak"),
        ("https://example.com/?lang=ru#game=x", "https://example.com"),
        ("ftp://example.com", None),
        ("http://example.com:port", None),
    ],
)
def test_an_address_is_read_as_it_is_typed_or_pasted(typed, address):
    if address:
        assert address_in(typed) == address
    else:
        with pytest.raises(ValueError, match="such as"):
            address_in(typed)
