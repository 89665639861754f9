"""`Idempotency-Key` for a write that is not a game's."""

from collections.abc import Callable, Sequence

from psycopg.errors import UniqueViolation

from durak_service.db.pool import Database
from durak_service.games.receipts import KEEP_RECEIPT_ALONE
from durak_service.games.visit import Visit, begin_visit


def write_once(
    db: Database, visit: Visit, subject_id: str, do: Callable[[], None], locks: Sequence[str]
) -> str | None:
    """Run `do` in a transaction, or for a repeat return the id of what the first was about."""
    if visit.receipt:
        return visit.receipt.game_id
    try:
        with db.transaction(*locks):
            # First, so that a concurrent repeat stops here and not at a limit.
            if key := visit.errand.key:
                about = {"player_id": visit.player.id, "game_id": subject_id, "first_seq": 0}
                db.write(KEEP_RECEIPT_ALONE, **key._asdict(), **about)
            do()
    except UniqueViolation:
        if not (receipt := begin_visit(db, visit.errand).receipt):
            raise
        return receipt.game_id
    return None
