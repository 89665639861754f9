"""What a game keeps outside its snapshot, where it raises no format.

An older release plays such a game without reading or changing this.
"""

from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, func, literal

from durak_service.db.tables import games
from durak_service.games.model import Game

Data = dict[str, Any]

ORIGIN: ColumnElement[str] = games.c.notes.op("->>")(literal("origin"))


def has_kicked(player_id: ColumnElement[str]) -> ColumnElement[bool]:
    kicked_ids = func.coalesce(games.c.notes.op("->>")(literal("kicked_ids")), "")
    return func.strpos(kicked_ids, player_id) > 0


def dump_notes(game: Game) -> Data | None:
    notes: Data = {"origin": game.origin, "kicked_ids": game.kicked_ids}
    if game.silent:
        notes.update(
            version=game.version,
            silent=game.silent,
            no_shows=game.no_shows,
            patience_ends=game.patience_ends,
        )
    return {name: value for name, value in notes.items() if value} or None


def load_notes(notes: Data | None, version: int) -> Data:
    """As fields of a `Game`."""
    if not notes:
        return {}
    fields = {"origin": notes.get("origin"), "kicked_ids": tuple(notes.get("kicked_ids", ()))}
    # If an older release has moved since, anyone may have acted, and nobody counts as a no-show.
    if notes.get("version") == version:
        ends = notes.get("patience_ends")
        fields.update(
            silent=tuple(notes["silent"]),
            no_shows=tuple(notes.get("no_shows", ())),
            patience_ends=ends and datetime.fromisoformat(ends),
        )
    return fields
