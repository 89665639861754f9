"""Finished games as NDJSON."""

import socket
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from datetime import timedelta
from functools import partial

from flask import Response, request

from durak_service.api.games.inputs import Data
from durak_service.archive import export
from durak_service.ascii_json import as_ascii
from durak_service.db.query import Query
from durak_service.games.call import Call, Lookup, read_call
from durak_service.games.model import Game
from durak_service.games.present import record
from durak_service.games.store import read_update
from durak_service.http.auth import Access
from durak_service.http.blueprint import Blueprint
from durak_service.http.context import client_of, language, services
from durak_service.http.fields import Id, about
from durak_service.http.periods import PeriodQuery, period_wanted
from durak_service.http.replies import streamed
from durak_service.integrations.members import members_in
from durak_service.integrations.present import as_the_app_knows
from durak_service.logs import log
from durak_service.pacing import paced
from durak_service.problems import Problem, Unavailable

blp = Blueprint("export", __name__, description="Download finished games.")

# The same lines as plain text, for client generators that do not know the first.
_KINDS = ("application/x-ndjson", "text/plain")
# Left to grow, the kernel's buffer would make a slow reader look like one that has stopped.
_SEND_BUFFER_BYTES = 128 * 1024
_HOW = (
    "One Record a line, by `finished_at` and then `id`. A failure aborts the chunked reply, so a "
    "cut download is an error in your client. To go on, send the last whole line's `id` as `after`."
)


class ExportQuery(PeriodQuery):
    after = Id(metadata=about("The `id` of the last game that was received."))


_exports = partial(
    blp.operation,
    query=ExportQuery,
    errors=["rate_limited"],
    responses={200: {"content": {kind: {"schema": {"type": "string"}} for kind in _KINDS}}},
)


@_exports("GET /v1/me/export", Access.PLAYER, description=_HOW)
def export_my_games(call: Call, query: Data) -> Response:
    """Download my finished games"""
    return _download(call, query, export.OF_PLAYER, call.player.id, lambda page: [{}] * len(page))


@_exports("GET /v1/app/export", Access.APP, description=f"{_HOW} Each has `ref` and `players` too.")
def export_app_games(call: Call, query: Data) -> Response:
    """Download the finished games of the app's players"""
    db, app_id = services().db, call.app_id

    def labels(page: list[Game]) -> list[Data]:
        members = members_in(db, app_id, page)
        return [as_the_app_knows(game, app_id, members) for game in page]

    return _download(call, query, export.OF_APP, app_id, labels)


def _download(
    call: Call,
    query: Data,
    whose: Query,
    owner_id: str,
    additions: Callable[[list[Game]], list[Data]],
) -> Response:
    parts, spoken, period = services(), language(), period_wanted(query)
    if connection := client_of(call.caller).connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
        connection.settimeout(parts.settings.export_timeout)
    # It ends with the games that were finished when it began, however fast others follow.
    period = period._replace(until=min(period.until, call.now + timedelta(milliseconds=1)))
    with ExitStack() as stack:
        stack.enter_context(parts.quotas.exporting(owner_id))
        pages = export.finished_games(parts.db, whose, owner_id, period, query.get("after"))
        under_way = stack.pop_all()

    def lines() -> Iterator[bytes]:
        yield b""
        try:
            for page in pages:
                # A token that has ended since gets no more.
                read_call(parts.db, Lookup(None, call.lookup.credentials))
                if parts.hub.closed:
                    raise Unavailable
                for game, more in paced(zip(page, additions(page), strict=True), owner_id, 2):
                    whole = record(read_update(parts.db, game, after=0), spoken)
                    yield as_ascii({**whole, **more}) + b"\n"
        except Problem as problem:
            log.warning("export cut short", code=problem.code)
            # The server hangs up on this, and sends no last chunk.
            raise ConnectionAbortedError from None

    kind = request.accept_mimetypes.best_match(_KINDS) or _KINDS[0]
    response = streamed(lines(), kind, direct_passthrough=False)
    response.call_on_close(under_way.close)
    return response
