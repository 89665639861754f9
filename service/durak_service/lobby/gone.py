"""Unseating those who followed a waiting table, and have gone."""

from datetime import timedelta
from functools import partial

from sqlalchemy import CTE, ColumnElement, and_, delete, exists, func, select

from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.games import followers, games, player_games
from durak_service.games.call import Call
from durak_service.games.change import Change
from durak_service.games.effects import Effect, Statement, Values
from durak_service.games.writer import Writer
from durak_service.jobs.job import PeriodicJob, surviving
from durak_service.jobs.tidying import tidying
from durak_service.lobby.leaving import unseat
from durak_service.play.uptime import LAST_SPAN

GONE_AFTER = timedelta(seconds=15)

STILL_SITS = (
    exists()
    .where(
        player_games.c.game_id == followers.c.game_id,
        player_games.c.player_id == followers.c.player_id,
        player_games.c.status == "waiting",
    )
    .correlate(followers)
)
IS_AWAY: ColumnElement[bool] = followers.c.seen_at < func.now() - GONE_AFTER
ANOTHER_IS_GONE = and_(IS_AWAY, followers.c.player_id != param(followers.c.player_id), STILL_SITS)

_GONE_FROM = Query(
    select(followers.c.player_id).where(
        followers.c.game_id == param(followers.c.game_id), ANOTHER_IS_GONE
    )
)
# Nobody could follow while the service was down, so the worker gives them time to come back.
_DESERTED = Query(
    select(followers.c.game_id)
    .distinct()
    .where(
        exists().where(
            func.greatest(followers.c.seen_at, LAST_SPAN.c.since) < LAST_SPAN.c.until - GONE_AFTER
        ),
        STILL_SITS,
        exists().where(games.c.id == followers.c.game_id, games.c.origin.is_not(None)),
    )
    .limit(100)
)


def unseat_the_gone(db: Database, writer: Writer, game_id: str, asker_id: str = "") -> bool:
    """Say whether any were. Whoever is asking is plainly not gone."""
    if not db.read(_GONE_FROM, game_id=game_id, player_id=asker_id):
        return False
    return bool(writer.write_to(game_id, partial(_unseat_them, db, asker_id)).events)


def _unseat_them(db: Database, asker_id: str, call: Call) -> list[Change]:
    game = call.game
    changes = [change := Change(game, call.now)]
    if game.origin:
        for row in db.read(_GONE_FROM, game_id=game.id, player_id=asker_id):
            if game.status == "waiting" and (seat := game.seat_of(row.player_id)) is not None:
                changes = unseat(db, change, seat, "gone")
    return changes


def clear_tables(db: Database, writer: Writer) -> PeriodicJob:
    def clear() -> None:
        for row in db.read(_DESERTED):
            with surviving("gone", game_id=row.game_id):
                unseat_the_gone(db, writer, row.game_id)

    return PeriodicJob("gone", clear, every=1)


def forget_followers(db: Database) -> PeriodicJob:
    return tidying(db, "old followers", delete(followers), and_(IS_AWAY, ~STILL_SITS))


def _who_sat_down(change: Change) -> Values | None:
    if change.base_status != "waiting" or change.is_new or change.events[0]["type"] != "joined":
        return None
    player_id = change.game.seats[change.events[0]["seat"]].player_id
    return {"newcomer_id": player_id} if player_id else None


def _forget_an_earlier_sitting(written: CTE) -> list[Statement]:
    newcomer = followers.c.player_id == param(followers.c.player_id, "newcomer_id")
    return [delete(followers).where(followers.c.game_id == written.c.id, newcomer)]


RESET_LAST_SEEN = Effect(_who_sat_down, _forget_an_earlier_sitting)
