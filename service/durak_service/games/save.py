"""Store a change with one statement: the game, its events and all that they cause.

The game's row is swapped only if its version is still the one that was read. Postgres runs
sibling CTEs even when that swap matches nothing, so each selects from the swap's RETURNING.
"""

from functools import cache
from typing import Any, NamedTuple

from psycopg.errors import UniqueViolation
from sqlalchemy import (
    ARRAY,
    CTE,
    Text,
    all_,
    any_,
    bindparam,
    delete,
    func,
    literal,
    select,
    true,
    update,
)
from sqlalchemy.dialects.postgresql import Insert, insert

from durak_engine import Rules
from durak_service.db.pool import Database
from durak_service.db.query import Query, as_json, param
from durak_service.db.tables import Id, apps, events, games, receipts, standings, webhook_cursors
from durak_service.games.change import Change
from durak_service.games.model import Clock
from durak_service.games.snapshot import FORMAT, dump_game
from durak_service.games.visit import RetryKey
from durak_service.stats.counters import count_outcomes

_EVERY_WRITE = ("version", "snapshot", "turn_player_id", "turn_since", "job", "due_at")
_WHEN_PEOPLE_MOVE = ("status", "player_ids", "match_key", "seeking_since")
_AT_CREATION = ("id", "variant", "public", "app_id", "ref", "created_at")
_RECEIPT = ("player_id", "idempotency_key", "request_hash", "first_seq")

NO_OPEN_SEAT = " full"
"""Ends the `match_key` of a game that waits only for those it has invited."""

_NOW = param(games.c.updated_at, "now")
_RECEIPT_ALONE = Query(
    insert(receipts).values({name: param(receipts.c[name]) for name in (*_RECEIPT, "game_id")})
)


class LostRace(Exception):
    """Another request changed the game, or used the key, after this one read it."""


class _Parts(NamedTuple):
    new: bool
    people: bool
    stats: bool
    receipt: bool
    webhooks: bool


def save(db: Database, change: Change, player_id: str | None, key: RetryKey | None) -> None:
    game = change.game
    values: dict[str, Any] = {"game_id": game.id}
    if key:
        values.update(key._asdict(), player_id=player_id, first_seq=change.base_version + 1)
    try:
        if change.events:
            parts = _describe(change, values, with_receipt=key is not None)
            if not db.write(_statement(parts), **values):
                raise LostRace
        elif key:
            db.write(_RECEIPT_ALONE, **values)
    except UniqueViolation as clash:
        if clash.diag.table_name != receipts.name:
            raise
        raise LostRace from None


def match_key(rules: Rules, seat_count: int, clock: Clock | None) -> str:
    """Games with the same key have exactly the same settings."""
    options = (rules.deck_size, rules.swap_six, rules.single_pass, rules.auto_done, seat_count)
    return " ".join(map(str, (rules.variant, *map(int, options), *(clock or ()))))


def _describe(change: Change, values: dict[str, Any], with_receipt: bool) -> _Parts:
    """Add the statement's parameters to `values`, and say which parts it needs."""
    game = change.game
    values.update(
        base_version=change.base_version,
        version=game.version,
        snapshot=as_json(dump_game(game)),
        batch=as_json(change.events),
        now=change.now,
        turn_player_id=game.turn_player_id,
        turn_since=game.turn_since,
        job=game.job,
        due_at=game.due_at,
        app_ids=list(change.apps_touched()),
    )
    people = change.moves_people
    if people:
        values.update(_people(change))
    ended = people and game.status == "finished"
    if ended:
        assert game.state and game.state.result
        outcomes = zip(game.seats, game.state.result.outcomes, strict=True)
        counted = {seat.player_id: outcome for seat, outcome in outcomes if seat.player_id}
        values.update(outcome_ids=list(counted), outcomes=list(counted.values()))
    return _Parts(change.is_new, people, ended, with_receipt, bool(values["app_ids"]))


def _people(change: Change) -> dict[str, Any]:
    game = change.game
    waiting = game.status == "waiting"
    seeking = waiting and game.public
    key = match_key(game.rules, len(game.seats), game.clock)
    if not any(seat.type == "open" for seat in game.seats):
        key += NO_OPEN_SEAT
    listed = {
        seat.player_id: "invited" if seat.type == "invited" else game.status
        for seat in game.seats
        if seat.type == "player" or (seat.type == "invited" and waiting)
    }
    return {
        "id": game.id,
        "status": game.status,
        "variant": game.rules.variant,
        "public": game.public,
        "app_id": game.app_id,
        "ref": game.ref,
        "created_at": game.created_at,
        "player_ids": [seat.player_id for seat in game.seats if seat.player_id],
        "match_key": key if seeking else None,
        "seeking_since": change.now if seeking else None,
        "listed_ids": list(listed),
        "listed_as": list(listed.values()),
    }


@cache
def _statement(parts: _Parts) -> Query:
    written = _write_game(parts)
    effects: list[Any] = [_append_events(written)]
    if parts.receipt:
        effects.append(_keep_receipt(written))
    if parts.people:
        effects += _list_people(written)
    if parts.stats:
        effects.append(count_outcomes(written))
    if parts.webhooks:
        effects.append(_owe_webhooks(written))
    return Query(select(written.c.id).add_cte(*(effect.cte() for effect in effects)))


def _write_game(parts: _Parts) -> CTE:
    names = _EVERY_WRITE + _WHEN_PEOPLE_MOVE * parts.people + _AT_CREATION * parts.new
    values = {name: param(games.c[name]) for name in names}
    fixed = {"format": FORMAT, "attempts": 0, "updated_at": _NOW}
    if parts.new:
        return insert(games).values(**values, **fixed).returning(games.c.id).cte("written")
    unchanged = games.c.version == param(games.c.version, "base_version")
    swap = update(games).where(games.c.id == param(games.c.id, "game_id"), unchanged)
    return swap.values(**values, **fixed).returning(games.c.id).cte("written")


def _append_events(written: CTE) -> Insert:
    return insert(events).from_select(
        ["game_id", "last_seq", "format", "at", "batch"],
        select(written.c.id, param(games.c.version), literal(FORMAT), _NOW, param(events.c.batch)),
    )


def _keep_receipt(written: CTE) -> Insert:
    return insert(receipts).from_select(
        [*_RECEIPT, "game_id"],
        select(*(param(receipts.c[name]) for name in _RECEIPT), written.c.id),
    )


def _list_people(written: CTE) -> list[Any]:
    ids = bindparam("listed_ids", type_=ARRAY(Id))
    listed = (
        func.unnest(ids, bindparam("listed_as", type_=ARRAY(Text)))
        .table_valued("player_id", "standing")
        .render_derived()
    )
    add = insert(standings).from_select(
        ["game_id", "player_id", "standing", "created_at"],
        select(written.c.id, *listed.c, param(games.c.created_at)).join(listed, true()),
    )
    return [
        add.on_conflict_do_update(
            constraint=standings.primary_key, set_={"standing": add.excluded.standing}
        ),
        delete(standings).where(
            standings.c.game_id == written.c.id, standings.c.player_id != all_(ids)
        ),
    ]


def _owe_webhooks(written: CTE) -> Insert:
    owe = insert(webhook_cursors).from_select(
        ["game_id", "app_id", "latest_seq", "due_at"],
        select(written.c.id, apps.c.id, param(games.c.version), _NOW)
        .join(apps, apps.c.id == any_(bindparam("app_ids", type_=ARRAY(Id))))
        .where(apps.c.webhook_url.is_not(None), apps.c.revoked_at.is_(None)),
    )
    return owe.on_conflict_do_update(
        constraint=webhook_cursors.primary_key,
        # A due time that is already set is a lease or a backoff, and must stand.
        set_={
            "latest_seq": owe.excluded.latest_seq,
            "due_at": func.coalesce(webhook_cursors.c.due_at, owe.excluded.due_at),
        },
    )
