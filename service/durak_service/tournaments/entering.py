"""Joining a tournament, pausing and returning. Each runs in a transaction."""

from sqlalchemy import ARRAY, and_, any_, bindparam, func, insert, or_, select, update

from durak_engine.messages import say, say_count
from durak_service.config import Settings
from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.columns import Id
from durak_service.db.tables.tournaments import entrants, tournaments
from durak_service.lobby.admission import look_up
from durak_service.problems import Problem
from durak_service.tournaments.store import IS_OPEN, NEXT_VERSION, THIS_ONE, lock_tournament
from durak_service.tournaments.waking import ROUND

ENTERED = entrants.c.tournament_id == param(entrants.c.tournament_id)
THESE = and_(ENTERED, entrants.c.player_id == any_(bindparam("ids", type_=ARRAY(Id))))

_soon = func.greatest(func.now() + ROUND, tournaments.c.starts_at)
_news = (
    update(tournaments)
    .where(THIS_ONE)
    .values(version=NEXT_VERSION, due_at=func.least(tournaments.c.due_at, _soon))
    .returning(tournaments.c.version)
)
_counted = _news.values(player_count=param(entrants.c.number)).cte()
_IS_PAUSED = Query(select(entrants.c.paused).where(THESE))
_ENTER = Query(
    insert(entrants)
    .values({name: param(entrants.c[name]) for name in ("tournament_id", "player_id", "number")})
    .values(version=select(_counted).scalar_subquery())
)
_paused = param(entrants.c.paused)
_SET_PAUSED = Query(
    update(entrants)
    .where(THESE)
    .values(paused=_paused, free_since=func.now(), is_current=or_(entrants.c.is_current, ~_paused))
    .values(version=select(_news.cte()).scalar_subquery())
)

# Nobody can leave a tournament, so a pause makes room, once the game in hand is over.
_is_open = select(IS_OPEN).where(tournaments.c.id == entrants.c.tournament_id).scalar_subquery()
_counts = and_(_is_open, or_(~entrants.c.paused, entrants.c.game_id.is_not(None)))
_mine = entrants.c.player_id == param(entrants.c.player_id)
_others = select(entrants.c.tournament_id).where(_mine, entrants.c.is_current, ~ENTERED)
_past = _others.where(~_counts).with_for_update(key_share=True, skip_locked=True).correlate(None)
_clear_the_past = (
    update(entrants)
    .where(_mine, entrants.c.tournament_id == any_(func.array(_past.scalar_subquery())))
    .values(is_current=False)
)
_OTHERS = Query(_others.where(_counts).add_cte(_clear_the_past.cte()))


def lock_of_entries(player_id: str) -> str:
    return f"tournaments of {player_id}"


def join(db: Database, tournament_id: str, player_id: str, settings: Settings) -> None:
    """Run it under `lock_of_entries`, or joins at one moment all take the last place."""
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
            _require_room(db, tournament_id, player_id, settings.max_tournaments_joined)
            set_paused(db, tournament_id, [player_id], False)
    elif tournament.player_count < settings.max_tournament_players:
        _require_room(db, tournament_id, player_id, settings.max_tournaments_joined)
        number = tournament.player_count + 1
        db.write(_ENTER, tournament_id=tournament_id, player_id=player_id, number=number)
    else:
        detail = say_count(
            "It has {count} player, which is the most",
            "It has {count} players, which is the most",
            tournament.player_count,
        )
        raise Problem("tournament_full", detail)


def _require_room(db: Database, tournament_id: str, player_id: str, most: int) -> None:
    if len(db.write(_OTHERS, tournament_id=tournament_id, player_id=player_id)) >= most:
        detail = say_count(
            "You may be in {count} tournament at a time. Pause in one, and finish its game",
            "You may be in {count} tournaments at a time. Pause in one, and finish its game",
            most,
        )
        raise Problem("too_many_tournaments", detail)


def pause(db: Database, tournament_id: str, player_id: str) -> None:
    lock_tournament(db, tournament_id).require_open()
    if not (mine := db.read_one(_IS_PAUSED, tournament_id=tournament_id, ids=[player_id])):
        raise Problem("forbidden", say("You have not joined this tournament"))
    if not mine.paused:
        set_paused(db, tournament_id, [player_id], True)


def set_paused(db: Database, tournament_id: str, player_ids: list[str], paused: bool) -> None:
    db.write(_SET_PAUSED, tournament_id=tournament_id, ids=player_ids, paused=paused)
