"""The order of exports, in which no game ever appears behind one that a client may already hold.

Commits do not come in the order of `finished_at`. So the write that ends a game only queues it, and
it gets its place once its commit can be seen. That is its `finished_at`, unless places have already
been given up to that time. Then it is late, and its place is just after the last.

No write of a game waits for this, and it rests on nothing but rows, so a backup holds all of it.
"""

from datetime import datetime, timedelta

from sqlalchemy import CTE, Insert, any_, delete, func, insert, literal, select, tuple_, update

from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.results import last_place, results, unplaced_games
from durak_service.games.change import Change
from durak_service.games.effects import Effect, Values
from durak_service.jobs.job import Job, PeriodicJob
from durak_service.times import to_the_millisecond

_BATCH = 1000

_queued = unplaced_games.c["finished_at", "game_id"]
_oldest = select(*_queued).order_by(*_queued).limit(_BATCH).correlate(None)
_taken = delete(unplaced_games).where(tuple_(*_queued).in_(_oldest)).returning(unplaced_games).cte()
_ticks = func.row_number().over(order_by=_taken.c["finished_at", "game_id"]) * literal(
    timedelta(microseconds=1)
)
_late = (
    select(_taken, (last_place.c.at + _ticks).label("place"))
    .where(_taken.c.finished_at <= last_place.c.at)
    .cte()
)
_moved = (
    update(results)
    .where(results.c.player_id == any_(_late.c.player_ids))
    .where(results.c.finished_at == _late.c.finished_at, results.c.game_id == _late.c.game_id)
    .values(late_at=_late.c.place)
)
_PLACE = Query(
    update(last_place)
    .values(
        at=func.greatest(
            last_place.c.at,
            select(func.max(_taken.c.finished_at)).scalar_subquery(),
            select(func.max(_late.c.place)).scalar_subquery(),
        )
    )
    .returning(select(func.count()).select_from(_taken).scalar_subquery().label("placed"))
    .add_cte(_moved.cte())
)
_FIRST_IN_QUEUE = Query(_oldest.limit(1))
_LAST_PLACE = Query(select(last_place.c.at))


def place_some(db: Database) -> bool:
    """Return whether more may be waiting."""
    if not db.read(_FIRST_IN_QUEUE):
        return False
    with db.transaction("the order of exports"):
        return bool(db.write(_PLACE)[0].placed == _BATCH)


def read_last_place(db: Database) -> datetime:
    place: datetime = db.read(_LAST_PLACE)[0].at
    return place


def place_games(db: Database) -> Job:
    """An export places whatever is waiting. This only keeps that from being much."""
    return PeriodicJob("placing", lambda: place_some(db), every=10)


def _what_finished(change: Change) -> Values | None:
    game = change.game
    if not (change.finishes and game.finished_at):
        return None
    return {"queued_at": to_the_millisecond(game.finished_at), "queued_ids": game.player_ids}


def _queue_it(written: CTE) -> list[Insert]:
    finished_at, _, player_ids = unplaced_games.c
    row = select(param(finished_at, "queued_at"), written.c.id, param(player_ids, "queued_ids"))
    return [insert(unplaced_games).from_select(unplaced_games.c.keys(), row)]


QUEUE_FOR_EXPORT = Effect(_what_finished, _queue_it)
