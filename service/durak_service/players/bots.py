"""Which players' bots are online: those that have lately asked for their inbox."""

from datetime import timedelta

from sqlalchemy import and_, exists, func, select
from sqlalchemy.dialects.postgresql import insert

from durak_service.db.paging import Page, PageRequest, newest, with_rows
from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, param
from durak_service.db.tables.apps import apps
from durak_service.db.tables.players import online_bots, players
from durak_service.players.callers import IS_ACTIVE, IS_BANNED
from durak_service.players.store import PROFILE

ONLINE_FOR = timedelta(minutes=2)

_bot_id = param(online_bots.c.player_id)
_noted_lately = exists().where(
    online_bots.c.player_id == _bot_id, online_bots.c.asked_at > func.now() - timedelta(seconds=5)
)
_NOTE = Query(
    insert(online_bots)
    .from_select(["player_id", "asked_at"], select(_bot_id, func.now()).where(~_noted_lately))
    .on_conflict_do_update(constraint=online_bots.primary_key, set_={"asked_at": func.now()})
)
_my_app = param(players.c.app_id)
_kept_from_me = and_(
    players.c.app_id.is_distinct_from(_my_app),
    exists().where(apps.c.closed, apps.c.id.in_([players.c.app_id, _my_app])),
)
_is_online = and_(
    players.c.id == online_bots.c.player_id,
    online_bots.c.asked_at > func.now() - ONLINE_FOR,
    IS_ACTIVE,
    ~IS_BANNED,
    ~_kept_from_me,
)
_page = newest(players.c.created_at, players.c.id, [_is_online])
_ONLINE = Query(with_rows(_page, players.c.id, *PROFILE))


def note_online(db: Database, player_id: str) -> None:
    db.write(_NOTE, player_id=player_id)


def bots_online(db: Database, askers_app_id: str | None, page: PageRequest) -> Page[Row]:
    return page.cut(db.read(_ONLINE, app_id=askers_app_id, **page.values()))
