"""Where the migrations are, and whether a database has them all. It does not load Alembic."""

from contextlib import suppress
from pathlib import Path

import psycopg

from durak_service.db.connection import WRITABLE
from durak_service.db.urls import connect


def migrations_folder() -> Path:
    # A checkout's own folder comes first, so that an editable install never runs a stale copy.
    checkout = Path(__file__).resolve().parents[3]
    in_checkout = (checkout / "service" / "durak_service").is_dir()
    return checkout / "alembic" if in_checkout else Path(__file__).with_name("migrations")


def known_revisions() -> set[str]:
    return {file.name.partition("_")[0] for file in migrations_folder().glob("versions/0*.py")}


def is_up_to_date(url: str) -> bool:
    newest = max(known_revisions())
    with connect(url, autocommit=True, **WRITABLE) as connection, suppress(psycopg.Error):
        # A migration that is under way holds this table.
        connection.execute("SET lock_timeout = '100ms'")
        return connection.execute("SELECT * FROM alembic_version").fetchall() == [(newest,)]
    return False
