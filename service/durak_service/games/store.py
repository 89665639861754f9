"""Reading games and their events. `save` does the writing."""

from sqlalchemy import ARRAY, Integer, any_, bindparam, func, select

from durak_engine import Event
from durak_service.db.pool import Database
from durak_service.db.query import Query, param
from durak_service.db.tables import Id, events, games, players
from durak_service.games.model import Game, Update
from durak_service.games.snapshot import load_events, load_game

_named = players.alias("named")
_NAMES = (
    select(func.json_object_agg(_named.c.id, _named.c.name))
    .where(_named.c.id == any_(games.c.player_ids))
    .scalar_subquery()
)
GAME_COLUMNS = (
    *games.c["id", "version", "format", "snapshot", "status", "public", "app_id", "ref"],
    *games.c["created_at", "updated_at", "turn_since", "job", "due_at"],
    _NAMES.label("names"),
)

_IDS = bindparam("ids", type_=ARRAY(Id))
_AFTER = bindparam("after", type_=Integer)
_NEWER = Query(
    select(*GAME_COLUMNS).where(games.c.id == param(games.c.id), games.c.version > _AFTER)
)
_MANY = Query(select(*GAME_COLUMNS).where(games.c.id == any_(_IDS)))
_VERSIONS = Query(select(games.c.id, games.c.version).where(games.c.id == any_(_IDS)))
_EVENTS = Query(
    select(events)
    .where(
        events.c.game_id == param(events.c.game_id),
        events.c.last_seq > _AFTER,
        events.c.last_seq <= param(games.c.version),
    )
    .order_by(events.c.last_seq)
)


def read_game(db: Database, game_id: str) -> Game:
    """A game that is known to exist, since games are never deleted."""
    return load_game(db.read_one(_NEWER, id=game_id, after=0))


def read_games(db: Database, ids: list[str]) -> list[Game]:
    found = {row.id: load_game(row) for row in db.read(_MANY, ids=ids)} if ids else {}
    return [found[game_id] for game_id in ids]


def read_versions(db: Database, ids: list[str]) -> dict[str, int]:
    return dict(db.read(_VERSIONS, ids=ids))


def read_events(db: Database, game: Game, after: int) -> list[Event]:
    """The events after `after`, up to the version of `game` even if it has since moved on."""
    if after >= game.version:
        return []
    rows = db.read(_EVENTS, game_id=game.id, after=after, version=game.version)
    return [event for row in rows for event in load_events(row) if event["seq"] > after]


def read_update(db: Database, game_id: str, after: int) -> Update | None:
    """What has happened since the version `after`, if anything."""
    if row := db.read_one(_NEWER, id=game_id, after=after):
        game = load_game(row)
        return Update(game, read_events(db, game, after))
    return None
