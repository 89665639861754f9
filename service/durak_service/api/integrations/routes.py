"""The routes that take an app's key."""

from functools import partial

from flask import Response

from durak_engine.messages import say
from durak_service.api.games.examples import GAME, TIME, WATCHED
from durak_service.api.integrations import schemas
from durak_service.api.players.profile import present_person
from durak_service.api.players.routes import PERSON, TOKEN
from durak_service.api.players.schemas import Token
from durak_service.games.visit import Visit
from durak_service.http.auth import Access
from durak_service.http.blueprint import Blueprint
from durak_service.http.context import services, viewer_of
from durak_service.http.paging import PageQuery, page_wanted, present_page
from durak_service.http.replies import reply
from durak_service.integrations import members, outbox, present
from durak_service.integrations.present import Data
from durak_service.lobby.lists import games_of_app
from durak_service.players.credentials import EXTERNAL_ID
from durak_service.problems import invalid

blp = Blueprint("apps", __name__, description="For platforms that bring their own users.")

_APP_GAME = {
    **{name: WATCHED[name] for name in GAME},
    "ref": "chat-42",
    "players": [{"seat": 0, "external_id": "user-7"}],
}
_DELIVERY = {
    "id": "d3kq6wz2xh5tb7mc4nfy2rpa",
    "webhook_id": present.webhook_id(GAME["id"], 1, 8),
    "game_id": GAME["id"],
    "first_seq": 1,
    "last_seq": 8,
    "attempt": 1,
    "outcome": "delivered",
    "status_code": 204,
    "error": None,
    "next_try_at": None,
    "created_at": TIME,
}


@blp.operation(
    "PUT /v1/app/players/<text:external_id>",
    Access.APP,
    body=schemas.AppPlayerInput,
    reply=schemas.AppPlayer,
    sends={"with a name": {"name": "Masha"}},
    returns={**PERSON, "external_id": "user-7"},
)
def put_app_player(visit: Visit, external_id: str, body: Data) -> Response:
    """Create one of the app's players, or change their name or language"""
    # A trailing slash is ignored on every route.
    external_id = _checked(external_id.removesuffix("/"))
    member = members.put_member(services().db, visit.app_id, external_id, **body)
    return reply({**present_person(member), "external_id": external_id})


@blp.operation(
    "POST /v1/app/players/<text:external_id>/token", Access.APP, reply=Token, returns=TOKEN
)
def create_app_player_token(visit: Visit, external_id: str) -> Response:
    """Get a token to hand to that player's browser

    It ends the last one. It cannot replace itself or delete the player, and it ends with the app.
    """
    token = members.issue_member_token(services().db, visit.app_id, _checked(external_id))
    return reply({"token": token})


@blp.operation(
    "GET /v1/app/games",
    Access.APP,
    query=schemas.AppGamesQuery,
    reply=schemas.AppGameList,
    parameters=["DurakPlayer"],
    returns={"items": [_APP_GAME], "next_cursor": None},
)
def list_app_games(visit: Visit, query: Data) -> Response:
    """List the games that the app created"""
    db, app_id = services().db, visit.app_id
    page = games_of_app(
        db, app_id, query.get("ref"), query.get("status"), page_wanted(query, visit.caller)
    )
    own = members.members_in(db, app_id, page.items)
    show = partial(present.app_game, viewer=viewer_of(visit.caller), members=own)
    return reply(present_page(page, show))


@blp.operation(
    "GET /v1/app/deliveries",
    Access.APP,
    query=PageQuery,
    reply=schemas.DeliveryList,
    returns={"items": [_DELIVERY], "next_cursor": None},
)
def list_deliveries(visit: Visit, query: Data) -> Response:
    """List recent tries to deliver the app's webhook"""
    page = outbox.recent_deliveries(services().db, visit.app_id, page_wanted(query, visit.caller))
    return reply(present_page(page, present.delivery))


def _checked(external_id: str) -> str:
    longest = services().settings.max_external_id_length
    if len(external_id) > longest or not EXTERNAL_ID.fullmatch(external_id):
        detail = say(
            "Must be 1 to {most} visible ASCII characters, with no / and not only dots",
            most=longest,
        )
        raise invalid("/external_id", detail)
    return external_id
