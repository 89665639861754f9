"""What a route may ask about the request in hand."""

from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network

from flask import current_app, request

from durak_service.live.waiter import Client
from durak_service.players.callers import Caller
from durak_service.services import WebServices


def services() -> WebServices:
    found: WebServices = current_app.extensions["durak"]
    return found


def client_of(caller: Caller) -> Client:
    owner = caller.player.id if caller.player else caller.app_id or client_address()
    return Client(owner, caller.player, request.environ.get("gunicorn.socket"))


def client_address() -> str:
    """The nearest address that no trusted proxy vouches for. Anyone can write the rest."""
    trusted = services().settings.trusted_proxies
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    address = ip_address("0.0.0.0")
    with suppress(ValueError):
        for hops, text in enumerate([request.remote_addr or "", *reversed(forwarded)]):
            address = ip_address(text.strip())
            address = getattr(address, "ipv4_mapped", None) or address
            if isinstance(trusted, int):
                is_proxy = hops < trusted
            else:
                is_proxy = any(address in network for network in trusted)
            if not is_proxy:
                break
    # One household holds a whole /64.
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False))
    return str(address)
