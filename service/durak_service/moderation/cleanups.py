"""Seeing to the games that a ban or a block affects, one write at a time.

The row is stored with the ban or block, so the worker finishes whatever a crash cuts short.
"""

from contextlib import suppress
from datetime import timedelta
from functools import partial

from sqlalchemy import Interval, delete, func, insert, literal, select, true

from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, param
from durak_service.db.tables.players import cleanups, players
from durak_service.games.call import Call
from durak_service.games.change import Change
from durak_service.games.writer import Writer
from durak_service.ids import new_id
from durak_service.jobs.leases import claiming
from durak_service.jobs.queue import QueueJob
from durak_service.lobby.departing import walk_out
from durak_service.lobby.leaving import cancel, free_seat, leave
from durak_service.lobby.lists import open_game_ids, tables_shared
from durak_service.players.blocks import is_blocked
from durak_service.players.callers import IS_BANNED
from durak_service.problems import Unavailable

_IN_A_REQUEST = 100
# An invitation that was on its way holds no lock of its guest's, so the worker always looks again.
_LOOK_AGAIN = timedelta(seconds=5)
_LEASE = literal(timedelta(seconds=30), Interval)

_OWE = Query(
    insert(cleanups).values(
        due_at=func.now() + _LOOK_AGAIN,
        **{name: param(cleanups.c[name]) for name in ("id", "player_id", "other_id")},
    )
)
_CLAIM = Query(
    claiming(cleanups.c.id, true(), _LEASE).returning(*cleanups.c["id", "player_id", "other_id"])
)
_IS_BANNED = Query(select(players.c.id).where(players.c.id == param(players.c.id), IS_BANNED))
_DONE = Query(delete(cleanups).where(cleanups.c.id == param(cleanups.c.id)))


def owe_cleanup(db: Database, player_id: str, other_id: str | None = None) -> None:
    """For a ban of the player, or with `other_id` for their block of that one."""
    db.write(_OWE, id=new_id(), player_id=player_id, other_id=other_id)


def begin_cleanup(
    db: Database, writer: Writer, player_id: str, other_id: str | None = None
) -> None:
    """Do as much as one request should."""
    with suppress(Unavailable):
        _clean_up(db, writer, player_id, other_id, _IN_A_REQUEST)


def finish_cleanups(db: Database, writer: Writer) -> QueueJob:
    def finish(claim: Row) -> None:
        _clean_up(db, writer, claim.player_id, claim.other_id, None)
        db.write(_DONE, id=claim.id)

    return QueueJob(
        db,
        "cleanup",
        1,
        select(cleanups.c.due_at),
        width=2,
        claim=_CLAIM,
        do=finish,
    )


def _clean_up(
    db: Database, writer: Writer, player_id: str, other_id: str | None, most: int | None
) -> None:
    if other_id:
        game_ids, step = (
            tables_shared(db, player_id, other_id),
            partial(_part, db, player_id, other_id),
        )
    else:
        game_ids, step = open_game_ids(db, player_id), partial(_expel, db, player_id)
    for game_id in game_ids[:most]:
        # It may have been lifted since, and then what is left stays as it is.
        if not (is_blocked(db, player_id, other_id) if other_id else _is_banned(db, player_id)):
            return
        writer.write_to(game_id, step)


def _is_banned(db: Database, player_id: str) -> bool:
    return bool(db.read(_IS_BANNED, id=player_id))


def _expel(db: Database, player_id: str, call: Call) -> list[Change]:
    game = call.game
    if game.status == "waiting" or game.has_stakes:
        return walk_out(db, player_id, call)
    if game.status == "playing" and (seat := game.seat_of(player_id)) is not None:
        return cancel(db, Change(game, call.now), "moderated", seat)
    return [Change(game, call.now)]


def _part(db: Database, my_id: str, other_id: str, call: Call) -> list[Change]:
    """Each way looks like something that I might do anyway, and so tells of no block."""
    game = call.game
    change, ids = Change(game, call.now), [seat.player_id for seat in game.seats]
    if game.status != "waiting" or my_id not in ids or other_id not in ids:
        return [change]
    invited_by_them = game.creator_id == other_id and game.seat_of(my_id) is None
    if invited_by_them or game.origin == "quick_join":
        return leave(db, call, my_id)
    if game.creator_id == my_id:
        free_seat(change, ids.index(other_id), "kicked")
    return [change]
