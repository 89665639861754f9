"""Bring a database to this release's schema, once, however many instances start together."""

import time
from itertools import count

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from psycopg.errors import LockNotAvailable
from sqlalchemy import Connection, Engine, NullPool, create_engine, func, select, text
from sqlalchemy.exc import DBAPIError

from durak_service.config import Fatal
from durak_service.db.connection import WRITABLE, cause_of
from durak_service.db.schema import migrations_folder
from durak_service.db.urls import connect
from durak_service.logs import log

_LOCK = 0x647572616B  # "durak"
_HOLDER = text("""
    SELECT pid FROM pg_locks JOIN pg_database ON pg_database.oid = database
    WHERE locktype = 'advisory' AND classid::bigint = :high AND objid::bigint = :low
        AND datname = current_database()
""")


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
            _upgrade(config, connection)
            return True
    except DBAPIError as error:
        raise Fatal(f"Cannot use the database: {cause_of(error.orig)}") from None


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(migrations_folder()).replace("%", "%%"))
    return config


def engine_for(url: str) -> Engine:
    return create_engine(
        "postgresql+psycopg://",
        creator=lambda: connect(url, **WRITABLE),
        isolation_level="READ COMMITTED",
        poolclass=NullPool,
    )


def _take_lock(connection: Connection) -> None:
    if connection.scalar(select(func.current_setting("server_encoding"))) != "UTF8":
        raise Fatal("The database must have the encoding UTF8, to hold names in any script")
    # Polled: a blocked lock call holds a snapshot, which CREATE INDEX CONCURRENTLY would wait for.
    for tries in count(1):
        if connection.scalar(select(func.pg_try_advisory_lock(_LOCK))):
            return
        connection.rollback()
        if tries % 300 == 20:
            holder = connection.scalar(_HOLDER, {"high": _LOCK >> 32, "low": _LOCK & 0xFFFFFFFF})
            log.warning("waiting for the migration lock", held_by_postgres_pid=holder)
        time.sleep(0.1)


def _upgrade(config: Config, connection: Connection) -> None:
    # While a change waits for its table, as it does during a backup, every request waits behind it.
    connection.execute(text("SET lock_timeout = '250ms'"))
    connection.commit()
    config.attributes["connection"] = connection
    while True:
        try:
            command.upgrade(config, "head")
            return connection.commit()
        except DBAPIError as error:
            if not isinstance(error.orig, LockNotAvailable):
                raise
        connection.rollback()
        log.warning("waiting to migrate a table that a long transaction holds")
        time.sleep(2)
