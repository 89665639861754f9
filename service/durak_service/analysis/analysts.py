"""The worker's part. It judges a slice of one player's moves, and then it is another's turn.

It thinks in a process of its own at a low priority, so no clock or bot waits for it.
"""

from collections.abc import Callable

from sqlalchemy import Boolean, bindparam, case, func, select, update

from durak_service.analysis.asking import STILL_OWED, THIS_ONE
from durak_service.analysis.judging import Move, judge_some
from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, as_json, param
from durak_service.db.tables.results import analyses
from durak_service.games.records import deal_of, moves_in
from durak_service.games.store import read_game, read_update
from durak_service.jobs.leases import Queue, doubling
from durak_service.jobs.queue import QueueJob
from durak_service.logs import log
from durak_service.play.thinker import Thinkers
from durak_service.problems import Unavailable

# Well below the bots'. At the very lowest, a busy host would give it no time at all.
_NICENESS = 11
_THINKING_SECONDS = 60
# At one slice. They are counted when claimed, so a try that kills its worker counts too.
MOST_TRIES = 3

_QUEUE = Queue(analyses.c.id, analyses.c.player_id, doubling(analyses.c.attempts, seconds=8))
_SO_FAR = Query(select(analyses.c.moves).where(THIS_ONE))
_owed = update(analyses).where(THIS_ONE, STILL_OWED)
_STORE = Query(
    _owed.values(
        moves=param(analyses.c.moves),
        attempts=0,
        due_at=case((bindparam("is_ready", type_=Boolean), None), else_=func.now()),
    )
)
_TRY_AGAIN = Query(_owed.values(due_at=func.now()))
_FAIL = Query(_owed.values(due_at=None, failed_at=func.now()))
_TO_THE_BACK = Query(
    update(analyses)
    .where(STILL_OWED, ~THIS_ONE, analyses.c.due_at < func.now())
    .values(due_at=func.now())
)


class Analysts(QueueJob):
    def __init__(self, db: Database, tell: Callable[[str], None]) -> None:
        super().__init__(
            db,
            "analysis",
            0.2,
            _QUEUE,
            width=1,
            share=1,
            claimed=list(analyses.c["id", "game_id", "player_id", "attempts"]),
            do=self._try,
        )
        self._tell = tell
        self._thinkers = Thinkers(1, _NICENESS, _THINKING_SECONDS)

    def _try(self, claim: Row) -> bool:
        if claim.attempts > MOST_TRIES:
            log.warning("analysis given up", game_id=claim.game_id)
            self._db.write(_FAIL, **claim._asdict())
            self._tell(claim.id)
            return False
        try:
            return self._judge_a_slice(claim)
        except Unavailable:
            raise
        except Exception:
            # The player is waiting, so the lease is not left to run out.
            self._db.write(_TRY_AGAIN, **claim._asdict())
            raise

    def _judge_a_slice(self, claim: Row) -> bool:
        db = self._db
        if not (unless_erased := db.read_one(_SO_FAR, id=claim.id)):
            return False
        game, so_far = read_game(db, claim.game_id), unless_erased.moves
        seat = game.require_seat(claim.player_id)
        moves = [
            Move(event["seq"], event["seat"], action, event["seat"] == seat and not timed_out)
            for event, action, timed_out in moves_in(read_update(db, game, after=0))
        ]
        asked = (game.rules, deal_of(game), moves, so_far[-1]["seq"] if so_far else 0)
        judged, is_ready = self._thinkers.think(claim.player_id, judge_some, *asked)
        db.write(_STORE, **claim._asdict(), moves=as_json(so_far + judged), is_ready=is_ready)
        db.write(_TO_THE_BACK, **claim._asdict())
        if is_ready:
            self._tell(claim.id)
        return not is_ready
