"""Who has seen the deal. A game is called off for one who has not, so a look must leave a trace.

The trace is committed before the hand goes out, and is no event: the game's version stays.
"""

from collections.abc import Callable

from sqlalchemy import SmallInteger, any_, bindparam, func, literal_column, update

from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables.games import games
from durak_service.games.model import Game

Witness = Callable[[Game, int], None]
"""Is told that a seat's cards are about to be shown for the first time."""

_SEAT = bindparam("seat", type_=SmallInteger)
_the_rest = func.nullif(func.array_remove(games.c.unseen, _SEAT), literal_column("'{}'"))
_NOTE = Query(
    update(games)
    .where(games.c.id == param(games.c.id), any_(games.c.unseen) == _SEAT)
    .values(unseen=_the_rest, edits=games.c.edits + 1)
)


def note_sighting(db: Database, game: Game, seat: int) -> None:
    assert not db.in_transaction, "a rollback would wipe out the trace"
    db.write(_NOTE, id=game.id, seat=seat)
    game.unseen = tuple(other for other in game.unseen if other != seat)


class Sightings:
    """For a message that is built before it is known whether it will go out."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._shown: list[tuple[Game, int]] = []

    def add(self, game: Game, seat: int) -> None:
        self._shown.append((game, seat))

    def note(self) -> None:
        for game, seat in self._shown:
            note_sighting(self._db, game, seat)
