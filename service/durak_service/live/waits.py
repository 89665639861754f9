"""`wait`: hold a reply until the game has something to say."""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from durak_service.games.model import Update
from durak_service.live.hub import Hub
from durak_service.live.topics import Look, Watcher
from durak_service.live.waiter import Client
from durak_service.metrics import OPEN_WAITS
from durak_service.problems import Unavailable


def wait_for_events(hub: Hub, client: Client, update: Update, seconds: float) -> Update:
    if update.events or not seconds:
        return update
    hub.require_room(client)
    return _extend(hub, client, update, seconds, until=lambda update: bool(update.events))


def wait_for_turn(hub: Hub, client: Client, update: Update, seconds: float) -> Update:
    def is_mine(update: Update) -> bool:
        return update.game.is_over or client.viewer.seat_in(update.game) in update.game.waiting_for

    # The move is stored and is never rate-limited, so with no room it is answered at once.
    if is_mine(update) or not hub.has_room(client):
        return update
    return _extend(hub, client, update, seconds, until=is_mine)


def wait_on_topic(
    hub: Hub, watcher: Watcher, topic: str, look: Look, seconds: float, until: Callable[[Any], bool]
) -> Any:
    """How the topic stands once `until` holds of it, or when the wait ends."""
    hub.require_room(watcher.client)
    deadline = monotonic() + seconds
    with OPEN_WAITS.track_inprogress(), hub.watching(watcher, topic, look):
        while not (watcher.ended or until(watcher.seen)) and (left := deadline - monotonic()) > 0:
            watcher.sleep(left)
    return watcher.seen


def _extend(
    hub: Hub, client: Client, update: Update, seconds: float, until: Callable[[Update], bool]
) -> Update:
    deadline = monotonic() + seconds
    with (
        OPEN_WAITS.track_inprogress(),
        hub.following(client, update.game) as follower,
        suppress(Unavailable),
    ):
        while not until(update) and (news := follower.next(deadline - monotonic())):
            update = update._replace(game=news.game, events=update.events + news.events)
    return update
