"""`?since=` and `?until=`."""

from typing import Any

from marshmallow import Schema

from durak_service.http.fields import Timestamp, about
from durak_service.stats.periods import Period


class PeriodQuery(Schema):
    since = Timestamp(metadata=about("Only games finished at or after this RFC 3339 time or date."))
    until = Timestamp(
        metadata=about("Only games finished before it. A date is 00:00 UTC that day.")
    )


def period_wanted(query: dict[str, Any]) -> Period:
    return Period(**{name: query[name] for name in Period._fields if name in query})
