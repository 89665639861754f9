"""A row for each person in each finished game, which filtered stats and exports read."""

from sqlalchemy import CTE, exists, select
from sqlalchemy.dialects.postgresql import Insert, insert

from durak_engine import team_of
from durak_service.db.query import as_json, rows_for
from durak_service.db.tables.results import results
from durak_service.games.change import Change
from durak_service.games.effects import Effect, Values
from durak_service.games.endings import was_given_up_early
from durak_service.games.model import Game
from durak_service.times import rfc3339


def _rows_of(game: Game) -> list[Values]:
    state = game.require_finished()
    assert state.result and game.finished_at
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


def _results_of(change: Change) -> Values | None:
    return {"new_results": as_json(_rows_of(change.game))} if change.finishes else None


def _add_them(written: CTE) -> list[Insert]:
    new = rows_for(results, "new_results")
    chosen = select(new).where(exists().select_from(written))
    return [insert(results).from_select(results.c.keys(), chosen)]


ADD_RESULTS = Effect(_results_of, _add_them)
