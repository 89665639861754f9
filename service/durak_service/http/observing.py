"""A request id, a log line and metrics for each request."""

import re
from functools import cache
from random import getrandbits
from time import perf_counter
from typing import Any

from flask import Request, Response

from durak_service.http.replies import REQUEST_ID
from durak_service.logs import log
from durak_service.metrics import REQUEST_SECONDS, REQUESTS

_BEGAN = "durak.began"
_FIT_ID = re.compile(r"[A-Za-z0-9_.:-]{1,64}")
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}


def begin_request(environ: dict[str, Any]) -> None:
    environ[_BEGAN] = perf_counter()
    given = environ.get("HTTP_X_REQUEST_ID")
    environ[REQUEST_ID] = given if given and _FIT_ID.fullmatch(given) else f"{getrandbits(64):016x}"


def end_request(request: Request, response: Response) -> None:
    environ, rule, arguments = request.environ, request.url_rule, request.view_args
    seconds = perf_counter() - environ[_BEGAN]
    response.headers.add("X-Request-Id", environ[REQUEST_ID])
    # The route's pattern stands for the URL, which may hold a stream key or an external id.
    route = rule.rule if rule else "unknown"
    method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "other"
    counter, histogram = _instruments(method, route, response.status_code)
    counter.inc()
    histogram.observe(seconds)
    log.info(
        "request",
        request_id=environ[REQUEST_ID],
        method=method,
        route=route,
        game_id=arguments.get("game_id") if arguments and response.status_code != 404 else None,
        status=response.status_code,
        ms=round(seconds * 1000, 1),
    )


@cache
def _instruments(method: str, route: str, status: int) -> tuple[Any, Any]:
    return REQUESTS.labels(method, route, status), REQUEST_SECONDS.labels(route)
