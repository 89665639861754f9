"""Serve the table's files."""

from flask import Blueprint, Response

blp = Blueprint("browser", __name__, static_folder="static", static_url_path="/table")

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@blp.get("/")
def table() -> Response:
    return blp.send_static_file("index.html")


@blp.after_request
def _confine(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
