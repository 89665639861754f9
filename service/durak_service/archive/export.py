"""Reading all of someone's finished games, a few at a time and with no connection held between."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

import gevent
from sqlalchemy import ColumnElement, any_, exists, func, select, tuple_

from durak_engine.messages import say
from durak_service.db.paging import Position
from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables import games, players, results
from durak_service.games.model import Game
from durak_service.games.store import read_games
from durak_service.games.visit import Errand, begin_visit
from durak_service.problems import Unavailable, invalid
from durak_service.stats.periods import IN_PERIOD, Period
from durak_service.stats.results import IS_UNFILED
from durak_service.times import rfc3339

_GAMES_PER_PAGE = 20
# A game is timed just before its commit. Sent any sooner, it could be ahead of one that is timed
# earlier and stored later, and an export that resumed from it would never hold that one.
_SETTLED_AFTER = timedelta(seconds=1)

_OWNER = param(players.c.id, "owner_id")


class Shelf(NamedTuple):
    """The queries for one kind of owner."""

    page: Query
    unfiled: Query


def _shelf(owns_result: ColumnElement[bool], owns_game: ColumnElement[bool]) -> Shelf:
    place = results.c["finished_at", "game_id"]
    after = tuple_(param(place.finished_at, "after_time"), param(place.game_id, "after_id"))
    page = (
        select(*place, (place.finished_at + _SETTLED_AFTER - func.now()).label("settles_in"))
        .distinct(*place)
        .where(owns_result, IN_PERIOD, tuple_(*place) > after)
        .order_by(*place)
        .limit(_GAMES_PER_PAGE)
    )
    unfiled = select(games.c.id).where(IS_UNFILED, games.c.status == "finished", owns_game).limit(1)
    return Shelf(Query(page), Query(unfiled))


_sits = players.c.id == any_(games.c.player_ids)
OF_PLAYER = _shelf(results.c.player_id == _OWNER, any_(games.c.player_ids) == _OWNER)
OF_APP = _shelf(results.c.app_id == _OWNER, exists().where(_sits, players.c.app_id == _OWNER))


def finished_games(
    db: Database, shelf: Shelf, owner_id: str, period: Period, after_id: str | None
) -> Iterator[list[Game]]:
    """Pages of them, oldest first. Whatever is wrong with the request is raised at once."""
    if db.read(shelf.unfiled, owner_id=owner_id):
        raise Unavailable(
            say("Games from before an upgrade are still being listed. Try again shortly")
        )
    after = _place_of(db, after_id) if after_id else Position(period.since, "")
    return _pages(db, shelf, owner_id, period, after)


def _place_of(db: Database, game_id: str) -> Position:
    game = begin_visit(db, Errand(game_id)).found
    if game is None or game.finished_at is None:
        raise invalid("/after", say("There is no such finished game"))
    return Position(datetime.fromisoformat(rfc3339(game.finished_at)), game_id)


def _pages(
    db: Database, shelf: Shelf, owner_id: str, period: Period, after: Position
) -> Iterator[list[Game]]:
    while rows := db.read(
        shelf.page,
        owner_id=owner_id,
        since=max(period.since, after[0]),
        until=period.until,
        after_time=after[0],
        after_id=after.id,
    ):
        if (too_soon := rows[-1].settles_in.total_seconds()) > 0:
            gevent.sleep(too_soon)
        else:
            yield read_games(db, [row.game_id for row in rows], owner_id)
            after = Position(rows[-1].finished_at, rows[-1].game_id)
