"""Asking for an analysis, and waiting until it is ready."""

from typing import Any

from sqlalchemy import ARRAY, and_, bindparam, func, select
from sqlalchemy.dialects.postgresql import insert

from durak_engine.messages import say_count
from durak_service.analysis.sentences import load_sentence
from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, param
from durak_service.db.tables.columns import Id
from durak_service.db.tables.results import analyses
from durak_service.games.model import Game
from durak_service.games.snapshot import format_of
from durak_service.live.hub import Hub
from durak_service.live.topics import Watcher
from durak_service.live.waiter import Client
from durak_service.live.waits import wait_on_topic
from durak_service.problems import Problem

Data = dict[str, Any]

THIS_ONE = analyses.c.id == param(analyses.c.id)
STILL_OWED = and_(
    analyses.c.player_id == param(analyses.c.player_id), analyses.c.due_at.is_not(None)
)

_IS_READY = analyses.c.due_at.is_(None).label("is_ready")
_READ = Query(select(_IS_READY, analyses.c.moves).where(THIS_ONE))
_COUNT_OWED = Query(select(func.count()).where(STILL_OWED))
_ASK = Query(
    insert(analyses)
    .values(
        due_at=func.now(),
        moves=func.json_build_array(),
        **{name: param(analyses.c[name]) for name in ("id", "player_id", "format")},
    )
    .on_conflict_do_nothing()
)
_asked = func.unnest(bindparam("ids", type_=ARRAY(Id))).table_valued("id").render_derived()
_LOOK = Query(
    select(_asked.c.id, select(_IS_READY).where(analyses.c.id == _asked.c.id).scalar_subquery())
)


def analysis_of(
    db: Database, hub: Hub, client: Client, game: Game, seconds: float, most_owed: int
) -> Data:
    assert client.viewer.player
    player_id = client.viewer.player.id
    id = f"{game.id}/{game.require_seat(player_id)}"
    game.require_finished()
    if not (found := db.read_one(_READ, id=id)):
        _ask(db, id, player_id, format_of(game), most_owed)
    waits = seconds and not (found and found.is_ready)
    if waits and wait_on_topic(hub, Watcher(client, False), id, _look, seconds, until=bool):
        found = db.read_one(_READ, id=id)
    return _present(found)


def _ask(db: Database, id: str, player_id: str, format: int, most: int) -> None:
    with db.transaction(f"analyses of {player_id}"):
        db.write(_ASK, id=id, player_id=player_id, format=format)
        if db.read(_COUNT_OWED, player_id=player_id)[0][0] > most:
            detail = say_count(
                "You are already waiting for the review of {count} game",
                "You are already waiting for reviews of {count} games",
                most,
            )
            raise Problem("rate_limited", detail, retry_after=5)


def _look(db: Database, ids: list[str]) -> dict[str, bool]:
    return dict(db.read(_LOOK, ids=ids))


def _present(found: Row | None) -> Data:
    if not (found and found.is_ready):
        return {"status": "pending", "moves": []}
    return {"status": "ready", "moves": list(map(_load_move, found.moves))}


def _load_move(stored: Data) -> Data:
    buttons = {
        name: {**stored[name], "label": load_sentence(stored[name]["label"])}
        for name in ("played", "best")
    }
    return {**stored, **buttons, "reason": load_sentence(stored["reason"])}
