"""An expert's or master's move: think with no lock held, then play it unless it is stale."""

from datetime import UTC, datetime
from time import monotonic

import gevent

from durak_engine import Action, View, view
from durak_engine.bots import BOTS, choose
from durak_service.config import Settings
from durak_service.db.pool import Database
from durak_service.games.call import Call
from durak_service.games.change import Change
from durak_service.games.due import Claim, GameJob, postpone
from durak_service.games.model import Game
from durak_service.games.store import read_game
from durak_service.games.writer import Writer
from durak_service.logs import log
from durak_service.play.moves import move
from durak_service.play.thinker import NoAnswer, Thinkers, TooBusy

_NICENESS = 5
# A move that waited longer would be noticed, and queueing and thinking must fit in the job's lease.
_PATIENCE = 1.5


class Experts(GameJob):
    def __init__(self, db: Database, writer: Writer, settings: Settings) -> None:
        super().__init__(db, "expert", self._play, every=0.1, width=500, share=50)
        self._writer = writer
        self._delay = settings.expert_delay
        self._thinkers = Thinkers(settings.expert_processes, _NICENESS, _PATIENCE)

    def run(self) -> None:
        self._thinkers.start()
        super().run()

    def _play(self, claimed: Claim) -> None:
        began = monotonic()
        game = read_game(self._db, claimed.game_id)
        if game.job != "expert":
            return
        state = game.require_playing()
        action = self._decide(view(state, state.turn), game, claimed)
        if action is None:
            postpone(self._db, game, until=datetime.now(UTC))
            return
        # A forced move takes as long as a hard one, or the time would tell of the hand.
        gevent.sleep(max(0, self._delay - (monotonic() - began)))

        def play_unless_stale(call: Call) -> list[Change]:
            change = Change(call.game, call.now)
            if call.game.version == game.version:
                move(change, state.turn, action)
            return [change]

        self._writer.write_to(game.id, play_unless_stale)

    def _decide(self, seen: View, game: Game, claimed: Claim) -> Action | None:
        try:
            # One lost try may be a worker's death. Two point at this position.
            if claimed.attempt > 2:
                raise NoAnswer("earlier tries failed")
            bot = BOTS[game.seats[seen.turn].level or "expert"]
            return self._thinkers.think(game.creator_id, choose, bot, seen, game.bot_secret)
        except NoAnswer as cause:
            # Or a player could fill their own queue, and be rated for beating `smart`.
            if game.options.rated and isinstance(cause, TooBusy):
                return None
            log.warning("the expert plays as smart", game_id=claimed.game_id, cause=str(cause))
            return choose(BOTS["smart"], seen, game.bot_secret)
