"""A copy of a browser's token in a cookie, which Safari keeps for longer than a site's storage.

These routes only hand the token back to the table's own page. Nothing else reads a cookie.
"""

import re
from datetime import timedelta
from typing import NamedTuple

from flask import Blueprint, Response, request

from durak_engine.messages import say
from durak_service.http.cors import OWN_PAGE_ONLY
from durak_service.http.replies import no_content, reply
from durak_service.players.credentials import SECRET_PATTERN
from durak_service.problems import Problem

blp = Blueprint("cookie", __name__, url_prefix=OWN_PAGE_ONLY)

# Browsers keep no cookie for longer. Each visit sets it anew.
_LASTS = timedelta(days=400)
_ORIGIN = re.compile(r"(?P<scheme>https?)://(?P<host>[^/]+?(?::(?P<port>[0-9]{1,5}))?)")
_TOKEN = re.compile(f"player_{SECRET_PATTERN}")


class _Cookie(NamedTuple):
    name: str
    secure: bool


@blp.get("/cookie")
def read_cookie() -> Response:
    token = request.cookies.get(_cookie_of_own_page().name, "")
    return reply({"token": token if _TOKEN.fullmatch(token) else None})


@blp.put("/cookie")
def set_cookie() -> Response:
    cookie = _cookie_of_own_page()
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    if not _TOKEN.fullmatch(token):
        raise Problem("unauthorized", say("That is no token. Send Authorization: Bearer <token>"))
    return _setting(cookie, token, _LASTS)


@blp.delete("/cookie")
def clear_cookie() -> Response:
    return _setting(_cookie_of_own_page(), "", timedelta())


@blp.after_request
def _confine(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def _setting(cookie: _Cookie, token: str, lasts: timedelta) -> Response:
    response = no_content()
    # With no path, a browser sends it to this folder alone, wherever a proxy has put the folder.
    response.set_cookie(
        cookie.name, token, lasts, path=None, secure=cookie.secure, httponly=True, samesite="Lax"
    )
    return response


def _cookie_of_own_page() -> _Cookie:
    """The page gives its origin in `Durak-Table`, which no other origin is allowed to send."""
    page = _ORIGIN.fullmatch(request.headers.get("Durak-Table", ""))
    if not (page and _is_same_origin(page[0], page["host"])):
        raise Problem("forbidden", say("Only the table's own page can use this route"))
    secure = page["scheme"] == "https"
    # Servers on one host share their cookies, whatever their ports.
    port = f"_{page['port']}" if page["port"] else ""
    return _Cookie(f"{'__Secure-' if secure else ''}durak_player{port}", secure)


def _is_same_origin(origin: str, host: str) -> bool:
    headers = request.headers
    if headers.get("Origin", origin) != origin:
        return False
    if "Sec-Fetch-Site" in headers:
        return headers["Sec-Fetch-Site"] == "same-origin"
    # Plain http and Safari 16 lack that header. A browser names the origin in every request but a
    # same-origin GET, and a proxy may have changed the host that it would be compared with.
    if "Origin" not in headers:
        return request.method == "GET"
    return host == request.host or (request.method != "GET" and "X-Forwarded-For" in headers)
