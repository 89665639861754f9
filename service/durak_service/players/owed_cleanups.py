"""A note that someone's games must be closed, which `moderation/cleanups.py` acts on."""

from datetime import timedelta
from typing import Literal, NamedTuple

from sqlalchemy import func, insert

from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.players import cleanups
from durak_service.ids import new_id

# A request that was already on its way may still seat or invite them, so the worker looks again.
LOOK_AGAIN = timedelta(seconds=5)


class Cleanup(NamedTuple):
    reason: Literal["ban", "block", "deletion", "app_revoked", "app_closed", "return"]
    """A `return` is the end of a ban, or the opening of an app. It closes no game."""
    player_id: str | None = None
    blocked_id: str | None = None
    app_id: str | None = None


_OWE = Query(
    insert(cleanups).values(
        due_at=func.now() + LOOK_AGAIN,
        **{name: param(cleanups.c[name]) for name in ("id", *Cleanup._fields)},
    )
)


def owe_cleanup(db: Database, cleanup: Cleanup) -> Cleanup:
    """Run it in the transaction that gives the reason, so that no crash can part the two."""
    db.write(_OWE, id=new_id(), **cleanup._asdict())
    return cleanup
