"""Timeouts, and the expiry of games that nobody touches."""

from durak_service.config import Settings
from durak_service.db.pool import Database
from durak_service.games.change import Change
from durak_service.games.due import Claim, postpone
from durak_service.games.schedule import expires_at
from durak_service.games.visit import Visit
from durak_service.games.writer import Writer
from durak_service.lobby.seating import cancel
from durak_service.play.moves import time_out


def play_timeout(writer: Writer, claimed: Claim) -> None:
    writer.write_to(claimed.game_id, time_out)


def expire(db: Database, writer: Writer, settings: Settings, claimed: Claim) -> None:
    def cancel_if_abandoned(visit: Visit) -> list[Change]:
        game = visit.game
        change = Change(game, visit.now)
        if game.job == "expiry":
            if visit.now >= (expiry := expires_at(game, settings)):
                return cancel(db, change)
            postpone(db, game, until=expiry)
        return [change]

    writer.write_to(claimed.game_id, cancel_if_abandoned)
