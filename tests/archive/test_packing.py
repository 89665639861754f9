"""A packed game gives the same replies as ever, whenever it is packed and whoever is reading."""

from contextlib import closing
from hashlib import sha256

import psycopg
import pytest

from durak_service.config import Settings
from durak_service.db.pool import Database
from durak_service.games.store import read_game, read_update, read_updates
from tests.support.api import BOT, ME, OPEN, Caller, path_of, play_out, seat_all, types_of
from tests.support.processes import BLOCKED, ROOT, Command, sql, wait_until
from tests.support.rated import RATED
from tests.support.receiver import App
from tests.support.releases import stored_database

PACKED = "SELECT 1 FROM games WHERE id = %s AND packed"
ROWS = "SELECT count(*) FROM events WHERE game_id = %s"
A_DAY_ON = "UPDATE games SET unpacked_since = unpacked_since - interval '1 day' WHERE id = ANY(%s)"


def pack(server, *games):
    url = server.database_url
    sql(url, A_DAY_ON, [game["id"] for game in games])
    for game in games:
        wait_until(lambda game=game: sql(url, PACKED, game["id"]))
        assert sql(url, ROWS, game["id"]) == [(0,)]


@pytest.fixture
def db(server):
    settings = Settings(database_url=server.database_url, database_timeout=30)
    with closing(Database(settings)) as db:
        yield db


def test_every_reply_stays_the_same(server, anyone, ivan):
    app = App(server)
    me = app.player("7")
    players, odd = [me, ivan], {"deck_size": 24, "variant": "perevodnoy", "swap_six": True}
    games = [
        play_out(seat_all(players, rules=odd, public=True, ref="chat", **RATED), players),
        play_out(me.create(seats=[ME, BOT, BOT], rules={"free_throw_in": True}), [me]),
        me.do(me.create(seats=[ME, OPEN]), "leave"),
        me.do(timely := me.create(), "resign", key="again"),
    ]

    def replies():
        lobby = anyone.get("/v1/games", status="finished", deck_size=24, seat_count=2, rated=True)
        assert lobby["items"][0]["id"] == games[0]["id"]
        paths = ["/v1/me/games", "/v1/me/stats?rated=true", "/v1/app/games", "/v1/app/export"]
        for game in games:
            tail = game["version"] - 2
            parts = ("?with=view", "events?after=1", "record", f"stream?after={tail}")
            paths += [path_of(game, part) for part in parts]
        read = [caller.send("GET", path).text for caller in (me, anyone) for path in paths]
        return [*read, lobby["items"][0], me.do(timely, "resign", key="again")]

    before = replies()
    pack(server, *games)
    assert replies() == before
    assert me.read(games[0], "analysis", wait=50)["moves"]


def test_only_a_game_that_ended_long_enough_ago_is_packed(server, masha):
    recent, old = (masha.do(masha.create(), "resign") for _ in range(2))
    pack(server, old)
    assert not sql(server.database_url, PACKED, recent["id"])


def test_a_rematch_still_works_and_the_game_is_packed_again(server, twin, masha, ivan, background):
    game = masha.do(seat_all([masha, ivan]), "resign")
    pack(server, game)
    heard = background(ivan.at(twin).read, game, "events", after=game["version"], wait=30)
    offer = masha.do(game, "rematch")
    assert heard.result()["events"][0]["game_id"] == offer["id"]
    assert ivan.do(game, "rematch")["status"] == "playing"
    whole = masha.read(game, "events")
    assert (types_of(whole)[-2:], whole["next_game_id"]) == (["finished", "rematch"], offer["id"])
    pack(server, game)
    assert masha.read(game, "events") == whole


def test_readers_who_began_before_the_packing_miss_nothing(server, db, masha):
    game = play_out(masha.create(), [masha])
    unpacked = read_game(db, game["id"])
    events = read_update(db, unpacked, after=0).events
    pack(server, game)
    assert (unpacked.pack, len(events)) == (None, game["version"])
    assert read_update(db, unpacked, after=3, most=20).events == events[3:23]
    (news,) = read_updates(db, {game["id"]: 5})
    assert news.events == events[5:]


def test_the_first_releases_games_are_packed_after_the_upgrade_and_through_a_kill(
    postgres, launch, cleanup
):
    url = stored_database(postgres, "format-1")
    # They ended long ago. Nothing may expire, or the replies would change.
    sql(url, "UPDATE games SET job = NULL, updated_at = updated_at - interval '9 days'")
    settings = {"DATABASE_URL": url, "DURAK_DATABASE_TIMEOUT": 20}
    anyone = Caller(launch("--no-worker", **settings).url)
    player = anyone.new_player()
    broken = player.do(player.create(), "resign")
    gap = "DELETE FROM events WHERE game_id = %s AND last_seq < %s"
    sql(url, gap, broken["id"], broken["version"])
    ended = "SELECT id FROM games WHERE status IN ('finished', 'cancelled') AND id <> %s"
    earlier = [{"id": game_id} for (game_id,) in sql(url, ended, broken["id"])]
    before = [anyone.read(game, "events") for game in earlier]

    assert earlier
    assert not sql(url, f"{ended} AND (unpacked_since > now() - interval '1 hour') IS NOT TRUE", "")
    worker = cleanup.enter_context(Command("worker", **settings))
    with psycopg.connect(url) as holder:
        holder.execute("LOCK events IN SHARE MODE")
        sql(url, A_DAY_ON, [game["id"] for game in earlier])
        wait_until(lambda: sql(url, BLOCKED)[0][0])
        worker.kill()
    assert [anyone.read(game, "events") for game in earlier] == before

    sql(url, A_DAY_ON, [broken["id"]])
    pack(worker.spawn(), *earlier)
    assert [anyone.read(game, "events") for game in earlier] == before
    worker.wait_for_log("events have a gap")
    assert sql(url, ROWS, broken["id"]) == [(1,)]


def test_the_dictionary_is_frozen():
    dictionary = ROOT / "service/durak_service/games/pack_dictionary.bin"
    assert sha256(dictionary.read_bytes()).hexdigest()[:16] == "9357d57959ab215f"
