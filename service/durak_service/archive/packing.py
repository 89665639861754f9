"""Packing a game some time after it has ended.

One statement stores the pack and deletes the rows that it holds, if the game is still as it was.
So a crash leaves a game either way, and never between. A later write, such as a rematch's, stores a
snapshot and events as usual, and the game is packed again.
"""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import any_, delete, func, literal, select, update
from sqlalchemy.dialects.postgresql import aggregate_order_by

from durak_service.config import Settings
from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, as_json, param
from durak_service.db.tables.games import events, games
from durak_service.games.change import Change
from durak_service.games.effects import Effect, Values
from durak_service.games.filters import kept_for_filters
from durak_service.games.packs import Write, pack, snapshot_in, writes_in
from durak_service.games.snapshot import FORMAT, snapshot_of
from durak_service.jobs.job import PeriodicJob, surviving
from durak_service.times import to_the_millisecond

_BATCH = 20

_HAS_ENDED = games.c.status.in_([literal("finished"), literal("cancelled")])
_THIS_GAME = games.c.id == param(games.c.id)
_in_order: Any = aggregate_order_by(
    func.json_build_array(*events.c["last_seq", "at", "batch"]), events.c.last_seq
)
_rows = select(func.json_agg(_in_order)).where(events.c.game_id == games.c.id).scalar_subquery()
_AS_READ = games.c["version", "edits"]
_READ = Query(
    select(*games.c["id", "snapshot", "pack", "public"], *_AS_READ, _rows.label("writes")).where(
        _THIS_GAME
    )
)
_stored = (
    update(games)
    .where(_THIS_GAME, *(column == param(column) for column in _AS_READ))
    .values(
        pack=param(games.c.pack),
        snapshot=param(games.c.snapshot),
        format=FORMAT,
        packed=True,
    )
    .returning(*games.c["id", "version"])
    .cte("stored")
)
_STORE = Query(
    delete(events).where(events.c.game_id == _stored.c.id, events.c.last_seq <= _stored.c.version)
)


def pack_games(db: Database, settings: Settings) -> PeriodicJob:
    kept_since = func.now() - timedelta(seconds=settings.pack_after_seconds)
    due = (
        select(games.c.id)
        .where(_HAS_ENDED, ~games.c.packed, games.c.unpacked_since < kept_since)
        .order_by(games.c.unpacked_since)
        .limit(_BATCH)
        .with_for_update(key_share=True, skip_locked=True)
        .correlate(None)
    )
    # With its time renewed, a game is left alone by other workers, and holds up none if it fails.
    claim = Query(
        update(games)
        .where(games.c.id == any_(func.array(due.scalar_subquery())))
        .values(unpacked_since=func.now())
        .returning(games.c.id)
    )

    def pack_some() -> bool:
        claimed = db.write(claim)
        for game in claimed:
            with surviving("packing", game_id=game.id):
                if unless_pruned := db.read_one(_READ, id=game.id):
                    _pack(db, unless_pruned)
        return len(claimed) == _BATCH

    return PeriodicJob("packing", pack_some, every=1)


def _pack(db: Database, game: Row) -> None:
    snapshot, writes = snapshot_of(game), writes_in(game.pack) if game.pack else []
    for last_seq, stored_at, batch in game.writes or ():
        writes.append(Write(last_seq, to_the_millisecond(datetime.fromisoformat(stored_at)), batch))
    packed = pack(snapshot, writes)
    # The rows are about to go for good.
    if (snapshot_in(packed), writes_in(packed), writes[-1].last_seq) != (
        snapshot,
        writes,
        game.version,
    ):
        raise ValueError("The game's events have a gap, so it is left as it is")
    left = kept_for_filters(snapshot) if game.public else {}
    db.write(_STORE, **game._replace(pack=packed, snapshot=as_json(left))._asdict())


def _written_after_its_end(change: Change) -> Values | None:
    return {"packed": False, "unpacked_since": change.now} if change.game.is_over else None


PACK_LATER = Effect(_written_after_its_end, columns=("packed", "unpacked_since"))
