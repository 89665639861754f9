"""Backups in pg_dump's custom format, which a server of this or any later version can restore."""

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

import psycopg
from psycopg import sql
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from durak_service.config import Fatal
from durak_service.db.binaries import find_clients
from durak_service.db.connection import WRITABLE, cause_of
from durak_service.db.schema import known_revisions
from durak_service.db.tables import metadata
from durak_service.db.urls import connect

# A backup is made before an upgrade too, so it needs the names that migrations have done away with.
_FORMER_TABLES = ("standings",)
_OUR_TABLES = [*metadata.tables, *_FORMER_TABLES, "alembic_version"]
# Clients from version 17 on begin with this, and older servers refuse it.
_TOO_NEW = b"SET transaction_timeout = 0;\n"


def back_up(url: str, target: Path) -> None:
    """A consistent copy, taken while games go on. It holds hidden cards, so only we may read it."""
    url = _one_host_of(url)
    if not _holds_our_tables(url):
        raise Fatal("This database holds no Durak data, so no backup was made. Check DATABASE_URL")
    with connect(url) as connection:
        major = connection.info.server_version // 10_000
        _require_a_known_schema(connection)
    # The oldest that will do, since its file is the one that most others can read.
    command = [_clients("pg_dump", major)[0], "--format=custom"]
    command += [f"--table={name}" for name in _OUR_TABLES]
    partial = Path(f"{target}.partial")
    try:
        with open(partial, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            with _running(command, url, stdout=file):
                pass
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        raise Fatal(f"Cannot write {target}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            partial.unlink()


def restore(url: str, source: Path) -> None:
    """Load a backup, whole or not at all, into a database that holds none of our tables."""
    if _holds_our_tables(url):
        raise Fatal("This database is in use. Restore into a new database or data folder")
    pg_restore, psql = _clients("pg_restore")[-1], _clients("psql")[-1]
    schema = _schema_in(pg_restore, source)
    with connect(url, **WRITABLE) as connection:
        found = "SELECT FROM pg_namespace WHERE nspname = %s"
        if not connection.execute(found, [schema]).rowcount:
            connection.execute(sql.SQL("CREATE SCHEMA {}").format(sql.Identifier(schema)))

    # The script's last line is its COMMIT, so one that is cut short stores nothing.
    read = [pg_restore, "--single-transaction", "--no-owner", "--no-acl", "--no-tablespaces"]
    read += [f"--schema={schema}", "--file=-", source.resolve()]
    load = [psql, "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1"]
    with (
        _running(read, stdout=subprocess.PIPE) as reader,
        _running(load, url, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as loader,
        suppress(BrokenPipeError),
    ):
        assert reader.stdout and loader.stdin
        with loader.stdin:
            loader.stdin.writelines(line for line in reader.stdout if line != _TOO_NEW)
    if not _holds_our_tables(url):
        raise Fatal(f"The tables were restored into the schema {schema}. Put it on the search_path")


def _one_host_of(url: str) -> str:
    """The primary if it answers, since a replica may be behind. pg_dump could pick another."""
    try:
        connection = connect(url, **WRITABLE)
    except Fatal:
        connection = connect(url)
    with connection:
        info = connection.info
        return make_conninfo(url, host=info.host, hostaddr=info.hostaddr, port=info.port)


def _require_a_known_schema(connection: psycopg.Connection[Any]) -> None:
    try:
        revisions = {each for (each,) in connection.execute("SELECT * FROM alembic_version")}
    except psycopg.Error as error:
        raise Fatal(f"Cannot use the database: {cause_of(error)}") from None
    if unknown := revisions - known_revisions():
        raise Fatal(
            f"The database's schema is at {min(unknown)}, and may have tables that this release "
            "does not know, so no backup was made. Use the release that migrated it"
        )


def _schema_in(pg_restore: Path, source: Path) -> str:
    """Where a backup keeps our tables. All else that it may hold is left out."""
    with _running([pg_restore, "--list", source.resolve()], stdout=subprocess.PIPE) as lister:
        contents = lister.communicate()[0].decode(errors="replace")
    if not (found := re.search(r" TABLE DATA (.+) webhook_cursors ", contents)):
        raise Fatal(f"{source} is not a backup of Durak")
    return found[1]


def _holds_our_tables(url: str) -> bool:
    found = "SELECT FROM unnest(%s::text[]) name WHERE to_regclass(name) IS NOT NULL"
    with connect(url) as connection:
        return connection.execute(found, [list(metadata.tables)]).rowcount > 0


def _clients(name: str, major: int = 0) -> list[Path]:
    if not (found := find_clients(name, major)):
        wanted = f"{major} or later" if major else "(the newest that you can)"
        raise Fatal(
            f"No fitting {name} was found. Install the client programs of Postgres {wanted}"
        )
    return found


@contextmanager
def _running(
    command: list[Any], url: str | None = None, **streams: IO[bytes] | int
) -> Iterator["subprocess.Popen[bytes]"]:
    environment = dict(os.environ)
    if url:
        # On the command line, the password would show in every user's list of processes.
        parameters = conninfo_to_dict(url)
        if password := parameters.pop("password", None):
            environment["PGPASSWORD"] = str(password)
        if "stdin" in streams:
            parameters = {**WRITABLE, **parameters}
        command = [*command, "--no-password", "--dbname", make_conninfo("", **parameters)]
    options: dict[str, Any] = streams
    with TemporaryFile() as complaints:
        with subprocess.Popen(command, env=environment, stderr=complaints, **options) as process:
            yield process
        if process.returncode:
            complaints.seek(0)
            lines = complaints.read().decode(errors="replace").splitlines()
            causes = [line for line in lines if re.search("(?i)error:|fatal:", line)] or lines
            raise Fatal(causes[0] if causes else f"{command[0].name} failed")
