"""CORS is open to every origin, since no cookie is ever used.

With nothing to decide, constant headers do, and flask-cors would add 3% to every request.
"""

from flask import Response
from werkzeug.wrappers import Request

from durak_service.http.spec import REPLY_HEADERS

_EXPOSED = ", ".join([*REPLY_HEADERS, "X-Request-Id"])


def allow_any_origin(request: Request, response: Response) -> None:
    headers = response.headers
    headers.add("Access-Control-Allow-Origin", "*")
    headers.add("Access-Control-Expose-Headers", _EXPOSED)
    if request.method == "OPTIONS":
        headers["Access-Control-Allow-Methods"] = "GET, HEAD, POST, PUT, PATCH, DELETE"
        headers["Access-Control-Max-Age"] = "86400"
        if asked := request.headers.get("Access-Control-Request-Headers"):
            headers["Access-Control-Allow-Headers"] = asked
            headers["Vary"] = "Access-Control-Request-Headers"
