"""Bring a database to this release's schema, once, however many instances start together.

It is all one transaction, so a migration that is killed has changed nothing.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from time import monotonic
from typing import Any

import psycopg
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, NullPool, create_engine, func, select, text
from sqlalchemy.exc import DBAPIError

from durak_service.config import Fatal
from durak_service.db.connection import NO_TIMEOUTS, WRITABLE, cause_of
from durak_service.db.running_instances import is_being_served
from durak_service.db.schema import migrations_folder
from durak_service.db.urls import connect
from durak_service.logs import log

_LOCK = 0x647572616B  # "durak"
_REPORT_SECONDS = 2


def migrate(url: str, has_pooler: bool = False) -> bool:
    """Apply the migrations that are missing, and say whether there were any."""
    config = Config()
    config.set_main_option("script_location", str(migrations_folder()).replace("%", "%%"))
    scripts = [*ScriptDirectory.from_config(config).walk_revisions()][::-1]
    known = [None, *(script.revision for script in scripts)]
    try:
        with engine_for(url).connect() as connection, _connect(url, autocommit=True) as observer:
            if connection.scalar(text("SHOW server_encoding")) != "UTF8":
                raise Fatal("The database must have the encoding UTF8, to hold names in any script")
            connection.execute(text(NO_TIMEOUTS))
            with _reporting(connection, observer, doing="Wait for another migration"):
                connection.execute(select(func.pg_advisory_lock(_LOCK)))
            current = MigrationContext.configure(connection).get_current_revision()
            if current not in known:
                raise Fatal(
                    f"The database is newer than this release: its schema is at {current}, and "
                    f"this release knows up to {known[-1]}. Upgrade durak-service"
                )
            if not (missing := scripts[known.index(current) :]):
                return False
            if current:
                if is_being_served(observer, url, has_pooler, current):
                    raise Fatal(
                        "An older release is serving this database, so nothing was migrated. Stop "
                        "every `durak serve` and `durak worker` of that release, and run this again"
                    )
                # An older release that starts meanwhile waits here, and then finds itself too old.
                with _reporting(connection, observer, doing="Wait for a backup or other reader"):
                    connection.execute(text("LOCK TABLE alembic_version"))
            config.attributes["connection"] = connection
            for number, script in enumerate(missing, 1):
                step = f"{number} of {len(missing)}"
                with _reporting(connection, observer, step=step, doing=script.doc):
                    command.upgrade(config, script.revision)
            connection.commit()
            return True
    except (DBAPIError, psycopg.Error) as error:
        raise Fatal(f"Cannot use the database: {cause_of(getattr(error, 'orig', error))}") from None


def engine_for(url: str) -> Engine:
    return create_engine(
        "postgresql+psycopg://",
        creator=lambda: _connect(url),
        isolation_level="READ COMMITTED",
        poolclass=NullPool,
    )


def _connect(url: str, **defaults: Any) -> psycopg.Connection[Any]:
    # Whatever name the URL gives, or one migration would take another for a running instance.
    return connect(url, name="durak migration", **WRITABLE, **defaults)


@contextmanager
def _reporting(
    connection: Connection, observer: psycopg.Connection[Any], **about: str
) -> Iterator[None]:
    """While the block takes long, log what it is doing and whom it waits for."""
    pid, began, done = connection.scalar(select(func.pg_backend_pid())), monotonic(), Event()

    def report() -> None:
        with suppress(psycopg.Error):
            while not done.wait(_REPORT_SECONDS):
                ((blockers,),) = observer.execute("SELECT pg_blocking_pids(%s)", [pid])
                waiting = {"waiting_for_postgres_pids": blockers} if blockers else {}
                log.info("migrating", **about, seconds=round(monotonic() - began), **waiting)

    Thread(target=report, daemon=True).start()
    try:
        yield
    finally:
        done.set()
