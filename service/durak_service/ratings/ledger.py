"""Ratings are noted at the deal, and changed by the write that ends the game."""

from datetime import timedelta
from hashlib import blake2b

from sqlalchemy import ARRAY, CTE, any_, bindparam, delete, func, select, true, update
from sqlalchemy.dialects.postgresql import insert

from durak_engine.bots.master import has_net
from durak_service.config import Settings
from durak_service.db.pool import Database
from durak_service.db.query import Query, as_json, param, rows_for
from durak_service.db.tables.columns import Id
from durak_service.db.tables.players import players
from durak_service.db.tables.results import meetings, ratings
from durak_service.games.change import Change
from durak_service.games.effects import Effect, Reading, Statement, Values
from durak_service.games.model import Game
from durak_service.jobs.job import Job
from durak_service.jobs.tidying import forgetting
from durak_service.ratings.leaderboards import as_listed, board_of
from durak_service.ratings.method import Rating, rate, rating_of_bot

_A_DAY = timedelta(hours=24)

_READ = Query(
    select(*ratings.c["player_id", "value", "deviation", "games"]).where(
        ratings.c.player_id == any_(bindparam("ids", type_=ARRAY(Id))),
        ratings.c.variant == param(ratings.c.variant),
    )
)
_TIMES_MET = Query(
    select(func.count()).where(
        meetings.c.people_hash == param(meetings.c.people_hash), meetings.c.at > func.now() - _A_DAY
    )
)
_RESET = Query(
    update(players)
    .where(players.c.id == param(players.c.id))
    .values(ratings_reset_at=func.clock_timestamp())
    .add_cte(delete(ratings).where(ratings.c.player_id == param(players.c.id)).cte())
)


def _ratings_at(db: Database, game: Game) -> list[Rating]:
    rows = db.read(_READ, ids=game.player_ids, variant=game.rules.variant)
    known = {player_id: Rating(*rating) for player_id, *rating in rows}
    return [
        rating_of_bot(_plays_as(seat.level, game))
        if seat.level
        else known.get(seat.player_id, Rating())
        for seat in game.seats
    ]


def _plays_as(level: str, game: Game) -> str:
    is_learnt = has_net(game.rules) and len(game.seats) == 2
    return "expert" if level == "master" and not is_learnt else level


def _note_them(db: Database, change: Change) -> Reading:
    game = change.game
    now = zip(game.seats, _ratings_at(db, game), strict=True)
    return Reading([seat._replace(rating=rating.shown) for seat, rating in now], {})


NOTE_RATINGS = Effect(
    lambda change: {} if change.game.options.rated and change.deals else None, reads=_note_them
)


def change_ratings(settings: Settings) -> Effect:
    def settle(db: Database, change: Change) -> Reading:
        game, people = change.game, sorted(change.game.player_ids)
        # In one order, so that games that end together take turns and cannot deadlock.
        db.lock(*(map(lock_of_ratings, people)))
        people_hash = _hash_of(people)
        before = after = _ratings_at(db, game)
        if (
            people_hash
            and db.read(_TIMES_MET, people_hash=people_hash)[0][0] >= settings.max_rated_meetings
        ):
            people_hash = None
        else:
            after = rate(before, game.require_finished())
        seats = [
            seat._replace(rating_change=now.shown - was.shown)
            for seat, was, now in zip(game.seats, before, after, strict=True)
        ]
        rows = as_json(_rows(change, after))
        return Reading(seats, {"new_ratings": rows, "people_hash": people_hash})

    return Effect(
        lambda change: {} if change.game.options.rated and change.finishes else None,
        _store_them,
        reads=settle,
    )


def reset_ratings(db: Database, player_id: str) -> None:
    # Or a game that is ending could store what it has worked out from the old ones.
    with db.transaction(lock_of_ratings(player_id)):
        db.write(_RESET, id=player_id)


def lock_of_ratings(player_id: str) -> str:
    return f"ratings of {player_id}"


def forget_meetings(db: Database) -> Job:
    return forgetting(db, meetings.c.at, after=_A_DAY)


def _hash_of(people: list[str]) -> bytes | None:
    return blake2b(" ".join(people).encode(), digest_size=16).digest() if people[1:] else None


def _rows(change: Change, after: list[Rating]) -> list[Values]:
    game, variant = change.game, change.game.rules.variant
    return [
        {
            "player_id": seat.player_id,
            "variant": variant,
            "value": rating.value,
            "shown": rating.shown,
            "deviation": rating.deviation,
            "games": rating.games,
            "played_at": change.now,
            "board": None if rating.is_provisional else board_of(variant, is_bot),
        }
        for seat, rating in zip(game.seats, after, strict=True)
        if seat.player_id
        for _, is_bot in [game.people[seat.player_id]]
    ]


def _store_them(written: CTE) -> list[Statement]:
    new = rows_for(ratings, "new_ratings")
    stored = {**new.c, "board": as_listed(new.c.board, new.c.player_id)}
    rows = select(*stored.values()).join_from(new, written, true())
    put = insert(ratings).from_select(list(stored), rows)
    changed = {column.key: put.excluded[column.key] for column in ratings.c}
    people_hash = param(meetings.c.people_hash)
    return [
        put.on_conflict_do_update(constraint=ratings.primary_key, set_=changed),
        insert(meetings).from_select(
            ["people_hash", "game_id", "at"],
            select(people_hash, *written.c["id", "updated_at"]).where(people_hash.is_not(None)),
        ),
    ]
