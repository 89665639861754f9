"""Which language a reply is in: the first known of `?lang=` and the player's, or else English."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_accept_header

from durak_service.db.pool import Database
from durak_service.games.call import Lookup, read_call
from durak_service.http.auth import credentials_in
from durak_service.languages import ENGLISH, Language, known, tidy_tag
from durak_service.players.credentials import NOBODY
from durak_service.problems import Problem

SPOKEN = "durak.spoken"
AUTO = "auto"


class Spoken(NamedTuple):
    language: Language
    asked: str | None
    """The request's `?lang=`, if it is `auto` or a language tag."""


def settle_language(environ: WSGIEnvironment, players_own: str | None) -> Language:
    wanted, asked = _wanted(environ)
    language = wanted or known(players_own) or ENGLISH
    environ[SPOKEN] = Spoken(language, asked)
    return language


def language_of_refusal(environ: WSGIEnvironment, db: Database, problem: Problem) -> Language:
    """A request may be refused before its caller is known, and then they are looked up."""
    spoken: Spoken | None = environ.get(SPOKEN)
    if spoken:
        return spoken.language
    player = None
    if problem.status != 401 and problem.status < 500 and not _wanted(environ)[0]:
        with suppress(Problem):
            if (credentials := credentials_in(environ)) is not NOBODY:
                player = read_call(db, Lookup(None, credentials)).caller.player
    return settle_language(environ, player.language if player else None)


def language_headers(environ: WSGIEnvironment) -> list[tuple[str, str]]:
    if (spoken := environ.get(SPOKEN)) is None:
        return []
    varies = [("Vary", "Accept-Language")] if spoken.asked == AUTO else []
    return [("Content-Language", spoken.language.tag), *varies]


def _wanted(environ: WSGIEnvironment) -> tuple[Language | None, str | None]:
    if "lang=" not in (query := environ.get("QUERY_STRING", "")):
        return None, None
    typed = next((value for name, value in parse_qsl(query) if name == "lang"), "")
    if typed.strip().lower() == AUTO:
        # Browsers send this header unasked, so alone it must not change a frontend's language.
        return _accepted(environ.get("HTTP_ACCEPT_LANGUAGE", "")[:200]), AUTO
    tag = tidy_tag(typed)
    return known(tag), tag


@lru_cache(maxsize=256)
def _accepted(header: str) -> Language | None:
    liked = (known(tidy_tag(tag)) for tag, quality in parse_accept_header(header) if quality)
    return next(filter(None, liked), None)
