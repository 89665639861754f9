"""The worker's part: starting a tournament, seating whoever is free, and finishing it.

A lease keeps workers from doing a round twice over. Nothing rests on that, since each table is
checked and seated in one transaction.

A round ends by working out when the next is due, under the lock that whatever wakes a tournament
also takes. So it either sees a change, or is woken after it. If it dies, its lease wakes it.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from random import SystemRandom

from sqlalchemy import (
    Boolean,
    Interval,
    and_,
    bindparam,
    case,
    func,
    literal,
    not_,
    or_,
    select,
    update,
)

from durak_service.config import Settings
from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, param
from durak_service.db.tables.players import players
from durak_service.db.tables.tournaments import entrants, tournaments
from durak_service.games.change import Change
from durak_service.games.model import Seat
from durak_service.games.writer import Writer
from durak_service.jobs.leases import Queue
from durak_service.jobs.queue import QueueJob
from durak_service.lobby.admission import GUEST_COLUMNS, guest_from, locks_of
from durak_service.lobby.creating import open_game, people_among
from durak_service.pacing import FairQueue
from durak_service.players.callers import IS_ACTIVE
from durak_service.players.game_counts import rated_games_of
from durak_service.tournaments.entering import ENTERED, THESE, set_paused
from durak_service.tournaments.model import Tournament
from durak_service.tournaments.pairing import Entrant, pair
from durak_service.tournaments.store import (
    IS_OPEN,
    NEXT_VERSION,
    POINTS_WON,
    THIS_ONE,
    lock_tournament,
    read_tournament,
)
from durak_service.tournaments.waking import NEXT_ROUND

TABLES_IN_A_SLICE = 50
_LEASE = literal(timedelta(seconds=5), Interval)

_QUEUE = Queue(tournaments.c.id, tournaments.c.creator_id, _LEASE)

_status = case(
    (and_(func.now() >= tournaments.c.ends_at, tournaments.c.games_in_play == 0), "finished"),
    else_="running",
)
_ADVANCE = Query(
    update(tournaments)
    .where(THIS_ONE, IS_OPEN, tournaments.c.status != _status)
    .values(status=_status, version=NEXT_VERSION, status_version=NEXT_VERSION)
    .returning(tournaments.c.id)
)

_most_rated = param(entrants.c.number, "most_rated")
_IS_FREE = and_(
    players.c.id == entrants.c.player_id,
    entrants.c.game_id.is_(None),
    not_(entrants.c.paused),
    or_(_most_rated.is_(None), players.c.is_bot, rated_games_of(players.c.id) < _most_rated),
)
_free = select(
    *GUEST_COLUMNS,
    IS_ACTIVE.label("is_active"),
    POINTS_WON.label("points"),
    entrants.c.last_opponents,
)
_ALL_FREE = Query(_free.where(ENTERED, _IS_FREE).order_by(entrants.c.free_since, entrants.c.number))
_STILL_FREE = Query(_free.where(THESE, _IS_FREE))

_seats = param(tournaments.c.seat_count)
_a_tableful = select(entrants.c.player_id).where(ENTERED, _IS_FREE).offset(_seats - 1).limit(1)
_COME_BACK = Query(
    update(tournaments)
    .where(THIS_ONE)
    .values(
        attempts=0,
        due_at=case(
            (tournaments.c.status != "running", None),
            # The end of its last game finishes it, or else wakes it.
            (and_(func.now() >= tournaments.c.ends_at, tournaments.c.games_in_play > 0), None),
            (bindparam("has_more", type_=Boolean), func.now()),
            (_a_tableful.scalar_subquery().is_(None), tournaments.c.ends_at),
            else_=func.least(NEXT_ROUND, tournaments.c.ends_at),
        ),
    )
)


class Rounds(QueueJob):
    def __init__(
        self, db: Database, writer: Writer, settings: Settings, tell: Callable[[str], None]
    ) -> None:
        super().__init__(
            db,
            "tournament",
            0.2,
            _QUEUE,
            width=32,
            share=1,
            claimed=[tournaments.c.id],
            do=self._play_round,
        )
        self._writer = writer
        self._settings = settings
        self._tell = tell
        # The rounds in hand, one for each creator, take turns at every table.
        self._steps = FairQueue(2)

    def _play_round(self, claim: Row) -> bool:
        """Seat a slice of those who are free, and say whether that has left some."""
        turn = partial(self._steps.turn, claim.id)
        with turn():
            if self._db.write(_ADVANCE, tournament_id=claim.id):
                self._tell(claim.id)
            tournament = read_tournament(self._db, claim.id)
            free = self._waiting(tournament) if tournament.takes_players else []
            tables = pair(free, tournament.seat_count)
        for table in tables[:TABLES_IN_A_SLICE]:
            ids = [entrant.id for entrant in table]
            with turn():
                if self.stopping.is_set():
                    break
                self._writer.open(partial(self._seat, tournament.id, ids), locks_of(*ids))
        has_more = len(tables) > TABLES_IN_A_SLICE
        with turn(), self._db.transaction():
            lock_tournament(self._db, claim.id)
            about = {**self._about(tournament), "seat_count": tournament.seat_count}
            self._db.write(_COME_BACK, **about, has_more=has_more)
        return has_more

    def _waiting(self, tournament: Tournament) -> list[Entrant]:
        """Whoever has since been banned, deleted or shut in by their app is paused."""
        free = self._db.read(_ALL_FREE, **self._about(tournament))
        if barred := {row.player_id for row in free if not _may_play(row, tournament)}:
            with self._db.transaction():
                lock_tournament(self._db, tournament.id)
                set_paused(self._db, tournament.id, list(barred), True)
            self._tell(tournament.id)
        return [
            Entrant(row.player_id, row.points, row.last_opponents)
            for row in free
            if row.player_id not in barred
        ]

    def _seat(self, tournament_id: str, ids: list[str]) -> list[Change]:
        tournament = lock_tournament(self._db, tournament_id)
        rows = self._db.read(_STILL_FREE, ids=ids, **self._about(tournament))
        guests = {row.player_id: guest_from(row) for row in rows if _may_play(row, tournament)}
        if not tournament.takes_players or len(guests) < len(ids):
            return []
        seats = [
            Seat("player", player_id=player.id, app_id=player.app_id)
            for player, *_ in guests.values()
        ]
        SystemRandom().shuffle(seats)
        game = open_game(
            tournament.now,
            tournament.creator_id,
            tournament.options,
            seats,
            people=people_among(guests),
            app_id=tournament.app_id,
            tournament_id=tournament.id,
        )
        return [game]

    def _about(self, tournament: Tournament) -> dict[str, object]:
        most_rated = self._settings.max_rated_games if tournament.options.rated else None
        return {"tournament_id": tournament.id, "most_rated": most_rated}


def _may_play(row: Row, tournament: Tournament) -> bool:
    guest = guest_from(row)
    return row.is_active and not guest.player.is_banned and guest.may_sit(tournament.members_of)
