"""Bring a database to this release's schema, once, however many instances start together."""

import time
from pathlib import Path

import psycopg
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, NullPool, create_engine, func, select
from sqlalchemy.exc import DBAPIError

from durak_service.config import Fatal
from durak_service.db.connection import cause_of

_LOCK = 0x647572616B  # "durak"


def migrate(url: str) -> bool:
    """Apply the migrations that are missing, and say whether there were any."""
    config = alembic_config()
    script = ScriptDirectory.from_config(config)
    try:
        with engine_for(url).connect() as connection:
            _take_lock(connection)
            current = MigrationContext.configure(connection).get_current_revision()
            if current == script.get_current_head():
                return False
            if current and current not in {each.revision for each in script.walk_revisions()}:
                raise Fatal(
                    f"The database is newer than this release: its schema is at {current}, and "
                    f"this release knows up to {script.get_current_head()}. Upgrade durak-service"
                )
            connection.commit()
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            connection.commit()
            return True
    except DBAPIError as error:
        raise Fatal(f"Cannot use the database: {cause_of(error.orig)}") from None


def alembic_config() -> Config:
    # A checkout's own folder comes first, so that an editable install never runs a stale copy.
    checkout = Path(__file__).resolve().parents[3]
    in_checkout = (checkout / "service" / "durak_service").is_dir()
    folder = checkout / "alembic" if in_checkout else Path(__file__).with_name("migrations")
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def engine_for(url: str) -> Engine:
    return create_engine(
        "postgresql+psycopg://",
        creator=lambda: psycopg.connect(url, connect_timeout=5, client_encoding="utf8"),
        poolclass=NullPool,
    )


def _take_lock(connection: Connection) -> None:
    if connection.scalar(select(func.current_setting("server_encoding"))) != "UTF8":
        raise Fatal("The database must have the encoding UTF8, to hold names in any script")
    # Polled: a blocked lock call holds a snapshot, which CREATE INDEX CONCURRENTLY would wait for.
    while not connection.scalar(select(func.pg_try_advisory_lock(_LOCK))):
        connection.rollback()
        time.sleep(0.1)
