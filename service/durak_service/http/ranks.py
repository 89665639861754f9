"""`?limit=` and `?cursor=` for a list that is best first."""

import re
from collections.abc import Sequence
from typing import Any

from marshmallow import ValidationError, fields

from durak_engine.messages import say
from durak_service.db.paging import TOP, RankPosition, RanksRequest
from durak_service.http.fields import about
from durak_service.http.paging import PageQuery
from durak_service.ids import ID_PATTERN

Data = dict[str, Any]


class _Cursor(fields.String):
    def _deserialize(self, value: Any, *args: Any, **options: Any) -> Any:
        if not (found := re.fullmatch(f"([0-9]{{1,9}})_(-?[0-9]{{1,9}})_({ID_PATTERN})", value)):
            raise ValidationError(say("Must be the next_cursor of an earlier page"))
        return RankPosition(int(found[1]), int(found[2]), found[3])


class RanksQuery(PageQuery):
    cursor = _Cursor(metadata=about("The `next_cursor` of the page before."))  # type: ignore[assignment]


def ranks_wanted(query: Data) -> RanksRequest:
    return RanksRequest(query["limit"], query.get("cursor", TOP))


def present_ranks(rows: Sequence[Data], page: RanksRequest, score: str) -> Data:
    """`rows` begin where the page does. Any beyond its limit show that another follows."""
    ranked = enumerate(rows[: page.limit], page.after.rank + 1)
    items = [{"rank": rank, **row} for rank, row in ranked]
    last = items[-1] if len(rows) > page.limit else None
    cursor = last and f"{last['rank']}_{last[score]}_{last['player_id']}"
    return {"items": items, "next_cursor": cursor}
