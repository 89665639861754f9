"""A pool that can keep the connection that was used last, for a statement that follows at once.

psycopg_pool lends in rotation, so a lone client would always get the connection whose process in
Postgres has slept longest, and has least in the CPU's caches.
"""

from contextlib import suppress
from time import monotonic

import psycopg
from psycopg.pq import TransactionStatus
from psycopg_pool import ConnectionPool

from durak_service.db.connection import Connection

# So brief that it is still the pool that retires a connection, when it is old or after a fault.
LONGEST_ABSENCE_SECONDS = 0.1


class Pool(ConnectionPool[Connection]):
    _spare: Connection | None = None

    def keep(self, connection: Connection) -> None:
        """In place of `putconn`, when nobody else has a connection or waits for one."""
        if self.closed or connection.pgconn.transaction_status != TransactionStatus.IDLE:
            self.putconn(connection)
        else:
            self._spare = connection

    def getconn(self, timeout: float | None = None) -> Connection:
        if (spare := self._spare) and monotonic() - spare.left_pool_at < LONGEST_ABSENCE_SECONDS:
            with suppress(psycopg.OperationalError):
                spare.require_uncut()
                self._spare = None
                return spare
        self._put_spare_back()
        connection = super().getconn(timeout)
        connection.left_pool_at = monotonic()
        return connection

    def close(self, timeout: float = 5.0) -> None:
        self._put_spare_back()
        super().close(timeout)

    def _put_spare_back(self) -> None:
        spare, self._spare = self._spare, None
        if spare:
            self.putconn(spare)
