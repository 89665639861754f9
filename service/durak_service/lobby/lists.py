"""Lists of games. Each reads ranges of one index, then its games in one query.

Which games concern a player is kept in `player_games`, by the effect at the end.
"""

from functools import cache
from typing import Any

from sqlalchemy import (
    ARRAY,
    CTE,
    ColumnElement,
    Integer,
    Text,
    all_,
    and_,
    any_,
    bindparam,
    cast,
    delete,
    func,
    literal,
    or_,
    select,
    true,
)
from sqlalchemy.dialects.postgresql import insert

from durak_engine.rules import VARIANTS, Rules
from durak_service.db.paging import Page, PageRequest, newest, with_rows
from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.columns import Id
from durak_service.db.tables.games import IS_RATED, games, player_games
from durak_service.games.change import Change
from durak_service.games.effects import Effect, Statement, Values
from durak_service.games.model import STATUSES, Game, Status
from durak_service.games.store import read_games
from durak_service.lobby.admission import visible_app_ids
from durak_service.players.blocks import sits_blocked
from durak_service.players.callers import Caller

_DECK_SIZE = func.json_extract_path_text(games.c.snapshot, "rules", "deck_size")
FILTERS: dict[str, ColumnElement[Any]] = {
    "deck_size": func.coalesce(cast(_DECK_SIZE, Integer), Rules().deck_size),
    "seat_count": func.json_array_length(func.json_extract_path(games.c.snapshot, "seats")),
    "rated": IS_RATED,
}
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


def kept_for_filters(snapshot: dict[str, Any]) -> dict[str, Any]:
    """The least of a snapshot that `FILTERS` read the same."""
    kept: Values = {name: snapshot[name] for name in ("rules", "options") if name in snapshot}
    return {**kept, "seats": [0] * len(snapshot["seats"])}


def games_of_player(
    db: Database, player_id: str, status: Status | None, page: PageRequest
) -> Page[Game]:
    return page_of_games(db, _of_player(status), page, player_id=player_id)


def public_games(
    db: Database,
    status: Status,
    variant: str | None,
    page: PageRequest,
    caller: Caller,
    filters: dict[str, object],
    most_looked_at: int,
) -> Page[Game]:
    """`filters` has the wanted values of any of `FILTERS`."""
    app_ids = visible_app_ids(db, caller)
    query = _public(status, variant, len(app_ids), filtered=bool(filters))
    values = {f"app_{n}": app_id for n, app_id in enumerate(app_ids)}
    values["player_id"] = caller.player.id if caller.player else ""
    if not filters:
        return page_of_games(db, query, page, **values)
    # No index holds these, so a page looks at only so many games, and may come back short.
    wider = page._replace(limit=most_looked_at)
    looked_at = wider.cut(db.read(query, **wider.values(), **values))
    rows, following, owner = page.cut(
        [row for row in looked_at.items if filters.items() <= row._asdict().items()]
    )
    return Page(read_games(db, [row.id for row in rows], owner), following or looked_at.next, owner)


def games_of_app(
    db: Database, app_id: str, ref: str | None, status: Status | None, page: PageRequest
) -> Page[Game]:
    return page_of_games(db, _of_app(status, by_ref=ref is not None), page, app_id=app_id, ref=ref)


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
    db: Database, query: Query, page: PageRequest, **values: str | None
) -> Page[Game]:
    rows, following, owner = page.cut(db.read(query, **page.values(), **values))
    return Page(read_games(db, [row.id for row in rows], owner), following, owner)


def _each(status: Status | None) -> tuple[Status, ...]:
    return (status,) if status else STATUSES


@cache
def _of_player(status: Status | None) -> Query:
    ranges = map(_mine_with_status, _each(status))
    return Query(newest(player_games.c.created_at, player_games.c.game_id, ranges))


@cache
def _public(status: Status, variant: str | None, app_count: int, filtered: bool) -> Query:
    ranges = (
        and_(
            games.c.public,
            games.c.members_of == param(games.c.members_of, f"app_{number}"),
            games.c.status == status,
            games.c.variant == each,
            ~sits_blocked(param(player_games.c.player_id)),
        )
        for number in range(app_count)
        for each in ([variant] if variant else VARIANTS)
    )
    listed = newest(games.c.created_at, games.c.id, ranges)
    filters = (column.label(name) for name, column in FILTERS.items())
    return Query(with_rows(listed, games.c.id, *filters) if filtered else listed)


@cache
def _of_app(status: Status | None, by_ref: bool) -> Query:
    scope = [games.c.app_id == param(games.c.app_id)]
    if by_ref:
        scope.append(games.c.ref == param(games.c.ref))
    ranges = (and_(*scope, games.c.status == each) for each in _each(status))
    return Query(newest(games.c.created_at, games.c.id, ranges))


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
