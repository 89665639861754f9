"""What a trusted proxy says of a request: who sent it, and under which path."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from wsgiref.types import WSGIEnvironment

from durak_service.config import Settings, path_prefix

_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


def client_address(environ: WSGIEnvironment, settings: Settings) -> str:
    """The nearest address that no trusted proxy vouches for. Anyone can write the rest."""
    forwarded = environ.get("HTTP_X_FORWARDED_FOR", "").split(",")
    address = ip_address("0.0.0.0")
    with suppress(ValueError):
        for hops, text in enumerate([environ.get("REMOTE_ADDR", ""), *reversed(forwarded)]):
            address = _address(text)
            if not _is_proxy(address, hops, settings):
                break
    # One household holds a whole /64.
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False))
    return str(address)


def settle_prefix(environ: WSGIEnvironment, settings: Settings) -> None:
    """Set SCRIPT_NAME. With the setting, a proxy may strip the prefix or leave it on."""
    prefix, by_gunicorn = settings.script_name, environ["SCRIPT_NAME"]
    if by_gunicorn:
        prefix = path_prefix(by_gunicorn) or ""
    elif prefix and f"{environ['PATH_INFO']}/".startswith(f"{prefix}/"):
        environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(prefix)
    told = environ.get("HTTP_X_FORWARDED_PREFIX")
    if told and _is_proxy(_address(environ["REMOTE_ADDR"]), 0, settings):
        prefix = path_prefix(told) or prefix
    environ["SCRIPT_NAME"] = prefix


def _address(text: str) -> IPv4Address | IPv6Address:
    found = _WITH_PORT.fullmatch(text := text.strip())
    address = ip_address(found[1] or found[2] if found else text)
    return getattr(address, "ipv4_mapped", None) or address


def _is_proxy(address: IPv4Address | IPv6Address, hops: int, settings: Settings) -> bool:
    trusted = settings.trusted_proxies
    if isinstance(trusted, int):
        return hops < trusted
    return any(address in network for network in trusted)
