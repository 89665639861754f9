"""A request id, a log line and metrics for each request."""

import re
from functools import cache
from random import getrandbits
from typing import Any
from wsgiref.types import WSGIEnvironment

from durak_service.logs import log
from durak_service.metrics import REQUEST_SECONDS, REQUESTS

REQUEST_ID = "durak.request_id"
ROUTE = "durak.route"
"""The route's pattern and its game's id. They stand for the URL, which may hold a secret."""

_FIT_ID = re.compile(r"[A-Za-z0-9_.:-]{1,64}")
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}


def name_request(environ: WSGIEnvironment) -> str:
    given = environ.get("HTTP_X_REQUEST_ID")
    request_id: str = given if given and _FIT_ID.fullmatch(given) else f"{getrandbits(64):016x}"
    environ[REQUEST_ID] = request_id
    return request_id


def record_request(environ: WSGIEnvironment, status: int, seconds: float) -> None:
    route, game_id = environ.get(ROUTE) or ("other", None)
    method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "other"
    counter, histogram = _instruments(method, route, status)
    counter.inc()
    histogram.observe(seconds)
    log.info(
        "request",
        request_id=environ[REQUEST_ID],
        method=method,
        route=route,
        game_id=game_id,
        status=status,
        ms=round(seconds * 1000, 1),
    )


@cache
def _instruments(method: str, route: str, status: int) -> tuple[Any, Any]:
    return REQUESTS.labels(method, route, status), REQUEST_SECONDS.labels(route)
