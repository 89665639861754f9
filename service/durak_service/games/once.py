"""`Idempotency-Key` for a write that is not a game's."""

from collections.abc import Callable, Sequence

from psycopg.errors import UniqueViolation

from durak_service.db.pool import Database
from durak_service.games.call import Call, read_call
from durak_service.games.receipts import KEEP_RECEIPT_ALONE


def write_once(
    db: Database, call: Call, subject_id: str, do: Callable[[], None], locks: Sequence[str]
) -> str | None:
    """Run `do` in a transaction, or for a repeat return the id of what the first was about."""
    if call.receipt:
        return call.receipt.game_id
    try:
        with db.transaction(*locks):
            # First, so that a concurrent repeat stops here and not at a limit.
            if key := call.lookup.key:
                about = {"player_id": call.player.id, "game_id": subject_id, "first_seq": 0}
                db.write(KEEP_RECEIPT_ALONE, **key._asdict(), **about)
            do()
    except UniqueViolation:
        if not (receipt := read_call(db, call.lookup).receipt):
            raise
        return receipt.game_id
    return None
