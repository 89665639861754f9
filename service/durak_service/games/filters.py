"""What each filter means, for every list of games, export, leaderboard and stats.

A filter that was not given is a null parameter, so one statement serves every mix of them.
"""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Integer,
    and_,
    any_,
    bindparam,
    cast,
    func,
    or_,
    select,
    true,
)

from durak_engine import Rules, team_of
from durak_service.db.query import param
from durak_service.db.tables.games import IS_RATED, games
from durak_service.db.tables.results import results
from durak_service.games.model import Game, Status

_FIRST, _LAST = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)


class Filters(NamedTuple):
    status: Status | None = None
    variant: str | None = None
    rated: bool | None = None
    deck_size: int | None = None
    seat_count: int | None = None
    since: datetime = _FIRST
    until: datetime = _LAST
    opponent: str | None = None
    ref: str | None = None
    ref_prefix: str | None = None

    def values(self) -> dict[str, Any]:
        return {**self._asdict(), "any_time": (self.since, self.until) == (_FIRST, _LAST)}

    def keep(self, game: Game, player_id: str = "") -> bool:
        """The last word on a game that SQL has let through, since it cannot see into a pack."""
        return (
            self.rated in (None, game.options.rated)
            and self.deck_size in (None, game.rules.deck_size)
            and self.seat_count in (None, len(game.seats))
            and (self.opponent is None or _are_opponents(game, player_id, self.opponent))
        )


def _are_opponents(game: Game, *player_ids: str) -> bool:
    seats = [number for number, seat in enumerate(game.seats) if seat.player_id in player_ids]
    sides = {team_of(game.rules, seat) if game.has_partners else seat for seat in seats}
    return len(sides) == 2


def _if_given(name: str, value: ColumnElement[Any]) -> ColumnElement[bool]:
    return or_(param(value, name).is_(None), value == param(value, name))


def _has_label(ref: ColumnElement[Any]) -> ColumnElement[bool]:
    prefix = param(ref, "ref_prefix")
    return and_(_if_given("ref", ref), or_(prefix.is_(None), func.starts_with(ref, prefix)))


def _in_period(moment: ColumnElement[Any]) -> ColumnElement[bool]:
    return and_(moment >= param(moment, "since"), moment < param(moment, "until"))


_opponent = param(results.c.player_id, "opponent")
_deck_size = cast(func.json_extract_path_text(games.c.snapshot, "rules", "deck_size"), Integer)
_seats = func.json_extract_path(games.c.snapshot, "seats")
_options = and_(
    _if_given("rated", IS_RATED),
    _if_given("deck_size", func.coalesce(_deck_size, Rules().deck_size)),
    _if_given("seat_count", func.json_array_length(_seats, type_=Integer)),
)
# As replies show it.
_finished_at = func.date_trunc("milliseconds", games.c.turn_since, type_=games.c.turn_since.type)

GAME_MAY_FIT = and_(
    _if_given("status", games.c.status),
    _if_given("variant", games.c.variant),
    _has_label(games.c.ref),
    or_(
        bindparam("any_time", type_=games.c.public.type),
        and_(games.c.status == "finished", _in_period(_finished_at)),
    ),
    or_(_opponent.is_(None), _opponent == any_(games.c.player_ids)),
    # Packing may have emptied the snapshot.
    or_(_options, _seats.is_(None)),
)

_theirs = results.alias("theirs")
_against_them = select(true()).where(
    _theirs.c.player_id == _opponent,
    _theirs.c.player_id != results.c.player_id,
    _theirs.c.finished_at == results.c.finished_at,
    _theirs.c.game_id == results.c.game_id,
    or_(_theirs.c.team.is_(None), _theirs.c.team != results.c.team),
)
IN_PERIOD = _in_period(results.c.finished_at)
# A result does not know its game's `deck_size` or `seat_count`.
RESULT_FITS = and_(
    _if_given("variant", results.c.variant),
    _if_given("rated", results.c.rated),
    _has_label(results.c.ref),
    or_(_opponent.is_(None), _against_them.correlate(results).scalar_subquery()),
)


def kept_for_filters(snapshot: dict[str, Any]) -> dict[str, Any]:
    """The least of a snapshot that `GAME_MAY_FIT` reads the same."""
    kept: dict[str, Any] = {
        name: snapshot[name] for name in ("rules", "options") if name in snapshot
    }
    return {**kept, "seats": [0] * len(snapshot["seats"])}
