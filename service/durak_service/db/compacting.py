"""Giving the space of deleted rows back to the operating system."""

from collections.abc import Callable
from functools import partial

import psycopg
from psycopg import sql

from durak_service.config import Fatal, Settings
from durak_service.db.connection import NO_TIMEOUTS, WRITABLE, cause_of
from durak_service.db.running_instances import is_being_served
from durak_service.db.tables import metadata
from durak_service.db.urls import connect

_SIZES = """SELECT pg_database_size(current_database()), sum(pg_total_relation_size(name))::bigint
            FROM unnest(%s::text[]) name"""
# Smallest first, so that each copy has the room that those before it gave back.
_TABLES = """SELECT name, pg_has_role(relowner, 'USAGE')
             FROM unnest(%s::text[]) name JOIN pg_class ON oid = to_regclass(name)
             ORDER BY pg_total_relation_size(oid)"""


def compact(settings: Settings, report: Callable[[str], None]) -> dict[str, int]:
    url, has_pooler = settings.unpooled_url, settings.direct_database_url is not None
    open_one = partial(connect, url, name="durak compact", **WRITABLE)
    names = [list(metadata.tables)]
    try:
        with open_one(autocommit=True) as connection, open_one() as gate:
            # A locked table is no outage to the clocks, so players would lose on time.
            if is_being_served(connection, url, has_pooler):
                raise Fatal(
                    "Stop every `durak serve` and `durak worker` first. Nothing has changed"
                )
            connection.execute(NO_TIMEOUTS)
            gate.execute(NO_TIMEOUTS)
            # A server that starts meanwhile waits here.
            gate.execute("LOCK TABLE alembic_version")
            ((_, before),) = connection.execute(_SIZES, names)
            tables = dict(connection.execute(_TABLES, names).fetchall())
            # Postgres would only warn, and skip them.
            if not all(tables.values()):
                raise Fatal("Only the role that owns the tables can compact them")
            for name in tables:
                report(f"Compacting {name}")
                connection.execute(
                    sql.SQL("VACUUM (FULL, ANALYZE) {}").format(sql.Identifier(name))
                )
            ((size, after),) = connection.execute(_SIZES, names)
    except psycopg.Error as error:
        raise Fatal(f"Cannot compact the database: {cause_of(error)}") from None
    return {"database_bytes": size, "freed_bytes": max(0, before - after)}
