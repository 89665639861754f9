"""`?limit=` and `?cursor=`, and the reply that goes with them."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar

from marshmallow import Schema, ValidationError, fields

from durak_engine.messages import say
from durak_service.db.paging import NEWEST, Page, PageRequest, Position
from durak_service.http.context import owner_of
from durak_service.http.fields import Digits, about
from durak_service.http.shapes import text
from durak_service.ids import ID_PATTERN
from durak_service.pacing import paced
from durak_service.players.callers import Caller

T = TypeVar("T")

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)


class _Cursor(fields.String):
    def _deserialize(self, value: Any, *args: Any, **options: Any) -> Any:
        if not (found := re.fullmatch(f"([0-9a-f]{{1,14}})-({ID_PATTERN})", value)):
            raise ValidationError(say("Must be the next_cursor of an earlier page"))
        return Position(_EPOCH + int(found[1], 16) * _TICK, found[2])


class PageQuery(Schema):
    limit = Digits(1, 100, load_default=20, metadata=about("How many items to return."))
    cursor = _Cursor(metadata=about("The `next_cursor` of the page before."))


def next_cursor_field() -> Any:
    return text("Send it as `cursor` for the next page. Null on the last.", null=True)


def page_wanted(query: dict[str, Any], caller: Caller) -> PageRequest:
    return PageRequest(query["limit"], query.get("cursor", NEWEST), owner_of(caller))


def present_page(page: Page[T], present: Callable[[T], Any]) -> dict[str, Any]:
    cursor = page.next and f"{(page.next.created_at - _EPOCH) // _TICK:x}-{page.next.id}"
    items = [present(item) for item in paced(page.items, page.owner)]
    return {"items": items, "next_cursor": cursor}
