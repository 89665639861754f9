"""Whether an instance is serving a database, which a migration must not change under it.

An open connection proves little, since a pooler or a lost host leaves some behind. But a web
process writes its heartbeat twice a second, and a worker speaks at least every three seconds.
"""

import os
from time import monotonic, sleep
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

# Long enough for the last signs of a stopped instance to grow old.
_PATIENCE_SECONDS = 6
# Another role's activity is hidden, but a listener's connection is never a pooler's.
_CONNECTIONS = """
    SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND application_name IN ('durak', 'durak listener', %s) AND
        (%s OR coalesce(state_change > now() - interval '4 s', application_name = 'durak listener'))
"""
_HEARTBEAT = "SELECT FROM uptimes WHERE until > now() - interval '2 s'"
_WITHOUT_HEARTBEAT = "0001"


def is_being_served(
    connection: psycopg.Connection[Any], url: str, has_pooler: bool, revision: str | None = None
) -> bool:
    own_name = conninfo_to_dict(url).get("application_name") or os.environ.get("PGAPPNAME")
    has_heartbeat = revision != _WITHOUT_HEARTBEAT
    counts_idle = not (has_heartbeat or has_pooler)
    deadline = monotonic() + _PATIENCE_SECONDS
    while connection.execute(_CONNECTIONS, [own_name, counts_idle]).rowcount or (
        has_heartbeat and connection.execute(_HEARTBEAT).rowcount
    ):
        if monotonic() > deadline:
            return True
        sleep(0.2)
    return False
