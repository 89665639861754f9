"""A primary of its own with a real streaming replica."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import quote

from psycopg.conninfo import conninfo_to_dict

from durak_service.db.cluster import Cluster
from tests.support.processes import (
    Postgres,
    open_folder,
    roomy_memory,
    sql,
    throwaway_postgres,
    wait_until,
)


class Pair:
    def __init__(self, primary, standby, database):
        self.primary, self.standby = primary, standby
        self._name = conninfo_to_dict(database)["dbname"]

    def url_of(self, *servers):
        hosts = ",".join(str(Path(each.socket_path).parent) for each in servers)
        return f"postgresql://durak@/{self._name}?host={quote(hosts)}&port=5432"

    def set(self, server, name, value):
        sql(server.cluster.url, f"ALTER SYSTEM SET {name} = '{value}'")
        sql(server.cluster.url, "SELECT pg_reload_conf()")

    def wait_for_replica(self, condition):
        asked = f"SELECT 1 FROM pg_stat_replication WHERE {condition}"
        wait_until(lambda: sql(self.primary.cluster.url, asked), what=condition)

    def fail_over(self):
        self.primary.stop()
        self.standby.cluster.revive()
        assert sql(self.standby.cluster.url, "SELECT pg_promote()") == [(True,)]


@contextmanager
def replicated(synchronous):
    with ExitStack() as stack:
        primary = stack.enter_context(throwaway_postgres())
        database = primary.database()
        copy = Cluster(stack.enter_context(open_folder(roomy_memory())))
        owner = primary.cluster.data.stat().st_uid
        shutil.chown(copy.folder, owner)
        command = [primary.cluster.binaries / "pg_basebackup", "--dbname", primary.cluster.url]
        command += ["--pgdata", copy.data, "--write-recovery-conf", "--checkpoint=fast"]
        subprocess.run(command, check=True, cwd="/", user=owner if os.geteuid() == 0 else None)
        stack.enter_context(copy.running())
        pair = Pair(primary, Postgres(copy), database)
        if synchronous:
            pair.set(primary, "synchronous_standby_names", "*")
        pair.wait_for_replica(f"sync_state = '{'sync' if synchronous else 'async'}'")
        yield pair
