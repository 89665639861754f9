"""Backups in pg_dump's custom format, which a server of any later version can restore."""

import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import IO

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from durak_service.config import Fatal
from durak_service.db.binaries import find_binaries
from durak_service.db.connection import cause_of
from durak_service.db.tables import metadata


def back_up(url: str, target: Path) -> None:
    """A consistent copy, taken while games go on. It holds hidden cards, so only we may read it."""
    if not _holds_our_tables(url):
        raise Fatal("This database holds no Durak data, so no backup was made. Check DATABASE_URL")
    partial = Path(f"{target}.partial")
    try:
        with open(partial, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            _run("pg_dump", url, "--format=custom", stdout=file)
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
    with source.open("rb") as file:
        _run("pg_restore", url, "--single-transaction", "--no-owner", "--no-acl", stdin=file)


def _holds_our_tables(url: str) -> bool:
    found = "SELECT FROM unnest(%s::text[]) name WHERE to_regclass(name) IS NOT NULL"
    with _connect(url) as connection:
        return connection.execute(found, [list(metadata.tables)]).rowcount > 0


def _connect(url: str) -> psycopg.Connection[tuple[object, ...]]:
    try:
        return psycopg.connect(url, connect_timeout=5)
    except psycopg.Error as error:
        raise Fatal(f"Cannot use the database: {cause_of(error)}") from None


def _run(
    name: str,
    url: str,
    *options: str,
    stdin: IO[bytes] | None = None,
    stdout: IO[bytes] | None = None,
) -> None:
    with _connect(url) as connection:
        major = connection.info.server_version // 10_000
    folder = find_binaries(major)
    program = shutil.which(name, path=folder) or shutil.which(name)
    if program is None:
        raise Fatal(f"{name} was not found. Install the client programs of Postgres {major}")
    # On the command line, the password would show in every user's list of processes.
    parameters = conninfo_to_dict(url)
    password = parameters.pop("password", None)
    done = subprocess.run(
        [program, "--dbname", make_conninfo("", **parameters), "--no-password", *options],
        env={**os.environ, **({"PGPASSWORD": str(password)} if password else {})},
        stdin=stdin,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        check=False,
    )
    if done.returncode:
        raise Fatal(done.stderr.strip().partition("\n")[0] or f"{name} failed")
