import re
from datetime import UTC, datetime
from functools import lru_cache

from durak_engine import Invalid
from durak_engine.messages import say

# In a query string, a `+` that was not escaped arrives as a space.
_LOST_PLUS = re.compile(r"(:[0-9.,]+) ([0-9]{2}(:?[0-9]{2})?)$")


@lru_cache(maxsize=4096)  # a game's `created_at` is in each of its replies
def rfc3339(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds")[:-6] + "Z"


def to_the_millisecond(moment: datetime) -> datetime:
    """As replies show it."""
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000)


def read_time(text: str) -> datetime:
    """A time with its zone, or a date, which stands for its start in UTC."""
    typed = _LOST_PLUS.sub(r"\1+\2", text.strip().upper())
    try:
        moment = datetime.fromisoformat(typed)
        if moment.tzinfo:
            return moment.astimezone(UTC)
    except (ValueError, OverflowError):
        fault = say("Must be a time such as 2026-03-01T18:00:00Z, or a date such as 2026-03-01")
        raise Invalid(fault) from None
    if len(typed) > len("2026-03-01"):
        raise Invalid(say("A time needs its zone, such as Z or +03:00"))
    return moment.replace(tzinfo=UTC)
