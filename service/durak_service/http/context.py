"""What a route may ask about the request in hand."""

from flask import current_app, request

from durak_service.games.present import Viewer
from durak_service.http import proxies
from durak_service.live.waiter import Client
from durak_service.players.callers import Caller
from durak_service.services import WebServices


def services() -> WebServices:
    found: WebServices = current_app.extensions["durak"]
    return found


def viewer_of(caller: Caller) -> Viewer:
    return Viewer(caller.player, request.environ["SCRIPT_NAME"])


def owner_of(caller: Caller) -> str:
    """Whose allowances and turns a request takes: a player's, an app's or an address's."""
    return caller.player.id if caller.player else caller.app_id or client_address()


def client_of(caller: Caller) -> Client:
    return Client(owner_of(caller), viewer_of(caller), request.environ.get("gunicorn.socket"))


def client_address() -> str:
    return proxies.client_address(request.environ, services().settings)
