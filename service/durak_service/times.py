from datetime import UTC, datetime
from functools import lru_cache


@lru_cache(maxsize=4096)  # a game's `created_at` is in each of its replies
def rfc3339(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds")[:-6] + "Z"


def to_the_millisecond(moment: datetime) -> datetime:
    """As replies show it."""
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000)
