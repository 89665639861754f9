"""Lists of games. Each reads ranges of one index, then its games in one query.

Which games concern a player is kept in `player_games`, by the effect at the end.
"""

from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import (
    ARRAY,
    CTE,
    ColumnElement,
    Select,
    Text,
    all_,
    and_,
    any_,
    bindparam,
    delete,
    func,
    literal,
    or_,
    select,
    true,
)
from sqlalchemy.dialects.postgresql import insert

from durak_engine.rules import VARIANTS
from durak_service.db.paging import Page, PageRequest, Position, newest, with_rows
from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.columns import Id
from durak_service.db.tables.games import games, player_games
from durak_service.games.change import Change
from durak_service.games.effects import Effect, Statement, Values
from durak_service.games.filters import GAME_MAY_FIT, Filters
from durak_service.games.model import STATUSES, Game, Status
from durak_service.games.store import read_games
from durak_service.lobby.admission import visible_app_ids
from durak_service.pacing import give_way
from durak_service.players.blocks import blocks_anyone, sits_blocked
from durak_service.players.callers import Caller

_OPEN_STATUSES = ("invited", "waiting", "playing")
_MINE = player_games.c.player_id == param(player_games.c.player_id)


def _mine_with_status(*names: str) -> ColumnElement[bool]:
    return or_(*(and_(_MINE, player_games.c.status == name) for name in names))


_OPEN = Query(select(player_games.c.game_id).where(_mine_with_status(*_OPEN_STATUSES)))
_SHARED = Query(
    select(player_games.c.game_id)
    .join_from(player_games, games)
    .where(
        _mine_with_status("invited", "waiting"),
        param(games.c.id, "other_id") == any_(games.c.player_ids),
    )
)


class GamesRequest(NamedTuple):
    page: PageRequest
    filters: Filters
    most_looked_at: int
    """For the filters that the list's index does not hold."""


class GameList(NamedTuple):
    plain: Query | None
    """None if every page has to sift its games."""
    filtered: Query
    indexed: tuple[str, ...]
    """The filters that its ranges apply."""

    @classmethod
    def of(cls, listed: Select[Any, Any], *indexed: str) -> "GameList":
        filtered = with_rows(listed, games.c.id, GAME_MAY_FIT.label("may_fit"))
        return cls(Query(listed), Query(filtered), indexed)


def games_of_player(db: Database, player_id: str, wanted: GamesRequest) -> Page[Game]:
    return page_of_games(db, _of_player(wanted.filters.status), wanted, player_id=player_id)


def public_games(db: Database, caller: Caller, wanted: GamesRequest) -> Page[Game]:
    app_ids = visible_app_ids(db, caller)
    values = {f"app_{n}": app_id for n, app_id in enumerate(app_ids)}
    player_id = caller.player.id if caller.player else ""
    status = wanted.filters.status
    # A blocked player has only so many unfinished games to step over, but any number of others.
    sifted = status not in _OPEN_STATUSES and blocks_anyone(db, player_id)
    listed = _public(status, wanted.filters.variant, len(app_ids), sifted)
    return page_of_games(db, listed, wanted, player_id=player_id, **values)


def games_of_app(db: Database, app_id: str, wanted: GamesRequest) -> Page[Game]:
    listed = _of_app(wanted.filters.status, by_ref=wanted.filters.ref is not None)
    return page_of_games(db, listed, wanted, app_id=app_id)


def open_game_ids(db: Database, player_id: str) -> list[str]:
    return [row.game_id for row in db.read(_OPEN, player_id=player_id)]


def tables_shared(db: Database, player_id: str, other_id: str) -> list[str]:
    """The waiting games in which both sit or are invited."""
    return [row.game_id for row in db.read(_SHARED, player_id=player_id, other_id=other_id)]


def has_open_games(player_id: ColumnElement[str]) -> ColumnElement[bool]:
    is_open = player_games.c.status.in_(list(map(literal, _OPEN_STATUSES)))
    first = select(true()).where(player_games.c.player_id == player_id, is_open).limit(1)
    # As an EXISTS, it could be planned as a pass over everyone's games.
    return first.scalar_subquery().is_not(None)


def page_of_games(
    db: Database, listed: GameList, wanted: GamesRequest, **values: str
) -> Page[Game]:
    page, filters, most_looked_at = wanted
    given = {**filters.values(), **values}
    if listed.plain and filters == Filters(**{name: given[name] for name in listed.indexed}):
        rows, following, owner = page.cut(db.read(listed.plain, **page.values(), **given))
        return Page(read_games(db, [row.id for row in rows], owner), following, owner)
    # No index holds these, so a page looks at only so many games, and may come back short.
    # A game that finished before `until` was also created before it.
    after = min(page.after, Position(filters.until, ""))
    wider = page._replace(limit=most_looked_at, after=after)
    looked_at = wider.cut(db.read(listed.filtered, **wider.values(), **given))
    ids = [row.id for row in looked_at.items if row.may_fit]
    found: list[Game] = []
    for at in range(0, len(ids), step := max(page.limit, 20) + 1):
        if at:
            give_way(page.owner)
        read = read_games(db, ids[at : at + step], page.owner)
        found += (game for game in read if filters.keep(game, values.get("player_id", "")))
        if len(found) > page.limit:
            return page.cut(found)
    return looked_at._replace(items=found)


def _each(status: Status | None) -> tuple[Status, ...]:
    return (status,) if status else STATUSES


@cache
def _of_player(status: Status | None) -> GameList:
    ranges = map(_mine_with_status, _each(status))
    return GameList.of(newest(player_games.c.created_at, player_games.c.game_id, ranges), "status")


@cache
def _public(status: Status, variant: str | None, app_count: int, sifted: bool) -> GameList:
    shown = ~sits_blocked(param(player_games.c.player_id))
    ranges = (
        and_(
            games.c.public,
            games.c.members_of == param(games.c.members_of, f"app_{number}"),
            games.c.status == status,
            games.c.variant == each,
            true() if sifted else shown,
        )
        for number in range(app_count)
        for each in ([variant] if variant else VARIANTS)
    )
    listed = newest(games.c.created_at, games.c.id, ranges)
    if not sifted:
        return GameList.of(listed, "status", "variant")
    may_fit = and_(shown, GAME_MAY_FIT).label("may_fit")
    return GameList(None, Query(with_rows(listed, games.c.id, may_fit)), ())


@cache
def _of_app(status: Status | None, by_ref: bool) -> GameList:
    scope = [games.c.app_id == param(games.c.app_id)]
    if by_ref:
        scope.append(games.c.ref == param(games.c.ref))
    ranges = (and_(*scope, games.c.status == each) for each in _each(status))
    return GameList.of(newest(games.c.created_at, games.c.id, ranges), "status", "ref")


def _who_is_listed(change: Change) -> Values | None:
    if not change.moves_people:
        return None
    game = change.game
    listed = {
        seat.player_id: "invited" if seat.type == "invited" else game.status
        for seat in game.seats
        if seat.type == "player" or (seat.type == "invited" and game.status == "waiting")
    }
    return {"listed_ids": list(listed), "listed_as": list(listed.values())}


def _list_them(written: CTE) -> list[Statement]:
    ids = bindparam("listed_ids", type_=ARRAY(Id))
    listed = (
        func.unnest(ids, bindparam("listed_as", type_=ARRAY(Text)))
        .table_valued("player_id", "status")
        .render_derived()
    )
    add = insert(player_games).from_select(
        ["game_id", "player_id", "status", "created_at"],
        select(written.c.id, *listed.c, written.c.created_at).join(listed, true()),
    )
    return [
        add.on_conflict_do_update(
            constraint=player_games.primary_key, set_={"status": add.excluded.status}
        ),
        delete(player_games).where(
            player_games.c.game_id == written.c.id, player_games.c.player_id != all_(ids)
        ),
    ]


LIST_PEOPLE = Effect(_who_is_listed, _list_them)
