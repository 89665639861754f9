"""Joining a tournament, pausing and returning. Each runs in a transaction."""

from datetime import timedelta

from sqlalchemy import ARRAY, and_, any_, bindparam, func, insert, select, update

from durak_engine.messages import say, say_count
from durak_service.config import Settings
from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.columns import Id
from durak_service.db.tables.tournaments import entrants, tournaments
from durak_service.lobby.admission import look_up
from durak_service.problems import Problem
from durak_service.tournaments.store import THIS_ONE, lock_tournament

ROUND = timedelta(seconds=2)

ENTERED = entrants.c.tournament_id == param(entrants.c.tournament_id)
THESE = and_(ENTERED, entrants.c.player_id == any_(bindparam("ids", type_=ARRAY(Id))))

_soon = func.greatest(func.now() + ROUND, tournaments.c.starts_at)
_NEWS = (
    update(tournaments)
    .where(THIS_ONE)
    .values(version=tournaments.c.version + 1, due_at=func.least(tournaments.c.due_at, _soon))
)
_IS_PAUSED = Query(select(entrants.c.paused).where(THESE))
_ENTER = Query(
    insert(entrants)
    .values({name: param(entrants.c[name]) for name in ("tournament_id", "player_id", "number")})
    .add_cte(_NEWS.values(player_count=param(entrants.c.number)).cte())
)
_SET_PAUSED = Query(
    update(entrants)
    .where(THESE)
    .values(paused=param(entrants.c.paused), free_since=func.now())
    .add_cte(_NEWS.cte())
)


def join(db: Database, tournament_id: str, player_id: str, settings: Settings) -> None:
    tournament = lock_tournament(db, tournament_id)
    tournament.require_open()
    if not tournament.takes_players:
        raise Problem("tournament_over", say("Its time is up, and the last games are being played"))
    me, _ = look_up(db, player_id)
    if not me.may_sit(tournament.members_of):
        if tournament.members_of:
            raise Problem("forbidden", say("This tournament is only for the members of one app"))
        raise Problem("forbidden", say("Your app's members play only with one another"))
    if mine := db.read_one(_IS_PAUSED, tournament_id=tournament_id, ids=[player_id]):
        if mine.paused:
            set_paused(db, tournament_id, [player_id], False)
    elif tournament.player_count < settings.max_tournament_players:
        number = tournament.player_count + 1
        db.write(_ENTER, tournament_id=tournament_id, player_id=player_id, number=number)
    else:
        detail = say_count(
            "It has {count} player, which is the most",
            "It has {count} players, which is the most",
            tournament.player_count,
        )
        raise Problem("tournament_full", detail)


def pause(db: Database, tournament_id: str, player_id: str) -> None:
    lock_tournament(db, tournament_id).require_open()
    if not (mine := db.read_one(_IS_PAUSED, tournament_id=tournament_id, ids=[player_id])):
        raise Problem("forbidden", say("You have not joined this tournament"))
    if not mine.paused:
        set_paused(db, tournament_id, [player_id], True)


def set_paused(db: Database, tournament_id: str, player_ids: list[str], paused: bool) -> None:
    db.write(_SET_PAUSED, tournament_id=tournament_id, ids=player_ids, paused=paused)
