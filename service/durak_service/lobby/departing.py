"""Closing the games of a deleted player, or of a revoked app's, one write at a time."""

from contextlib import suppress
from functools import partial

from sqlalchemy import func, select, update

from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.players import players
from durak_service.games.call import Call
from durak_service.games.change import Change
from durak_service.games.writer import Writer
from durak_service.jobs.job import PeriodicJob, surviving
from durak_service.lobby.leaving import leave
from durak_service.lobby.lists import has_open_games, open_game_ids
from durak_service.play.moves import give_up
from durak_service.players.store import departing_players, erase_player, mark_departed
from durak_service.problems import Problem, Unavailable

_IS_BUSY_MEMBER = (players.c.app_id == param(players.c.app_id), has_open_games(players.c.id))
_BUSY_MEMBERS = Query(select(players.c.id).where(*_IS_BUSY_MEMBER))
_DEPART_MEMBERS = Query(
    update(players)
    .where(*_IS_BUSY_MEMBER)
    .values(departing_since=func.now())
    .returning(players.c.id)
)


def walk_out(db: Database, player_id: str, call: Call) -> list[Change]:
    """Leave a waiting game, or resign one that is in play."""
    try:
        if call.game.status == "waiting":
            return leave(db, call, player_id)
        return give_up(call, player_id)
    except Unavailable:
        raise
    except Problem:
        # The game has just ended or lost them, or they are safe and it can end without them.
        return [Change(call.game, call.now)]


def close_games_of(db: Database, writer: Writer, player_id: str, most: int | None = None) -> None:
    for game_id in open_game_ids(db, player_id)[:most]:
        writer.write_to(game_id, partial(walk_out, db, player_id))


def begin_closing_games_of(db: Database, writer: Writer, player_id: str) -> None:
    """Close as many as one request should. The worker sees to any that are left."""
    with suppress(Unavailable):
        close_games_of(db, writer, player_id, most=100)


def delete_player(db: Database, writer: Writer, player_id: str) -> None:
    erase_player(db, player_id)
    begin_closing_games_of(db, writer, player_id)


def close_games_of_app(db: Database, writer: Writer, app_id: str) -> None:
    """Marked first, so that the worker finishes it if this is cut short."""
    for member in db.write(_DEPART_MEMBERS, app_id=app_id):
        begin_closing_games_of(db, writer, member.id)


def leave_open_tables(db: Database, writer: Writer, app_id: str) -> None:
    """For an app that has just been closed: its members leave the tables that outsiders share."""

    def step(player_id: str, call: Call) -> list[Change]:
        game = call.game
        if game.status == "waiting" and not game.members_of:
            return walk_out(db, player_id, call)
        return [Change(game, call.now)]

    for member in db.read(_BUSY_MEMBERS, app_id=app_id):
        for game_id in open_game_ids(db, member.id):
            writer.write_to(game_id, partial(step, member.id))


def finish_departures(db: Database, writer: Writer) -> PeriodicJob:
    def finish() -> None:
        for player_id in departing_players(db):
            with surviving("departure", player_id=player_id):
                close_games_of(db, writer, player_id)
                mark_departed(db, player_id)

    return PeriodicJob("departure", finish)
