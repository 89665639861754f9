"""Which apps are owed news of which games, and the log of tries to deliver it."""

from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import (
    ARRAY,
    CTE,
    Interval,
    and_,
    any_,
    bindparam,
    case,
    exists,
    func,
    null,
    or_,
    select,
    update,
)
from sqlalchemy.dialects.postgresql import Insert, insert

from durak_service.db.paging import Page, PageRequest, newest
from durak_service.db.pool import Database
from durak_service.db.query import Query, Row, param
from durak_service.db.tables.apps import apps, deliveries
from durak_service.db.tables.apps import webhook_cursors as cursors
from durak_service.db.tables.columns import Id
from durak_service.db.tables.games import games
from durak_service.games.change import Change
from durak_service.games.effects import Effect, Values
from durak_service.ids import new_id
from durak_service.jobs.job import Job
from durak_service.jobs.leases import Queue
from durak_service.jobs.tidying import forgetting

PARK_AFTER = timedelta(days=3)
# By each delivery that is taken. Those wake more in their turn, so no statement is long.
_WOKEN_AT_ONCE = 100

_OF_APP = cursors.c.app_id == param(cursors.c.app_id)
_IS_DUE = cursors.c.due_at <= func.now()
_DELAY = bindparam("delay", type_=Interval)
_LATER = func.now() + _DELAY
_LISTENING = and_(apps.c.webhook_on, (apps.c.webhook_paused_until > func.now()).is_not(True))
_IS_BEHIND = cursors.c.latest_seq > cursors.c.delivered_seq
_AFRESH = {"due_at": func.now(), "attempts": 0, "failing_since": null()}

STILL_MINE = and_(
    _OF_APP,
    cursors.c.game_id == param(cursors.c.game_id),
    cursors.c.due_at == param(cursors.c.due_at),
)
"""A claim's lease has not passed to another worker."""

IS_OWED = (
    exists()
    .where(cursors.c.game_id == games.c.id, _IS_BEHIND)
    .where(apps.c.id == cursors.c.app_id, apps.c.revoked_at.is_(None))
    .correlate(games)
)
"""Of a row of `games`: some app has yet to get its news, even if that is parked or switched off."""

_APPS_OWED = Query(
    select(apps.c.id).where(_LISTENING, exists().where(cursors.c.app_id == apps.c.id, _IS_DUE))
)
DUE_TIMES = select(cursors.c.due_at).where(cursors.c.app_id == apps.c.id, _LISTENING)
_its_owner = select(games.c.owner_id).where(games.c.id == cursors.c.game_id).scalar_subquery()
_QUEUE = Queue(cursors.c.game_id, _its_owner, _DELAY, among=_OF_APP)
_BACKLOG = Query(_QUEUE.due_by_owner())
_CLAIM_OLDEST, _CLAIM_THESE = (
    Query(
        leasing.where(_OF_APP, apps.c.id == cursors.c.app_id, _LISTENING).returning(
            *cursors.c["app_id", "game_id", "delivered_seq", "attempts", "due_at", "pin"],
            *apps.c["webhook_url", "webhook_secret"],
            case((apps.c.old_secret_until > func.now(), apps.c.old_webhook_secret)).label(
                "old_secret"
            ),
        )
    )
    for leasing in (_QUEUE.claiming_oldest(), _QUEUE.claiming_keys())
)


def _settle(outcome: str, *also: CTE, **values: object) -> Query:
    """End a lease, unless it ran out and another worker holds the next, and log the try."""
    settled = (
        update(cursors).where(STILL_MINE).values(values).returning(cursors.c.due_at).cte("settled")
    )
    logged = set(deliveries.c.keys()) - {"outcome", "next_try_at", "created_at"}
    next_try = select(settled.c.due_at).scalar_subquery() if outcome == "failed" else null()
    return Query(
        insert(deliveries)
        .values({name: param(deliveries.c[name]) for name in logged})
        .values(outcome=outcome, next_try_at=next_try)
        .add_cte(settled, *also)
    )


_parked = (
    select(cursors.c.game_id)
    .where(_OF_APP, cursors.c.due_at.is_(None), _IS_BEHIND)
    .limit(_WOKEN_AT_ONCE)
    .with_for_update(key_share=True, skip_locked=True)
    .correlate(None)
)
_wake_parked = (
    update(cursors)
    .where(_OF_APP, cursors.c.game_id == any_(func.array(_parked.scalar_subquery())))
    .values(_AFRESH)
)
_SENT = param(deliveries.c.last_seq)
# A delivery that was cut promised the rest, even if the app's player has left since.
_latest = func.greatest(cursors.c.latest_seq, param(cursors.c.latest_seq, "version"))
_failing_since = func.coalesce(cursors.c.failing_since, func.now())
_still_trying = _failing_since > func.now() - PARK_AFTER
_SETTLE = {
    "delivered": _settle(
        "delivered",
        _wake_parked.cte("woken"),
        pin=null(),
        delivered_seq=_SENT,
        latest_seq=_latest,
        due_at=case((_latest > _SENT, func.now())),
        attempts=0,
        failing_since=null(),
    ),
    "failed": _settle(
        "failed",
        due_at=case((_still_trying, _LATER)),
        # Parking wipes the slate, so that the game's next change has three days of its own.
        failing_since=case((_still_trying, _failing_since)),
        attempts=case((_still_trying, cursors.c.attempts), else_=0),
    ),
    "gone": _settle("gone", due_at=func.now(), attempts=0),
}
_SWITCH_OFF = Query(
    update(apps)
    .where(apps.c.id == param(apps.c.id, "app_id"), apps.c.webhook_url == param(apps.c.webhook_url))
    .values(webhook_on=False)
)
_PAUSE = Query(
    update(apps).where(apps.c.id == param(apps.c.id)).values(webhook_paused_until=_LATER)
)
_RESUME = Query(update(cursors).where(_OF_APP, _IS_BEHIND).values(_AFRESH))

_page = newest(
    deliveries.c.created_at, deliveries.c.id, [deliveries.c.app_id == param(deliveries.c.app_id)]
).subquery()
_RECENT = Query(
    select(deliveries)
    .join(_page, _page.c.id == deliveries.c.id)
    .order_by(_page.c.created_at.desc(), _page.c.id.desc())
)


class Attempt(NamedTuple):
    outcome: str
    status_code: int | None = None
    error: str | None = None
    retry_after: float | None = None
    timeout: float | None = None


class Sent(NamedTuple):
    last_seq: int
    version: int
    id_suffix: str


def _apps_concerned(change: Change) -> Values | None:
    app_ids = change.apps_touched()
    return {"app_ids": list(app_ids)} if app_ids else None


def _owe_them(written: CTE) -> list[Insert]:
    # An app that was owed a game's start is owed its end, even while its webhook is removed.
    begun = cursors.alias("begun")
    has_begun = exists().where(begun.c.game_id == written.c.id, begun.c.app_id == apps.c.id)
    owe = insert(cursors).from_select(
        ["game_id", "app_id", "latest_seq", "due_at"],
        select(written.c.id, apps.c.id, written.c.version, written.c.updated_at)
        .join(apps, apps.c.id == any_(bindparam("app_ids", type_=ARRAY(Id))))
        .where(or_(apps.c.webhook_url.is_not(None), has_begun), apps.c.revoked_at.is_(None)),
    )
    # A due time that is already set is a lease or a backoff, and must stand.
    due_at = func.coalesce(cursors.c.due_at, owe.excluded.due_at)
    news = {"latest_seq": owe.excluded.latest_seq, "due_at": due_at}
    return [owe.on_conflict_do_update(constraint=cursors.primary_key, set_=news)]


OWE_WEBHOOKS = Effect(_apps_concerned, _owe_them)


def forget_deliveries(db: Database) -> Job:
    return forgetting(db, deliveries.c.created_at, after=timedelta(days=7))


def apps_owed(db: Database) -> list[str]:
    return [row.id for row in db.read(_APPS_OWED)]


def claim_deliveries(db: Database, app_id: str, most: int, lease: timedelta) -> list[Row]:
    return db.write(_CLAIM_OLDEST, app_id=app_id, most=most, delay=lease)


def backlog_of(db: Database, app_id: str) -> list[Row]:
    """The games that are due a delivery, by their creators."""
    return db.read(_BACKLOG, app_id=app_id)


def claim_games(db: Database, app_id: str, game_ids: list[str], lease: timedelta) -> list[Row]:
    return db.write(_CLAIM_THESE, app_id=app_id, keys=game_ids, delay=lease) if game_ids else []


def settle(db: Database, claim: Row, sent: Sent, attempt: Attempt, retry: timedelta) -> None:
    if attempt.outcome == "gone":
        db.write(_SWITCH_OFF, **claim._asdict())
    db.write(
        _SETTLE[attempt.outcome],
        **claim._asdict(),
        **attempt._asdict(),
        **sent._asdict(),
        id=new_id(),
        first_seq=claim.delivered_seq + 1,
        attempt=claim.attempts,
        delay=retry,
    )


def pause_deliveries(db: Database, app_id: str, delay: timedelta) -> None:
    db.write(_PAUSE, id=app_id, delay=delay)


def resume_deliveries(db: Database, app_id: str) -> None:
    pause_deliveries(db, app_id, timedelta())
    db.write(_RESUME, app_id=app_id)


def recent_deliveries(db: Database, app_id: str, page: PageRequest) -> Page[Row]:
    return page.cut(db.read(_RECENT, app_id=app_id, **page.values()))
