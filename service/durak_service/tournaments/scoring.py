"""A tournament's games change its entrants in their own writes, so the two always agree."""

from sqlalchemy import (
    ARRAY,
    CTE,
    Integer,
    Text,
    and_,
    any_,
    bindparam,
    case,
    cast,
    exists,
    func,
    insert,
    null,
    or_,
    select,
    update,
)

from durak_service.db.query import param
from durak_service.db.tables.columns import Id
from durak_service.db.tables.tournaments import entrants, tournament_games, tournaments
from durak_service.games.change import Change
from durak_service.games.effects import Effect, Statement, Values
from durak_service.tournaments.store import NEXT_VERSION, THIS_ONE
from durak_service.tournaments.waking import WOKEN

_IDS = bindparam("entrant_ids", type_=ARRAY(Id))


def _tournament_after(written: CTE, more_games: int, **values: object) -> CTE:
    return (
        update(tournaments)
        .where(THIS_ONE, exists().select_from(written))
        .values(
            version=NEXT_VERSION,
            games_in_play=tournaments.c.games_in_play + more_games,
            **values,
        )
        .returning(*tournaments.c["id", "status", "version"])
        .cte("tournament")
    )


def _who_sits(change: Change) -> Values | None:
    game = change.game
    if not (game.tournament_id and change.is_new):
        return None
    return {"tournament_id": game.tournament_id, "entrant_ids": game.player_ids}


def _seat_them(written: CTE) -> list[Statement]:
    tournament = _tournament_after(written, +1)
    return [
        update(entrants)
        .where(entrants.c.tournament_id == tournament.c.id, entrants.c.player_id == any_(_IDS))
        .values(game_id=select(written.c.id).scalar_subquery(), last_opponents=_IDS)
        .values(version=tournament.c.version),
        insert(tournament_games).from_select(
            ["tournament_id", "game_id", "created_at"],
            select(param(tournaments.c.id, "tournament_id"), *written.c["id", "created_at"]),
        ),
    ]


def _how_they_did(change: Change) -> Values | None:
    game = change.game
    if not (game.tournament_id and change.ends):
        return None
    result = game.state and game.state.result
    forfeit = result.durak if result and result.reason == "timeout" else None
    return {
        "tournament_id": game.tournament_id,
        "entrant_ids": game.player_ids,
        # A cancelled game only frees its players.
        "entrant_outcomes": list(result.outcomes) if result else [""] * len(game.seats),
        "forfeiter_id": "" if forfeit is None else game.seats[forfeit].player_id,
    }


def _score_them(written: CTE) -> list[Statement]:
    running = tournaments.c.status == "running"
    was_the_last = and_(
        running, tournaments.c.games_in_play == 1, func.now() >= tournaments.c.ends_at
    )
    tournament = _tournament_after(
        written,
        -1,
        status=case((was_the_last, "finished"), else_=tournaments.c.status),
        status_version=case((was_the_last, NEXT_VERSION), else_=tournaments.c.status_version),
        due_at=case((and_(running, ~was_the_last), WOKEN)),
    )
    ended = (
        func.unnest(_IDS, bindparam("entrant_outcomes", type_=ARRAY(Text)))
        .table_valued("player_id", "outcome")
        .render_derived()
    )
    counts = tournament.c.status != "cancelled"
    tallies = {
        name: entrants.c[name] + cast(and_(counts, ended.c.outcome == outcome), Integer)
        for name, outcome in (("safe", "safe"), ("fool", "fool"), ("draws", "draw"))
    }
    forfeited = entrants.c.player_id == param(entrants.c.player_id, "forfeiter_id")
    return [
        update(entrants)
        .where(
            entrants.c.tournament_id == tournament.c.id, entrants.c.player_id == ended.c.player_id
        )
        .values(
            **tallies,
            paused=or_(entrants.c.paused, forfeited),
            game_id=null(),
            free_since=func.now(),
            version=tournament.c.version,
        )
    ]


SEAT_ENTRANTS = Effect(_who_sits, _seat_them)
SCORE_ENTRANTS = Effect(_how_they_did, _score_them)
