"""What a game keeps outside its snapshot, where it raises no format.

An older release plays such a game without reading or changing this.
"""

from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, func, literal

from durak_service.db.tables.games import games
from durak_service.games.model import Game

Data = dict[str, Any]

ORIGIN: ColumnElement[str] = games.c.notes.op("->>")(literal("origin"))


def notes_list(name: str, player_id: ColumnElement[str]) -> ColumnElement[bool]:
    """Whether `kicked_ids` or `asked_ids` holds this player. All ids have one length."""
    listed = func.coalesce(games.c.notes.op("->>")(literal(name)), "")
    return func.strpos(listed, player_id) > 0


def dump_notes(game: Game) -> Data | None:
    # For inboxes. The first of those waited for is in `turn_player_id`.
    asked_ids = game.awaited_ids[1:]
    notes: Data = {"origin": game.origin, "kicked_ids": game.kicked_ids, "asked_ids": asked_ids}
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
