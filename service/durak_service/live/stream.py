"""A game as Server-Sent Events."""

from collections.abc import Iterator
from contextlib import suppress

from durak_service.games.model import Game, Update
from durak_service.games.present import encoded_update
from durak_service.live.hub import Hub
from durak_service.live.waiter import Client
from durak_service.metrics import OPEN_STREAMS
from durak_service.problems import Unavailable

RECONNECT_SOON = b"retry: 1000\n"
_HEARTBEAT_SECONDS = 12


def stream(hub: Hub, client: Client, update: Update | None, by_key: bool) -> Iterator[bytes]:
    """Send `update`, then each that follows it, until the game or the right to read it ends."""
    assert update is not None
    sitting = _sitting(update.game, client)
    with (
        OPEN_STREAMS.track_inprogress(),
        hub.following(client, update.game) as follower,
        suppress(Unavailable),
    ):
        prefix = RECONNECT_SOON
        while update or not follower.ended:
            if update is None:
                yield b": still here\n\n"
            elif by_key and _sitting(update.game, client) != sitting:
                return
            else:
                yield prefix + _message(update, client)
                if update.game.is_over:
                    return
            # Let go of the game first: most streams spend their lives in the next line.
            prefix, update = b"", None
            update = follower.next(_HEARTBEAT_SECONDS)


def _message(update: Update, client: Client) -> bytes:
    return b"id: %d\ndata: %b\n\n" % (update.game.version, encoded_update(update, client.viewer))


def _sitting(game: Game, client: Client) -> int | None:
    seat = client.viewer.seat_in(game)
    return None if seat is None else game.seats[seat].since
