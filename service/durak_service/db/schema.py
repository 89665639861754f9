"""Where the migrations are, and whether a database has them all."""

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


def bring_up_to_date(url: str) -> bool:
    """Say whether it had to be migrated. Most starts need not, and so never load Alembic."""
    newest = max(file.name.partition("_")[0] for file in migrations_folder().glob("versions/0*.py"))
    with connect(url, autocommit=True, **WRITABLE) as connection, suppress(psycopg.Error):
        if connection.execute("SELECT version_num FROM alembic_version").fetchall() == [(newest,)]:
            return False
    from durak_service.db.migrate import migrate

    return migrate(url)
