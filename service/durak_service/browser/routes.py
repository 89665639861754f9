"""Serve the table's files."""

from pathlib import Path

from flask import Blueprint, Response

from durak_service.http.files import serve_file

blp = Blueprint("browser", __name__)

_FILES = Path(__file__).with_name("static")

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@blp.get("/")
def table() -> Response:
    return serve_file(_FILES, "index.html")


@blp.get("/table/<path:name>")
def table_file(name: str) -> Response:
    return serve_file(_FILES, name)


@blp.after_request
def _confine(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
