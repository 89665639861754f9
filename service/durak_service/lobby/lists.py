"""Lists of games. Each reads ranges of one index, then its games in one query.

Which games concern a player is kept in `standings`, by the effect at the end.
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

from durak_engine.rules import VARIANTS
from durak_service.db.paging import Page, PageRequest, newest, with_rows
from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.columns import Id
from durak_service.db.tables.games import games, standings
from durak_service.games.change import Change
from durak_service.games.effects import Effect, Statement, Values
from durak_service.games.model import STATUSES, Game, Status
from durak_service.games.save import shelf
from durak_service.games.store import IS_RATED, read_games
from durak_service.lobby.admission import visible_app_ids
from durak_service.players.blocks import sits_blocked
from durak_service.players.callers import Caller

FILTERS: dict[str, ColumnElement[Any]] = {
    "deck_size": cast(func.json_extract_path_text(games.c.snapshot, "rules", "deck_size"), Integer),
    "seat_count": func.json_array_length(func.json_extract_path(games.c.snapshot, "seats")),
    "rated": IS_RATED,
}
_OPEN_STANDINGS = ("invited", "waiting", "playing")
_MINE = standings.c.player_id == param(standings.c.player_id)


def _standing_is(*names: str) -> ColumnElement[bool]:
    return or_(*(and_(_MINE, standings.c.standing == name) for name in names))


_OPEN = Query(select(standings.c.game_id).where(_standing_is(*_OPEN_STANDINGS)))
_SHARED = Query(
    select(standings.c.game_id)
    .join_from(standings, games)
    .where(
        _standing_is("invited", "waiting"),
        param(games.c.id, "other_id") == any_(games.c.player_ids),
    )
)
_UNFINISHED = Query(select(func.count()).where(_standing_is("waiting", "playing")))


def kept_for_filters(snapshot: dict[str, Any]) -> dict[str, Any]:
    """The least of a snapshot that `FILTERS` read the same."""
    least = {
        "rules": {"deck_size": snapshot["rules"]["deck_size"]},
        "seats": [0] * len(snapshot["seats"]),
    }
    return {**least, "options": snapshot["options"]} if "options" in snapshot else least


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
    variants, circles = [variant] if variant else VARIANTS, visible_app_ids(db, caller)
    shelves = [shelf(each, app_id) for each in variants for app_id in circles]
    values = {f"shelf_{n}": each for n, each in enumerate(shelves)}
    values["player_id"] = caller.player.id if caller.player else ""
    if not filters:
        return page_of_games(db, _public(status, len(shelves)), page, **values)
    # No index holds these, so a page looks at only so many games, and may come back short.
    wider = page._replace(limit=most_looked_at)
    looked_at = wider.cut(
        db.read(_public(status, len(shelves), filtered=True), **wider.values(), **values)
    )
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
    is_open = standings.c.standing.in_(list(map(literal, _OPEN_STANDINGS)))
    first = select(true()).where(standings.c.player_id == player_id, is_open).limit(1)
    # As an EXISTS, it could be planned as a pass over everyone's games.
    return first.scalar_subquery().is_not(None)


def count_unfinished(db: Database, player_id: str) -> int:
    return int(db.read(_UNFINISHED, player_id=player_id)[0][0])


def page_of_games(
    db: Database, query: Query, page: PageRequest, **values: str | None
) -> Page[Game]:
    rows, following, owner = page.cut(db.read(query, **page.values(), **values))
    return Page(read_games(db, [row.id for row in rows], owner), following, owner)


def _each(status: Status | None) -> tuple[Status, ...]:
    return (status,) if status else STATUSES


@cache
def _of_player(status: Status | None) -> Query:
    ranges = map(_standing_is, _each(status))
    return Query(newest(standings.c.created_at, standings.c.game_id, ranges))


@cache
def _public(status: Status, shelves: int, filtered: bool = False) -> Query:
    ranges = (
        and_(
            games.c.public,
            games.c.status == status,
            games.c.variant == param(games.c.variant, f"shelf_{number}"),
            ~sits_blocked(param(standings.c.player_id)),
        )
        for number in range(shelves)
    )
    listed = newest(games.c.created_at, games.c.id, ranges)
    sieves = (column.label(name) for name, column in FILTERS.items())
    return Query(with_rows(listed, games.c.id, *sieves) if filtered else listed)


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
        .table_valued("player_id", "standing")
        .render_derived()
    )
    add = insert(standings).from_select(
        ["game_id", "player_id", "standing", "created_at"],
        select(written.c.id, *listed.c, written.c.created_at).join(listed, true()),
    )
    return [
        add.on_conflict_do_update(
            constraint=standings.primary_key, set_={"standing": add.excluded.standing}
        ),
        delete(standings).where(
            standings.c.game_id == written.c.id, standings.c.player_id != all_(ids)
        ),
    ]


LIST_PEOPLE = Effect(_who_is_listed, _list_them)
