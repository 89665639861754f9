"""Erasing a seed that a player typed. The deal that it gave takes its place, so the game replays.

That is an edit and no event. So it tells nobody, and a write or a packing that read the seed loses.
"""

from typing import Any

from sqlalchemy import select, update

from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, as_json, param
from durak_service.db.tables.games import games
from durak_service.games.packs import pack, snapshot_in, writes_in
from durak_service.games.records import deal_of
from durak_service.games.snapshot import load_game, snapshot_of
from durak_service.games.store import GAME_COLUMNS

Data = dict[str, Any]

_THIS_GAME = games.c.id == param(games.c.id)
_LOCK = Query(select(*GAME_COLUMNS).where(_THIS_GAME).with_for_update(key_share=True))
_STORE = Query(
    update(games)
    .where(_THIS_GAME)
    .values(snapshot=param(games.c.snapshot), pack=param(games.c.pack), edits=games.c.edits + 1)
)


def holds_seed_of(row: Row, player_id: str) -> bool:
    """`row` has a game's `snapshot` and `pack`."""
    data = snapshot_of(row)
    return bool(data.get("fixed_deal") and data.get("seed") and data["creator_id"] == player_id)


def erase_seed(db: Database, game_id: str) -> None:
    with db.transaction():
        for row in db.write(_LOCK, id=game_id):
            game = load_game(row)
            # A table that still waits needs some seed, should it be dealt before it is closed.
            instead: Data = {"seed": ""}
            if game.state:
                instead = {"seed": None, "deal": deal_of(game).to_dict()}
            # After a rematch, a packed game has a snapshot in both places.
            loose = _with(row.snapshot, instead)
            packed = row.pack and pack(_with(snapshot_in(row.pack), instead), writes_in(row.pack))
            db.write(_STORE, id=game_id, snapshot=as_json(loose), pack=packed)


def _with(snapshot: Data, instead: Data) -> Data:
    return {**snapshot, **instead} if "seed" in snapshot else snapshot
