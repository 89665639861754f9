"""A row for each person in each finished game, which filtered stats and exports are read from.

The write that ends a game files it. The worker files those that an earlier release ended.
"""

from sqlalchemy import ARRAY, CTE, any_, bindparam, exists, func, select, update
from sqlalchemy.dialects.postgresql import Insert, insert

from durak_engine import team_of
from durak_service.db.pool import Database
from durak_service.db.query import Query, as_json, rows_for
from durak_service.db.tables.columns import Id
from durak_service.db.tables.games import games
from durak_service.db.tables.results import results
from durak_service.games.change import Change
from durak_service.games.effects import Effect, Values
from durak_service.games.endings import was_given_up_early
from durak_service.games.model import Game
from durak_service.games.snapshot import FORMAT, load_game
from durak_service.games.store import GAME_COLUMNS, NOT_PUT_AWAY
from durak_service.jobs.job import PeriodicJob
from durak_service.times import rfc3339

_BATCH = 100

IS_UNFILED = NOT_PUT_AWAY & games.c.filed_at.is_(None)


def _add_rows(game_ids: CTE) -> Insert:
    new = rows_for(results, "new_results")
    chosen = select(new).where(exists().where(game_ids.c.id == new.c.game_id))
    return insert(results).from_select(results.c.keys(), chosen).on_conflict_do_nothing()


_UNFILED = Query(
    select(*GAME_COLUMNS)
    .where(IS_UNFILED, games.c.format <= FORMAT)
    .limit(_BATCH)
    .with_for_update(of=games, key_share=True, skip_locked=True)
)
_filed = (
    update(games)
    .where(games.c.id == any_(bindparam("ids", type_=ARRAY(Id))))
    .values(filed_at=func.now())
    .returning(games.c.id)
    .cte("filed")
)
_FILE = Query(_add_rows(_filed))


def _rows_of(game: Game) -> list[Values]:
    if game.finished_at is None:
        return []
    state = game.require_finished()
    assert state.result
    apps = [seat.app_id for seat in game.seats if seat.app_id]
    is_fair = not (game.fixed_deal or was_given_up_early(state))
    return [
        {
            "player_id": seat.player_id,
            # To the millisecond, so that they are in the order of the times that replies show.
            "finished_at": rfc3339(game.finished_at),
            "game_id": game.id,
            "variant": game.rules.variant,
            "outcome": state.result.outcomes[number],
            "team": team_of(game.rules, number),
            "rated": game.options.rated,
            "fixed_deal": game.fixed_deal,
            "app_id": seat.app_id,
            "ref": game.ref if seat.app_id == game.app_id else None,
            "earns_points": is_fair and apps.count(seat.app_id or "") > 1,
        }
        for number, seat in enumerate(game.seats)
        if seat.player_id
    ]


def _file_it(change: Change) -> Values | None:
    if not change.ends:
        return None
    return {"filed_at": change.now, "new_results": as_json(_rows_of(change.game))}


FILE_RESULTS = Effect(_file_it, lambda written: [_add_rows(written)], columns=("filed_at",))


def file_earlier_results(db: Database) -> PeriodicJob:
    def file_some() -> bool:
        with db.transaction():
            if found := list(map(load_game, db.read(_UNFILED))):
                rows = as_json([row for game in found for row in _rows_of(game)])
                db.write(_FILE, ids=[game.id for game in found], new_results=rows)
        return len(found) == _BATCH

    return PeriodicJob("results", file_some, every=1)
