"""Bringing people together: quick-join for strangers, and the rematch for those who have met."""

from dataclasses import replace
from datetime import timedelta

from sqlalchemy import Integer, and_, any_, bindparam, func, or_, select

from durak_engine import Rules
from durak_engine.messages import say
from durak_service.config import Settings
from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables import events, games
from durak_service.games.change import Change
from durak_service.games.effects import Effect, Values
from durak_service.games.model import Seat
from durak_service.games.options import Options, additions, first_rules
from durak_service.games.snapshot import load_game
from durak_service.games.store import GAME_COLUMNS, read_game
from durak_service.games.visit import Visit
from durak_service.lobby.creating import Admit, GameWish, check_seat_count, create, open_game
from durak_service.lobby.seating import join
from durak_service.players.callers import active_players
from durak_service.problems import Problem

# Whoever opened a table longer ago than this has probably walked away.
_PATIENCE = timedelta(minutes=5)
_NO_OPEN_SEAT = " full"
"""Ends the `match_key` of a game that waits only for those it has invited."""
_ALREADY_THERE = param(games.c.id, "player_id") == any_(games.c.player_ids)
_KEY = param(games.c.match_key)
_BEST_TABLE = Query(
    select(*GAME_COLUMNS)
    .where(
        games.c.match_key.in_([_KEY, _KEY + _NO_OPEN_SEAT]),
        or_(
            and_(games.c.match_key == _KEY, games.c.version < param(games.c.version)),
            _ALREADY_THERE,
        ),
        games.c.seeking_since > func.now() - _PATIENCE,
    )
    .order_by(_ALREADY_THERE.desc(), games.c.created_at)
    .limit(1)
)
_latest = (
    select(events.c.at)
    .where(events.c.game_id == param(events.c.game_id))
    .order_by(events.c.last_seq.desc())
    .limit(bindparam("most", type_=Integer))
    .subquery()
)
_EVENTS_SINCE = Query(select(func.count()).where(_latest.c.at > param(events.c.at)))


def match_key(options: Options, seat_count: int) -> str:
    """Games with the same key have exactly the same settings, in this release and in any other."""
    first = (*first_rules(options.rules).values(), seat_count, *(options.clock or ()))
    later = sorted({**additions(options.rules), **additions(options)}.items())
    words = [str(int(value) if isinstance(value, bool) else value) for value in first]
    return " ".join([*words, *(f"{name}={value}" for name, value in later)])


def settings_key(wish: GameWish) -> str:
    return match_key(wish.options, len(wish.seats))


def _seeking(change: Change) -> Values | None:
    if not change.moves_people:
        return None
    game = change.game
    if game.status != "waiting" or not game.public:
        return {"match_key": None, "seeking_since": None}
    key = match_key(game.options, len(game.seats))
    if not any(seat.type == "open" for seat in game.seats):
        key += _NO_OPEN_SEAT
    return {"match_key": key, "seeking_since": change.now}


SEEK_PLAYERS = Effect(_seeking, columns=("match_key", "seeking_since"))


def quick_join(
    db: Database, visit: Visit, wish: GameWish, admit: Admit, settings: Settings
) -> list[Change]:
    """Run it under a lock on `settings_key`, or seekers who arrive together each open a table."""
    seeker = {"match_key": settings_key(wish), "player_id": visit.player.id}
    if row := db.read_one(_BEST_TABLE, **seeker, version=settings.max_seating_events):
        return join(visit, load_game(row), settings)
    return create(db, visit, wish, admit)


def rematch(
    db: Database, visit: Visit, rules: Rules | None, admit: Admit, settings: Settings
) -> list[Change]:
    old = visit.game
    old.require_seat(visit.player.id)
    result = old.require_finished().result
    assert result is not None
    if old.next_game_id:
        return join(visit, read_game(db, old.next_game_id), settings)
    most = settings.max_seating_events
    if db.read(_EVENTS_SINCE, game_id=old.id, at=old.turn_since, most=most)[0][0] >= most:
        raise Problem("game_over", say("Too many rematches have been offered. Create a new game"))

    options = replace(old.options, rules=rules or old.rules)
    check_seat_count(options.rules, len(old.seats), "/rules/deck_size")
    admit()
    present = active_players(db, [seat.player_id for seat in old.seats if seat.player_id])

    def again(seat: Seat) -> Seat:
        if seat.type == "bot":
            return Seat("bot", seat.level)
        if seat.player_id not in present:
            return Seat("open")
        mine = seat.player_id == visit.player.id
        return Seat("player" if mine else "invited", player_id=seat.player_id, app_id=seat.app_id)

    new = open_game(
        visit,
        options,
        [again(seat) for seat in old.seats],
        names=dict(old.names),
        first_attacker=None if result.durak is None else (result.durak + 1) % len(old.seats),
        previous_game_id=old.id,
        app_id=old.app_id,
        ref=old.ref,
    )
    link = Change(old, visit.now)
    old.next_game_id = new.game.id
    link.emit("rematch", game_id=new.game.id)
    return [new, link]
