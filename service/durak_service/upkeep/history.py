"""What `durak players show` tells of a player's games and ratings."""

from collections import Counter, defaultdict
from typing import Any

from sqlalchemy import Integer, bindparam, func, literal, select

from durak_service.db.paging import NEWEST, PageRequest
from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.results import results
from durak_service.games.filters import Filters
from durak_service.games.model import Game
from durak_service.games.present import SPECTATOR, game_for
from durak_service.games.store import read_games
from durak_service.lobby.lists import GamesRequest, games_of_player
from durak_service.players.store import find_player
from durak_service.ratings.method import present_ratings

Data = dict[str, Any]

RECENT_GAMES = 10
RATED_GAMES_TRACED = 1000
RATING_SOURCES = 20

_RATED = Query(
    select(results.c.game_id)
    .where(
        results.c.player_id == param(results.c.player_id),
        results.c.rated,
        results.c.finished_at
        >= func.coalesce(param(results.c.finished_at, "since"), literal("-infinity")),
    )
    .order_by(results.c.finished_at.desc())
    .limit(bindparam("most", type_=Integer))
)
_OF_A_GAME = ("id", "status", "rated", "created_at", "finished_at")
_OF_A_SEAT = ("player_id", "name", "rating_change")


def history_of(db: Database, player_id: str) -> Data:
    player = find_player(db, player_id)
    page = PageRequest(RECENT_GAMES, NEWEST, player_id)
    recent = games_of_player(db, player_id, GamesRequest(page, Filters(), RECENT_GAMES))
    rated = db.read(
        _RATED, player_id=player_id, since=player.ratings_reset_at, most=RATED_GAMES_TRACED
    )
    return {
        "ratings": present_ratings(player.ratings),
        "rating_sources": _sources(player_id, read_games(db, [*(g for (g,) in rated)], player_id)),
        "recent_games": list(map(_in_brief, recent.items)),
    }


def _in_brief(game: Game) -> Data:
    shown = game_for(game, SPECTATOR)
    outcomes = shown["result"]["outcomes"] if shown["result"] else [None] * len(game.seats)
    return {
        **{name: shown[name] for name in _OF_A_GAME},
        "variant": game.rules.variant,
        "seats": [
            {**{name: seat[name] for name in _OF_A_SEAT}, "outcome": outcome}
            for seat, outcome in zip(shown["seats"], outcomes, strict=True)
        ],
    }


def _sources(player_id: str, rated: list[Game]) -> list[Data]:
    """A game's change is shared among those who fared otherwise, or else among all the others."""
    met: Counter[tuple[str | None, str | None]] = Counter()
    points: dict[tuple[str | None, str | None], float] = defaultdict(float)
    for game in rated:
        shown, me = _in_brief(game)["seats"], game.require_seat(player_id)
        mine = shown.pop(me)
        others = [seat for seat in shown if seat["outcome"] != mine["outcome"]] or shown
        whom = [(seat["player_id"], seat["name"]) for seat in others]
        met.update(set(whom))
        for each in whom:
            points[each] += (mine["rating_change"] or 0) / len(whom)
    return [
        {"player_id": each[0], "name": each[1], "games": met[each], "points": round(points[each])}
        for each in sorted(points, key=lambda each: -points[each])[:RATING_SOURCES]
    ]
