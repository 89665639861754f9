"""What is remembered of a request with an `Idempotency-Key`, so that a repeat changes nothing."""

from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import CTE, Insert, insert, select

from durak_service.config import Settings
from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.games import receipts
from durak_service.jobs.job import Job
from durak_service.jobs.tidying import forgetting

_GIVEN = ("player_id", "idempotency_key", "request_hash", "first_seq")

KEEP_RECEIPT_ALONE = Query(
    insert(receipts).values({name: param(receipts.c[name]) for name in (*_GIVEN, "game_id")})
)


class RetryKey(NamedTuple):
    idempotency_key: str
    request_hash: bytes


class Receipt(NamedTuple):
    """What is remembered of the request that first used a key."""

    game_id: str
    first_seq: int


def keep_receipt(written: CTE) -> Insert:
    return insert(receipts).from_select(
        [*_GIVEN, "game_id"], select(*(param(receipts.c[name]) for name in _GIVEN), written.c.id)
    )


def forget_receipts(db: Database, settings: Settings) -> Job:
    return forgetting(
        db, receipts.c.created_at, after=timedelta(seconds=settings.idempotency_seconds)
    )
