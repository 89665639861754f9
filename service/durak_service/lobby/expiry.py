"""The expiry of games that nobody touches."""

from durak_engine import resign
from durak_service.config import Settings
from durak_service.db.pool import Database
from durak_service.games.call import Call
from durak_service.games.change import Change
from durak_service.games.due import Claim, GameJob, postpone
from durak_service.games.schedule import expires_at
from durak_service.games.writer import Writer
from durak_service.lobby.leaving import cancel


def expire_games(db: Database, writer: Writer, settings: Settings) -> GameJob:
    def end_if_abandoned(call: Call) -> list[Change]:
        game = call.game
        change = Change(game, call.now)
        if game.job == "expiry":
            if call.now < (expiry := expires_at(game, settings)):
                postpone(db, game, until=expiry)
            elif game.options.rated and game.state:
                change.advance(*resign(game.state, game.state.turn, on_time=True))
            else:
                return cancel(db, change, "expired")
        return [change]

    def expire(claim: Claim) -> None:
        writer.write_to(claim.game_id, end_if_abandoned)

    return GameJob(db, "expiry", expire, every=1, width=3, share=2)
