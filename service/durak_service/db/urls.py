"""What is wrong with a database URL, said in one line before anything relies on it."""

import re
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from durak_service.config import Fatal, Settings, variable_of
from durak_service.db.connection import cause_of, is_pooler


def check_urls(settings: Settings) -> None:
    for setting in ("database_url", "direct_database_url"):
        if url := getattr(settings, setting):
            _check_form(url, variable_of(setting))
    if _shares_sessions(settings.unpooled_url):
        raise Fatal(
            f"{settings.unpooled_variable} leads to a pooler that shares sessions. Set "
            "DURAK_DIRECT_DATABASE_URL to the URL of Postgres itself"
        )


def connect(url: str, name: str | None = None, **defaults: Any) -> psycopg.Connection[Any]:
    """A plain connection, for a command that ends if there is none."""
    try:
        given = {**defaults, **conninfo_to_dict(url), "client_encoding": "utf8"}
        if name:
            given["application_name"] = name
        return psycopg.connect(**{"connect_timeout": 5, **given}, prepare_threshold=None)
    except psycopg.Error as error:
        raise Fatal(f"Cannot use the database: {cause_of(error)}") from None


def _check_form(url: str, variable: str) -> None:
    try:
        conninfo_to_dict(url)
    except (psycopg.ProgrammingError, UnicodeError) as error:
        # Before an @, what libpq takes for a parameter may be part of the password.
        unknown = re.search(r'query parameter: "(\w+)"', str(error))
        if unknown and "@" not in url.partition("?")[2]:
            fault = f"has the parameter {unknown[1]}, which Postgres does not know. Remove it"
        else:
            fault = "is malformed. Percent-encode any special characters in it, and % itself as %25"
        raise Fatal(f"{variable} {fault}") from None


def _shares_sessions(url: str) -> bool:
    """A pooler may give each client a session of its own. These turns show when it does not."""
    try:
        with connect(url, autocommit=True) as one:
            if not is_pooler(one):
                return False
            with connect(url, autocommit=True) as other:
                seen = {
                    (client is one, client.execute("SELECT pg_backend_pid()").fetchall()[0])
                    for client in (one, one, other, one, other, other)
                }
    except psycopg.Error as error:
        raise Fatal(f"Cannot use the database: {cause_of(error)}") from None
    return len(seen) > 2 or len({session for _, session in seen}) < 2
