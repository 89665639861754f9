"""Stats and an app's leaderboard over chosen games. Fixed deals are left out."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Integer, and_, bindparam, func, or_, select, true

from durak_service.db.paging import LIMIT, RanksRequest
from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, param
from durak_service.db.tables.players import players
from durak_service.db.tables.results import results
from durak_service.games.endings import POINTS
from durak_service.players.callers import IS_BANNED
from durak_service.stats.counters import present_stats


class Period(NamedTuple):
    since: datetime = datetime.min.replace(tzinfo=UTC)
    until: datetime = datetime.max.replace(tzinfo=UTC)


IN_PERIOD = and_(
    results.c.finished_at >= param(results.c.finished_at, "since"),
    results.c.finished_at < param(results.c.finished_at, "until"),
)


def _count(outcome: str, column: ColumnElement[str] = results.c.outcome) -> Any:
    return func.count().filter(column == outcome)


def _if_given(column: ColumnElement[Any]) -> ColumnElement[bool]:
    return or_(param(column).is_(None), column == param(column))


_theirs, _opponent = results.alias("theirs"), param(results.c.player_id, "opponent")
_against_them = select(true()).where(
    _theirs.c.player_id == _opponent,
    _theirs.c.player_id != results.c.player_id,
    _theirs.c.finished_at == results.c.finished_at,
    _theirs.c.game_id == results.c.game_id,
    or_(_theirs.c.team.is_(None), _theirs.c.team != results.c.team),
)
_in_turn = {"partition_by": results.c.variant, "order_by": results.c["finished_at", "game_id"]}
_chosen = (
    # Each loss begins a new run, whose safe games are a streak.
    select(*results.c["variant", "outcome"], _count("fool").over(**_in_turn).label("run"))
    .where(
        results.c.player_id == param(results.c.player_id),
        IN_PERIOD,
        ~results.c.fixed_deal,
        _if_given(results.c.rated),
        or_(_opponent.is_(None), _against_them.scalar_subquery()),
    )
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
        func.max(_runs.c.safe).filter(_runs.c.run == _runs.c.last_run).label("current_streak"),
        func.max(_runs.c.safe).label("best_streak"),
    ).group_by(_runs.c.variant)
)

_prefix = param(results.c.ref, "ref_prefix")
_tallies = (
    select(
        results.c.player_id,
        (POINTS["safe"] * _count("safe") + POINTS["draw"] * _count("draw")).label("points"),
        func.count().label("played"),
        _count("safe").label("safe"),
        _count("fool").label("fool"),
        _count("draw").label("draws"),
    )
    .where(
        results.c.app_id == param(results.c.app_id),
        IN_PERIOD,
        results.c.earns_points,
        _if_given(results.c.variant),
        or_(_prefix.is_(None), func.starts_with(results.c.ref, _prefix)),
    )
    .group_by(results.c.player_id)
    .subquery()
)
_LEADERBOARD = Query(
    select(_tallies, *players.c["external_id", "name"])
    .join_from(_tallies, players, players.c.id == _tallies.c.player_id)
    .where(players.c.external_id.is_not(None), ~IS_BANNED)
    .order_by(_tallies.c.points.desc(), _tallies.c.fool, players.c.created_at, players.c.id)
    .offset(bindparam("after_rank", type_=Integer))
    .limit(LIMIT)
)


def stats_over(
    db: Database, player_id: str, period: Period, opponent: str | None, rated: bool | None
) -> dict[str, Any]:
    rows = db.read(_STATS, player_id=player_id, opponent=opponent, rated=rated, **period._asdict())
    return present_stats(player_id, rows)


def best_members(
    db: Database,
    app_id: str,
    period: Period,
    variant: str | None,
    ref_prefix: str | None,
    page: RanksRequest,
) -> list[Row]:
    chosen = {"app_id": app_id, "variant": variant, "ref_prefix": ref_prefix}
    return db.read(_LEADERBOARD, **chosen, **period._asdict(), **page.values())
