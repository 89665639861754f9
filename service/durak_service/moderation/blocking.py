"""Blocking a player."""

from durak_engine.messages import say
from durak_service.db.pool import Database
from durak_service.games.writer import Writer
from durak_service.lobby.admission import locks_of
from durak_service.moderation.cleanups import begin_cleanup
from durak_service.players.blocks import add_block
from durak_service.players.owed_cleanups import Cleanup, owe_cleanup
from durak_service.players.store import find_player
from durak_service.problems import invalid


def block(db: Database, writer: Writer, player_id: str, other_id: str, most: int) -> None:
    if other_id == player_id:
        raise invalid("/player_id", say("You cannot block yourself"))
    find_player(db, other_id)
    cleanup = Cleanup("block", player_id, other_id)
    with db.transaction(*locks_of(player_id, other_id)):
        if add_block(db, player_id, other_id, most):
            owe_cleanup(db, cleanup)
    begin_cleanup(db, writer, cleanup)
