"""Filtered stats, and an app's leaderboard."""

from contextlib import closing
from datetime import UTC, datetime, timedelta, timezone

import pytest

from durak_service.config import Settings
from durak_service.db.migrate import migrate
from durak_service.db.paging import TOP, RanksRequest
from durak_service.db.pool import Database
from durak_service.games.filters import Filters
from durak_service.stats import stretches
from durak_service.stats.periods import best_members, stats_over
from tests.support.api import every_page, reach_third_bout, seat_all
from tests.support.copies import copy_game
from tests.support.processes import sql
from tests.support.rated import RATED
from tests.support.receiver import App
from tests.support.releases import stored_database


def lose(loser, players, **body):
    return loser.do(reach_third_bout(seat_all(players, **body), players), "resign")


def tally(player, **filters):
    total = player.get("/v1/me/stats", **filters)["total"]
    return total["safe"], total["fool"]


def test_stats_over_chosen_games(anyone, masha, ivan, olga):
    def end(loser, other, **body):
        return loser.do(seat_all([loser, other], **body), "resign")

    end(ivan, masha), end(ivan, masha, **RATED), end(olga, masha)
    turn = end(masha, ivan)["finished_at"]
    end(ivan, masha), end(masha, ivan, seed="fixed")
    end(masha, olga, rules={"variant": "classic"})
    partners = [masha, anyone.new_player(), olga, anyone.new_player()]
    masha.do(seat_all(partners, rules={"teams": True, "variant": "perevodnoy"}), "resign")

    assert tally(masha) == (4, 4)
    assert (tally(masha, rated=True), tally(masha, rated=False)) == ((1, 0), (3, 3))
    assert (tally(masha, opponent=ivan.id), tally(masha, opponent=olga.id)) == ((3, 1), (1, 1))
    assert tally(masha, opponent=masha.id) == (0, 0)
    assert (tally(masha, until=turn), tally(masha, since=turn)) == ((3, 0), (1, 3))
    podkidnoy = masha.get("/v1/me/stats", since="2000-01-01")["variants"]["podkidnoy"]
    assert (podkidnoy["current_streak"], podkidnoy["best_streak"]) == (1, 3)

    in_moscow = datetime.fromisoformat(turn).astimezone(timezone(timedelta(hours=3))).isoformat()
    for typed in (
        in_moscow,
        in_moscow.replace("+", " "),
        f" {turn.lower()}",
        turn.replace("T", " "),
    ):
        assert tally(masha, until=typed) == (3, 0)
    assert tally(masha, since=str(datetime.now(UTC).date() + timedelta(1))) == (0, 0)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"since": "2026-03-01T18:00"}, "zone"),
        ({"since": "01.03.2026"}, "such as 2026-03-01"),
        ({"until": "0001-01-01T00:00+05:00"}, "such as"),
        ({"opponent": "Ivan"}, "an id"),
        ({"rated": "both"}, "true or false"),
    ],
)
def test_a_bad_filter_is_refused_with_its_cause(masha, query, cause):
    assert cause in masha.refused("GET", "/v1/me/stats", **query)["detail"]


def test_an_apps_leaderboard(server, masha):
    app = App(server)
    a, b, c, d = map(app.player, "abcd")
    lose(a, [a, b], ref="cup_1")
    second = lose(b, [a, b, masha], ref="cup%2", rules={"variant": "classic"})["finished_at"]
    lose(d, [c, d, b])
    # None of these counts.
    lose(a, [a, masha]), lose(a, [a, b], seed="fixed"), a.do(seat_all([a, b]), "resign")

    def table(**query):
        rows = every_page(app, "/v1/app/leaderboard", limit=3, **query)
        return [(row["rank"], row["external_id"], row["points"], row["played"]) for row in rows]

    assert table() == [(1, "b", 4, 3), (2, "c", 2, 1), (3, "a", 2, 2), (4, "d", 0, 1)]
    assert table(ref_prefix="cup_") == table(until=second) == [(1, "b", 2, 1), (2, "a", 0, 1)]
    assert table(variant="classic") == [(1, "a", 2, 1), (2, "b", 0, 1)]
    app.ok("PUT", "/v1/app/players/b/ban"), app.ok("DELETE", "/v1/app/players/c")
    assert table(since=second) == [(1, "a", 2, 1), (2, "d", 0, 1)]
    assert App(server).get("/v1/app/leaderboard")["items"] == []


def test_a_long_history_adds_up_the_same_in_stretches(server, monkeypatch, cleanup):
    app = App(server)
    a, b = map(app.player, "ab")
    copy_game(server.database_url, lose(a, [a, b])["id"], 60)
    shuffle = """UPDATE results SET outcome = (ARRAY['fool', 'draw', 'safe'])[
                     least(get_byte(sha256((game_id || player_id)::bytea), 0) / 40 + 1, 3)]
                 WHERE app_id = %s"""
    sql(server.database_url, shuffle, app.id)
    db = cleanup.enter_context(closing(Database(Settings(database_url=server.database_url))))

    def added_up():
        board = best_members(db, app.id, Filters(), RanksRequest(10, TOP))
        return stats_over(db, a.id, Filters(opponent=b.id)), board

    at_once = added_up()
    assert at_once[0]["total"]["played"] == at_once[1][0].played == 61
    for size in (2, 7):
        monkeypatch.setattr(stretches, "RESULTS_PER_STRETCH", size)
        assert added_up() == at_once


def test_the_migration_adds_the_results_of_the_first_releases_games(postgres):
    url = stored_database(postgres, "release-1")
    seats = """SELECT id, unnest(player_ids) FROM games WHERE status = 'finished' ORDER BY 1, 2"""
    earlier = sql(url, seats)
    migrate(url)
    assert sql(url, "SELECT game_id, player_id FROM results ORDER BY 1, 2") == earlier != []
