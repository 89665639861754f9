"""Serve the table's files."""

from pathlib import Path

from flask import Blueprint, Response, redirect, request
from werkzeug import Response as BaseResponse

from durak_service.browser.words import words_in
from durak_service.http.context import speak_as
from durak_service.http.files import serve_file
from durak_service.http.replies import tagged_reply

blp = Blueprint("browser", __name__)

_FILES = Path(__file__).with_name("static")

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@blp.get("/")
def table() -> BaseResponse:
    # The page's links are relative, so under a prefix its address must end in a slash.
    if not request.environ["PATH_INFO"]:
        return redirect(f"{request.script_root}/")
    return serve_file(_FILES, "index.html")


@blp.get("/table/words.json")
def table_words() -> Response:
    return tagged_reply(words_in(speak_as(None)))


@blp.get("/table/<path:name>")
def table_file(name: str) -> Response:
    return serve_file(_FILES, name)


@blp.after_request
def _confine(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
