"""What a delivery says is pinned before its first try, so that every later try says the same.

The pin holds the game as it was, and not the body. Names and stream keys are added at each try, so
none is stored here, and none is sent once it has been erased or ended.
"""

from dataclasses import replace
from datetime import datetime
from hashlib import blake2b
from typing import Any, NamedTuple

from sqlalchemy import ARRAY, any_, bindparam, select, update

from durak_engine import event_for
from durak_service.ascii_json import as_ascii
from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, as_json, param
from durak_service.db.tables.apps import webhook_cursors as cursors
from durak_service.db.tables.columns import Id
from durak_service.db.tables.games import games
from durak_service.db.tables.players import players
from durak_service.games.model import Game, Update
from durak_service.games.snapshot import dump_game, load_game
from durak_service.games.store import GAME_COLUMNS, read_game, read_update
from durak_service.integrations.outbox import STILL_MINE

Data = dict[str, Any]

_TIMES = ("updated_at", "turn_since")

_PIN = Query(
    update(cursors)
    # After a failover, the database may never have had the version that was read.
    .where(STILL_MINE, games.c.id == cursors.c.game_id, games.c.version >= param(games.c.version))
    .values(pin=param(cursors.c.pin))
    .returning(cursors.c.game_id)
)
_GAME = Query(select(*GAME_COLUMNS).where(games.c.id == param(games.c.id)))
_PEOPLE = Query(
    select(*players.c["id", "name", "is_bot"]).where(
        players.c.id == any_(bindparam("ids", type_=ARRAY(Id)))
    )
)


class Pinned(NamedTuple):
    update: Update
    id_suffix: str


def pinned(db: Database, claim: Row, most_events: int) -> Pinned | None:
    """The delivery that this claim must make. None if another worker has taken it over."""
    if pin := claim.pin:
        game, count = _game_in(db, claim.game_id, pin), pin["last_seq"] - claim.delivered_seq
        return Pinned(read_update(db, game, claim.delivered_seq, count), pin["id_suffix"])
    news = read_update(db, read_game(db, claim.game_id), claim.delivered_seq, most_events)
    pin = _pin_of(news)
    values = {**claim._asdict(), "version": news.game.version, "pin": as_json(pin)}
    return Pinned(news, pin["id_suffix"]) if db.write(_PIN, **values) else None


def _pin_of(news: Update) -> Data:
    game = news.game
    # A restored game uses its numbers again, so an id also names what its events say. It names
    # only what anyone may see, or a hidden card could be found by trying each.
    public = as_ascii([event_for(event, None) for event in news.events])
    return {
        "last_seq": news.events[-1]["seq"],
        "id_suffix": f"_{blake2b(public, digest_size=8).hexdigest()}",
        "version": game.version,
        "status": game.status,
        **{name: getattr(game, name) for name in _TIMES},
        # A seed that a player typed is in no payload, and must not outlive them here.
        "snapshot": dump_game(replace(game, seed=None) if game.fixed_deal else game),
    }


def _game_in(db: Database, game_id: str, pin: Data) -> Game:
    then = {name: pin[name] for name in ("version", "status", "snapshot")}
    times = {name: datetime.fromisoformat(pin[name]) for name in _TIMES}
    (row,) = db.read(_GAME, id=game_id)
    game = load_game(row._replace(**then, **times))
    game.people = {row.id: (row.name, row.is_bot) for row in db.read(_PEOPLE, ids=game.player_ids)}
    return game
