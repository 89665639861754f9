"""A client that resumes with `after` gets every game once."""

from functools import partial

import psycopg

from durak_service.db.backup import back_up, restore
from durak_service.db.migrate import migrate
from tests.support.api import Caller, seat_all, together
from tests.support.exports import export, ids
from tests.support.processes import BLOCKED, sql, throwaway_postgres, wait_until
from tests.support.receiver import App
from tests.support.releases import stored_database


class Follower:
    def __init__(self, caller, path="/v1/me/export", **filters):
        self.caller, self.path, self.filters, self.held = caller, path, filters, []

    def fetch(self):
        after = self.held[-1] if self.held else ""
        new = ids(export(self.caller, self.path, after=after, **self.filters))
        self.held += new
        return new


def test_a_game_that_is_stored_late_comes_next_and_holds_up_no_other(server, background):
    url, app = server.database_url, App(server)
    a, b, c = map(app.player, "abc")
    slow, quick, last = seat_all([a, b]), seat_all([a, c]), seat_all([a, c])
    followers = [Follower(a), Follower(app, "/v1/app/export", since="2000-01-01")]
    with psycopg.connect(url) as holder:
        holder.execute("SELECT FROM games WHERE id = %s FOR UPDATE", [slow["id"]])
        ending = background(a.do, slow, "resign")
        wait_until(lambda: sql(url, BLOCKED)[0][0])
        turn = a.do(quick, "resign")["finished_at"]
        assert [each.fetch() for each in followers] == [[quick["id"]]] * 2
    assert ending.result()["finished_at"] < turn
    assert [each.fetch() for each in followers] == [[slow["id"]]] * 2
    a.do(last, "resign")
    assert [each.fetch() for each in followers] == [[last["id"]]] * 2
    assert [each.fetch() for each in followers] == [[]] * 2

    assert ids(export(a)) == ids([quick, slow, last])
    assert ids(export(a, until=turn)) == [slow["id"]]
    assert ids(export(a, since=turn)) == ids([quick, last])


def test_games_that_end_together_beside_exports_are_each_exported_once(server, twin):
    app = App(server)
    players = [app.player(name) for name in "abc"]
    games = [seat_all([players[n % 3], players[n % 3 - 1]]) for n in range(12)]
    followers = [Follower(app.at(each), "/v1/app/export") for each in (server, twin)]
    ends = [
        partial(players[n % 3].at((server, twin)[n % 2]).do, game, "resign")
        for n, game in enumerate(games)
    ]

    def follow(follower):
        wait_until(lambda: follower.fetch() and len(follower.held) >= len(games))

    together(*ends, *(partial(follow, each) for each in followers))
    assert followers[0].held == followers[1].held
    assert sorted(followers[0].held) == sorted(ids(games))


def test_a_cursor_outlives_an_upgrade_and_a_restore_into_a_new_cluster(
    postgres, launch, cleanup, tmp_path
):
    url = stored_database(postgres, "release-2")
    as_released = """SELECT player_id, array_agg(game_id ORDER BY finished_at, game_id)
                     FROM results GROUP BY 1 ORDER BY count(*) DESC LIMIT 1"""
    ((player_id, older),) = sql(url, as_released)
    # The old machine's clock was ahead, so new games end before these.
    sql(url, "UPDATE results SET finished_at = finished_at + interval '100 years'")
    sql(url, "UPDATE games SET turn_since = turn_since + interval '100 years'")
    migrate(url)
    back_up(url, tmp_path / "backup")
    url = cleanup.enter_context(throwaway_postgres()).empty_database()
    restore(url, tmp_path / "backup")

    newcomer = Caller(launch("--no-worker", DATABASE_URL=url).url).new_player()
    sql(url, "UPDATE results SET player_id = %s WHERE player_id = %s", newcomer.id, player_id)
    follower = Follower(newcomer)
    follower.held = older[:1]
    assert follower.fetch() == older[1:] != []
    for _ in range(2):
        game = newcomer.do(newcomer.create(), "resign")
        assert follower.fetch() == [game["id"]]
