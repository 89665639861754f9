"""What happens when a person's time runs out."""

from datetime import timedelta

from durak_engine import resign, view
from durak_engine.actions import DONE
from durak_engine.bots import BOTS, choose
from durak_service.db.pool import Database
from durak_service.games.change import Change
from durak_service.games.due import Claim, GameJob
from durak_service.games.visit import Visit
from durak_service.games.writer import Writer
from durak_service.play.moves import move

TIMEOUTS_TO_FORFEIT = 3
# A deadline found later than this passed during an outage, when the player could not move.
OUTAGE = timedelta(seconds=30)


def play_timeouts(db: Database, writer: Writer) -> GameJob:
    def play(claim: Claim) -> None:
        writer.write_to(claim.game_id, time_out)

    return GameJob(db, "clock", play, every=0.2, width=16)


def time_out(visit: Visit) -> list[Change]:
    """Play the timeout, unless a move or another worker got there first."""
    game = visit.game
    change = Change(game, visit.now)
    if game.clock is None or game.deadline is None or visit.now < game.deadline:
        return [change]
    state = game.require_playing()
    late = game.waiting_for[0]
    timeouts = game.seats[late].timeouts + 1

    if visit.now - game.deadline > OUTAGE and not game.clock_restarted:
        game.turn_since, game.clock_restarted = change.now, True
        change.emit("clock_restarted", seat=late)
    elif state.phase in ("throw_in", "taking"):
        change.emit("timed_out", seat=late)
        move(change, late, DONE)
    elif game.clock.on_timeout == "forfeit" or timeouts >= TIMEOUTS_TO_FORFEIT:
        change.advance(*resign(state, late, on_time=True))
    else:
        game.seats[late] = game.seats[late]._replace(timeouts=timeouts)
        change.emit("timed_out", seat=late)
        # A swap leaves the turn where it was, so the stand-in goes on to a real move.
        while game.turn_since != change.now:
            seen = view(game.require_playing(), late)
            move(change, late, choose(BOTS["smart"], seen, game.bot_secret))
    return [change]
