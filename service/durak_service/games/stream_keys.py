"""A key that lets `EventSource`, which cannot send a token, read one seat's stream."""

import hmac

from durak_service.games.model import Game
from durak_service.players.callers import Player


def stream_key(game: Game, seat: int, player: Player) -> str:
    sitting = f"{game.id}:{game.seats[seat].since}".encode()
    return f"{player.id}.{hmac.digest(player.token_hash, sitting, 'sha256')[:16].hex()}"


def owner_of(key: str) -> str:
    return key.partition(".")[0]


def opens(key: str, game: Game, player: Player) -> bool:
    seat = game.seat_of(player.id)
    return seat is not None and hmac.compare_digest(
        key.encode(), stream_key(game, seat, player).encode()
    )
