"""What the server next owes a game, and when."""

from datetime import datetime, timedelta

from durak_service.config import Settings
from durak_service.games.model import Game


def schedule(game: Game, settings: Settings) -> None:
    if game.silent and game.public and not (game.clock or game.has_stakes):
        game.patience_ends = game.turn_since + timedelta(seconds=settings.no_show_seconds)
    seat = game.seat_to_act
    if game.is_over:
        game.job, game.due_at = None, None
    elif seat and seat.type == "bot":
        game.job, game.due_at = "expert", game.updated_at
    elif deadline := game.deadline:
        game.job, game.due_at = "clock", deadline
    else:
        # An earlier due time is left as it is, which spares the index on every untimed move.
        # The worker puts it off when it finds that the game has been touched since.
        expiry = expires_at(game, settings)
        if game.job != "expiry" or game.due_at is None or expiry < game.due_at:
            game.job, game.due_at = "expiry", expiry


def expires_at(game: Game, settings: Settings) -> datetime:
    if game.status == "waiting":
        seconds = settings.waiting_game_seconds
    elif game.options.rated:
        seconds = settings.rated_game_seconds
    else:
        seconds = settings.playing_game_seconds
    return game.updated_at + timedelta(seconds=seconds)
