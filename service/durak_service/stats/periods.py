"""Stats and an app's leaderboard over chosen games. Fixed deals are left out."""

from types import SimpleNamespace
from typing import Any

from sqlalchemy import ARRAY, ColumnElement, Integer, Text, bindparam, cast, func, select, union_all

from durak_service.db.paging import LIMIT, RanksRequest
from durak_service.db.pool import Database
from durak_service.db.query import Query, Row
from durak_service.db.tables.players import players
from durak_service.db.tables.results import results
from durak_service.games.endings import POINTS
from durak_service.games.filters import RESULT_FITS, Filters
from durak_service.players.callers import IS_BANNED
from durak_service.stats.counters import present_stats
from durak_service.stats.stretches import IN_ORDER, OF_APP, OF_PLAYER, in_stretch, stretches


def _count(outcome: str, column: ColumnElement[str] = results.c.outcome) -> Any:
    return func.count().filter(column == outcome)


_in_turn = {"partition_by": results.c.variant, "order_by": IN_ORDER}
_chosen = (
    # Each loss begins a new run, whose safe games are a streak.
    select(*results.c["variant", "outcome"], _count("fool").over(**_in_turn).label("run"))
    .where(in_stretch(OF_PLAYER), ~results.c.fixed_deal, RESULT_FITS)
    .subquery()
)
_runs = (
    select(
        *_chosen.c["variant", "run"],
        _count("safe", _chosen.c.outcome).label("safe"),
        _count("draw", _chosen.c.outcome).label("draws"),
        func.max(_chosen.c.run).over(partition_by=_chosen.c.variant).label("last_run"),
    )
    .group_by(*_chosen.c["variant", "run"])
    .subquery()
)
_STATS = Query(
    select(
        _runs.c.variant,
        func.sum(_runs.c.safe).cast(Integer).label("safe"),
        func.max(_runs.c.run).label("fool"),
        func.sum(_runs.c.draws).cast(Integer).label("draws"),
        func.coalesce(func.max(_runs.c.safe).filter(_runs.c.run == 0), 0).label("first_streak"),
        func.max(_runs.c.safe).filter(_runs.c.run == _runs.c.last_run).label("current_streak"),
        func.max(_runs.c.safe).label("best_streak"),
    ).group_by(_runs.c.variant)
)

# The tallies so far go from one statement to the next as the text of arrays, which we never read.
_CARRIED: dict[str, Any] = {"player_id": Text, "safe": Integer, "fool": Integer, "draws": Integer}
_earlier = func.unnest(
    *(cast(bindparam(name, type_=Text), ARRAY(kind)) for name, kind in _CARRIED.items())
)
_all = union_all(
    select(_earlier.table_valued(*_CARRIED).render_derived()),
    select(results.c.player_id, _count("safe"), _count("fool"), _count("draw"))
    .where(in_stretch(OF_APP), results.c.earns_points, RESULT_FITS)
    .group_by(results.c.player_id),
).subquery()
_sums = (func.sum(each).cast(Integer).label(each.key) for each in _all.c["safe", "fool", "draws"])
_tallies = select(_all.c.player_id, *_sums).group_by(_all.c.player_id).subquery()
_SO_FAR = Query(select(*(cast(func.array_agg(each), Text).label(each.key) for each in _tallies.c)))
_points = (POINTS["safe"] * _tallies.c.safe + POINTS["draw"] * _tallies.c.draws).label("points")
_played = (_tallies.c.safe + _tallies.c.fool + _tallies.c.draws).label("played")
_LEADERBOARD = Query(
    select(_tallies, _points, _played, *players.c["external_id", "name"])
    .join_from(_tallies, players, players.c.id == _tallies.c.player_id)
    .where(players.c.external_id.is_not(None), ~IS_BANNED)
    .order_by(_points.desc(), _tallies.c.fool, players.c.created_at, players.c.id)
    .offset(bindparam("after_rank", type_=Integer))
    .limit(LIMIT)
)


def stats_over(db: Database, player_id: str, filters: Filters) -> dict[str, Any]:
    variants: dict[str, Any] = {}
    for stretch, _ in stretches(db, OF_PLAYER, player_id, filters):
        for row in db.read(_STATS, **stretch):
            earlier = variants.get(row.variant)
            variants[row.variant] = _in_sequence(earlier, row) if earlier else row
    return present_stats(player_id, list(variants.values()))


def best_members(db: Database, app_id: str, filters: Filters, page: RanksRequest) -> list[Row]:
    so_far = dict.fromkeys(_CARRIED)
    for stretch, is_last in stretches(db, OF_APP, app_id, filters):
        if not is_last:
            so_far = db.read(_SO_FAR, **stretch, **so_far)[0]._asdict()
    return db.read(_LEADERBOARD, **stretch, **so_far, **page.values())


def _in_sequence(earlier: Row, later: Row) -> Row:
    across = earlier.current_streak + later.first_streak
    return SimpleNamespace(
        variant=later.variant,
        safe=earlier.safe + later.safe,
        fool=earlier.fool + later.fool,
        draws=earlier.draws + later.draws,
        current_streak=later.current_streak if later.fool else across,
        best_streak=max(earlier.best_streak, across, later.best_streak),
    )
