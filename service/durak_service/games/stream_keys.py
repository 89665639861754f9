"""A key that lets `EventSource`, which cannot send a token, read one seat's stream."""

from hashlib import blake2b
from hmac import compare_digest

from durak_service.games.model import Game
from durak_service.players.callers import Player


def stream_key(game: Game, seat: int, player: Player) -> str:
    assert player.stream_secret
    sitting = f"{game.id}:{game.seats[seat].since}".encode()
    return f"{player.id}.{blake2b(sitting, key=player.stream_secret, digest_size=16).hexdigest()}"


def owner_of(key: str) -> str:
    return key.partition(".")[0]


def opens(key: str, game: Game, player: Player) -> bool:
    seat = game.seat_of(player.id)
    return seat is not None and compare_digest(
        key.encode(), stream_key(game, seat, player).encode()
    )
