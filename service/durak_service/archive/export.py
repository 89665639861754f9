"""Reading all of someone's finished games, a few at a time and with no connection held between."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Select, and_, func, select, true, tuple_, union_all

from durak_engine.messages import say
from durak_service.archive.order import place_some, read_last_place
from durak_service.db.paging import LIMIT, Position
from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.games import games
from durak_service.db.tables.results import results, unplaced_games
from durak_service.games.call import Lookup, read_call
from durak_service.games.filters import GAME_MAY_FIT, IN_PERIOD, RESULT_FITS, Filters
from durak_service.games.model import Game
from durak_service.games.store import read_games
from durak_service.pacing import give_way
from durak_service.problems import invalid
from durak_service.stats.stretches import Owner, in_stretch, stretches
from durak_service.times import to_the_millisecond

_GAMES_PER_PAGE = 20
_RESULTS_PER_READ = 500

_is_queued = select(true()).where(
    unplaced_games.c.finished_at == results.c.finished_at,
    unplaced_games.c.game_id == results.c.game_id,
)
# A result outlives a game that is pruned.
_its_game_may_fit = select(GAME_MAY_FIT).where(games.c.id == results.c.game_id)
_fits = and_(IN_PERIOD, RESULT_FITS, _its_game_may_fit.scalar_subquery())


@cache
def _following(owner: Owner) -> Query:
    """The next results in the order of their places, and which of them fit the filters."""

    def next_by(
        place: ColumnElement[Any], *conditions: ColumnElement[bool]
    ) -> Select[Any, Any, bool]:
        after = tuple_(param(place, "after_time"), param(results.c.game_id, "after_id"))
        return (
            select(place.label("place"), results.c.game_id, _fits.label("fits"))
            .where(owner == param(owner, "owner_id"), *conditions)
            .where(tuple_(place, results.c.game_id) > after, place <= param(place, "last_place"))
            .order_by(place, results.c.game_id)
            # Given a number here, Postgres may guess that few rows are left, and sort them all.
            .limit(LIMIT)
        )

    on_time = (results.c.late_at.is_(None), _is_queued.scalar_subquery().is_(None))
    both = union_all(
        next_by(
            results.c.finished_at,
            *on_time,
            results.c.finished_at < param(results.c.finished_at, "until"),
        ),
        next_by(results.c.late_at, results.c.late_at.is_not(None)),
    ).subquery()
    return Query(select(both).order_by(both.c.place, both.c.game_id).limit(LIMIT))


def finished_games(
    db: Database, whose: Owner, owner_id: str, filters: Filters, after_id: str | None, now: datetime
) -> Iterator[list[Game]]:
    """Pages of them, oldest first. A page is empty when nothing fits for a stretch."""
    while place_some(db):
        give_way(owner_id)
    # It ends with the games that were finished when it began, however fast others follow.
    values = {**filters.values(), "owner_id": owner_id, "last_place": max(now, read_last_place(db))}
    values["limit"] = _RESULTS_PER_READ
    # No game's place is before its end.
    after = Position(filters.since, "")
    if after_id:
        after = max(after, _place_of(db, whose, owner_id, after_id))
    while rows := db.read(_following(whose), **values, after_time=after[0], after_id=after.id):
        # An app has a result for each of its players in a game.
        ids = list(dict.fromkeys(row.game_id for row in rows if row.fits))
        for at in range(0, len(ids) or 1, _GAMES_PER_PAGE):
            page = read_games(db, ids[at : at + _GAMES_PER_PAGE], owner_id)
            yield [game for game in page if filters.keep(game, owner_id)]
            give_way(owner_id)
        after = Position(rows[-1].place, rows[-1].game_id)


def _place_of(db: Database, whose: Owner, owner_id: str, game_id: str) -> Position:
    game = read_call(db, Lookup(game_id)).found
    if game is None or game.finished_at:
        # A game that has been pruned cannot say when it ended, so all of time is searched.
        end = game and game.finished_at and to_the_millisecond(game.finished_at)
        period = Filters(since=end, until=end + timedelta(milliseconds=1)) if end else Filters()
        for stretch, _ in stretches(db, whose, owner_id, period):
            if row := db.read_one(_place_in_stretch(whose), **stretch, game_id=game_id):
                return Position(row[0], game_id)
        if end:
            return Position(end, game_id)
    raise invalid("/after", say("There is no such finished game"))


@cache
def _place_in_stretch(whose: Owner) -> Query:
    place = func.coalesce(results.c.late_at, results.c.finished_at)
    return Query(
        select(place).where(in_stretch(whose), results.c.game_id == param(results.c.game_id))
    )
