"""Each player's counters for each variant."""

from typing import Any

from sqlalchemy import ARRAY, CTE, Integer, Text, bindparam, case, cast, func, select, true
from sqlalchemy.dialects.postgresql import Insert, insert

from durak_engine.messages import say
from durak_engine.rules import VARIANTS
from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, param
from durak_service.db.tables.columns import Id
from durak_service.db.tables.players import players
from durak_service.db.tables.results import stats
from durak_service.games.change import Change
from durak_service.games.effects import Effect, Values
from durak_service.problems import Problem

_OUTCOMES = ("safe", "fool", "draws")
_STREAKS = ("current_streak", "best_streak")

_READ = Query(
    select(stats)
    .select_from(players.outerjoin(stats))
    .where(players.c.id == param(players.c.id), ~players.c.deleted)
)


def read_stats(db: Database, player_id: str) -> dict[str, Any]:
    if not (rows := db.read(_READ, id=player_id)):
        raise Problem("not_found", say("There is no such player"))
    return present_stats(player_id, rows)


def present_stats(player_id: str, found: list[Row]) -> dict[str, Any]:
    rows = {row.variant: row for row in found}
    variants = {}
    for variant in VARIANTS:
        counts = {name: getattr(rows.get(variant), name, 0) for name in _OUTCOMES + _STREAKS}
        variants[variant] = {"played": sum(counts[name] for name in _OUTCOMES), **counts}
    total = {name: sum(each[name] for each in variants.values()) for name in ("played", *_OUTCOMES)}
    return {"player_id": player_id, "total": total, "variants": variants}


def _outcomes(change: Change) -> Values | None:
    game = change.game
    if not change.finishes:
        return None
    assert game.state and game.state.result
    outcomes = zip(game.seats, game.state.result.outcomes, strict=True)
    counted = {seat.player_id: outcome for seat, outcome in outcomes if seat.player_id}
    return {
        "outcome_ids": list(counted),
        "outcomes": list(counted.values()),
        "outcome_variant": game.rules.variant,
    }


def _count_them(written: CTE) -> list[Insert]:
    ended = (
        func.unnest(
            bindparam("outcome_ids", type_=ARRAY(Id)), bindparam("outcomes", type_=ARRAY(Text))
        )
        .table_valued("player_id", "outcome")
        .render_derived()
    )
    safe, fool, draw = (cast(ended.c.outcome == each, Integer) for each in ("safe", "fool", "draw"))
    first = insert(stats).from_select(
        ["player_id", "variant", *_OUTCOMES, *_STREAKS],
        select(
            ended.c.player_id,
            param(stats.c.variant, "outcome_variant"),
            safe,
            fool,
            draw,
            safe,
            safe,
        )
        .select_from(written.join(ended, true()))
        # Rows are locked in this order, so games that end together cannot deadlock.
        .order_by(ended.c.player_id),
    )
    new = first.excluded
    streak = case((new.fool == 1, 0), else_=stats.c.current_streak + new.safe)
    counted = first.on_conflict_do_update(
        constraint=stats.primary_key,
        set_={
            **{name: stats.c[name] + new[name] for name in _OUTCOMES},
            "current_streak": streak,
            "best_streak": func.greatest(stats.c.best_streak, streak),
        },
    )
    return [counted]


COUNT_OUTCOMES = Effect(_outcomes, _count_them)
