"""Stopping a game from outside it."""

from durak_engine.messages import say
from durak_service.db.pool import Database
from durak_service.games.change import Change
from durak_service.games.visit import Visit
from durak_service.lobby.leaving import cancel
from durak_service.problems import Problem


def stop_game(db: Database, visit: Visit) -> list[Change]:
    if visit.game.is_over:
        visit.game.require_playing()
    return cancel(db, Change(visit.game, visit.now), "moderated")


def stop_apps_game(db: Database, visit: Visit) -> list[Change]:
    game = visit.game
    all_its_own = all(seat.app_id == visit.app_id for seat in game.seats if seat.player_id)
    if not (all_its_own or game.app_id == visit.app_id):
        detail = say("An app can cancel only a game that it created, or one among its own players")
        raise Problem("forbidden", detail)
    if game.options.rated and not all_its_own:
        raise Problem(
            "forbidden", say("An app cannot cancel a rated game that has outsiders in it")
        )
    return stop_game(db, visit)
