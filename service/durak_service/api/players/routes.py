"""Players, their tokens and their stats."""

from functools import partial

from flask import Response

from durak_engine.messages import say
from durak_engine.rules import VARIANTS
from durak_service.api.games.examples import GAME, MASHA, TIME
from durak_service.api.players import schemas
from durak_service.api.players.profile import Data, patched, present_me, present_person
from durak_service.games.visit import Visit
from durak_service.http.auth import Access
from durak_service.http.blueprint import Blueprint
from durak_service.http.context import client_address, services, speak_as
from durak_service.http.replies import no_content, reply
from durak_service.ids import is_id
from durak_service.lobby.departing import begin_closing_games_of
from durak_service.players import store
from durak_service.problems import Problem
from durak_service.stats.counters import read_stats

blp = Blueprint("players", __name__, description="A player needs no account: a token is all.")

PERSON = {"id": MASHA.id, "name": MASHA.name, "language": None, "created_at": TIME}
TOKEN = {"token": f"player_{MASHA.id}_{'0123456789abcdef' * 3}"}
_ME = {**PERSON, "defaults": {"rules": GAME["rules"], "seats": None, "clock": None}}
_COUNTS = {"played": 3, "safe": 2, "fool": 1, "draws": 0}
_STATS = {
    "player_id": MASHA.id,
    "total": {name: count * len(VARIANTS) for name, count in _COUNTS.items()},
    "variants": {each: {**_COUNTS, "current_streak": 1, "best_streak": 1} for each in VARIANTS},
}


@blp.operation(
    "POST /v1/players",
    Access.NONE,
    body=schemas.NewPlayer,
    reply=schemas.CreatedPlayer,
    status=201,
    errors=["signup_closed", "rate_limited", "unavailable"],
    sends={"with a name": {"name": "Masha"}, "in Russian": {"name": "Маша", "language": "ru"}},
    returns={**PERSON, **TOKEN},
)
def create_player(body: Data) -> Response:
    """Create a player"""
    spoken = speak_as(language := body.get("language"))
    if not services().settings.open_signup:
        raise Problem("signup_closed")
    services().allowances.admit_player(client_address())
    profile, token = store.create_player(services().db, body.get("name"), language, spoken)
    return reply({**present_person(profile), "token": token}, 201)


@blp.operation("GET /v1/me", Access.PLAYER, reply=schemas.Me, returns=_ME)
def get_me(visit: Visit) -> Response:
    """Read my name, language and saved options"""
    return reply(present_me(store.read_profile(services().db, visit.player.id)))


@blp.operation(
    "PATCH /v1/me",
    Access.PLAYER,
    body=schemas.MePatch,
    reply=schemas.Me,
    sends={"save options": {"defaults": {"rules": {"variant": "podkidnoy"}, "clock": None}}},
    returns=_ME,
)
def update_me(visit: Visit, body: Data) -> Response:
    """Change my name, language or saved options"""
    edit = partial(patched, patch=body)
    return reply(present_me(store.edit_profile(services().db, visit.player.id, edit)))


@blp.operation("DELETE /v1/me", Access.PLAYER, status=204)
def delete_me(visit: Visit) -> Response:
    """Delete me

    Ends my token, erases my name everywhere, and resigns or leaves my open games.
    """
    _require_own_authority(visit)
    store.erase_player(services().db, visit.player.id)
    begin_closing_games_of(services().db, services().writer, visit.player.id)
    return no_content()


@blp.operation("POST /v1/me/token", Access.PLAYER, reply=schemas.Token, returns=TOKEN)
def replace_my_token(visit: Visit) -> Response:
    """Get a new token

    The old one ends when the new one is first used, so a lost reply locks nobody out. Asking
    again ends an unused one.
    """
    _require_own_authority(visit)
    return reply({"token": store.offer_token(services().db, visit.player.id)})


@blp.operation("GET /v1/me/stats", Access.PLAYER, reply=schemas.Stats, returns=_STATS)
def get_my_stats(visit: Visit) -> Response:
    """Read my stats"""
    return reply(read_stats(services().db, visit.player.id))


@blp.operation(
    "GET /v1/players/<player_id>/stats", Access.OPEN, reply=schemas.Stats, returns=_STATS
)
def get_player_stats(visit: Visit, player_id: str) -> Response:
    """Read a player's stats"""
    if not is_id(player_id):
        raise Problem("not_found", say("There is no such player"))
    return reply(read_stats(services().db, player_id))


def _require_own_authority(visit: Visit) -> None:
    if visit.player.app_id and not visit.caller.app_id:
        raise Problem("forbidden", say("Only the app that this player belongs to can do that"))
