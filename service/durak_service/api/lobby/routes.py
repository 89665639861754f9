"""Creating, finding, joining and leaving games."""

from functools import partial

from flask import Response

from durak_engine import Rules
from durak_service.api.games import examples, inputs, shapes
from durak_service.api.games.answers import allowance_of, opening_locks, write
from durak_service.api.games.inputs import Data
from durak_service.games.change import Change
from durak_service.games.present import game_for
from durak_service.games.visit import Visit
from durak_service.http.auth import Access
from durak_service.http.blueprint import Blueprint
from durak_service.http.context import services, viewer_of
from durak_service.http.paging import page_wanted, present_page
from durak_service.http.replies import reply
from durak_service.lobby import creating, lists, matching, seating
from durak_service.lobby.defaults import load_defaults
from durak_service.players.store import read_profile

blp = Blueprint("games", __name__, description="Create, find, join and leave games.")


@blp.operation(
    "POST /v1/games",
    Access.PLAYER,
    retryable=True,
    body=inputs.NewGame,
    reply=shapes.Update,
    status=201,
    headers=["Location"],
    errors=["rate_limited"],
    sends={
        "against a bot": {},
        "with a friend": {
            "rules": {"variant": "perevodnoy", "swap_six": True},
            "seats": [{"type": "me"}, {"type": "open"}, {"type": "bot", "level": "expert"}],
            "clock": {"seconds_per_move": 30},
        },
        "from a position": {"deal": {"hands": [["7S"], ["9S", "6H"]], "stock": ["8C", "AH"]}},
    },
    returns=examples.STARTED,
)
def create_game(visit: Visit, body: Data) -> Response:
    """Create a game

    `{}` is Podkidnoy with 36 cards against one `smart` bot, untimed. The game is dealt when every
    seat is filled.
    """
    db = services().db

    def create(visit: Visit) -> list[Change]:
        saved = read_profile(db, visit.player.id).defaults if body.get("use_defaults") else None
        return creating.create(
            db, visit, inputs.game_wish(body, load_defaults(saved)), allowance_of(visit)
        )

    return write(visit, create, status=201, locks=opening_locks(visit))


@blp.operation(
    "GET /v1/games",
    Access.OPEN,
    query=inputs.LobbyQuery,
    reply=shapes.GameList,
    returns=examples.LOBBY,
)
def list_public_games(visit: Visit, query: Data) -> Response:
    """List the lobby: public games"""
    status, variant = query.get("status", "waiting"), query.get("variant")
    page = lists.public_games(services().db, status, variant, page_wanted(query, visit.caller))
    return reply(present_page(page, partial(game_for, viewer=viewer_of(visit.caller))))


@blp.operation(
    "GET /v1/me/games",
    Access.PLAYER,
    query=inputs.StatusQuery,
    reply=shapes.GameList,
    returns=examples.MY_GAMES,
)
def list_my_games(visit: Visit, query: Data) -> Response:
    """List the games that I sit in"""
    me = visit.player
    page = lists.games_of_player(
        services().db, me.id, query.get("status"), page_wanted(query, visit.caller)
    )
    return reply(present_page(page, partial(game_for, viewer=viewer_of(visit.caller))))


@blp.operation(
    "POST /v1/games/quick-join",
    Access.PLAYER,
    retryable=True,
    body=inputs.QuickJoin,
    reply=shapes.Update,
    errors=["rate_limited"],
    sends={"any game": {}, "three seats": {"rules": {"variant": "perevodnoy"}, "seat_count": 3}},
    returns=examples.WAITING,
)
def quick_join(visit: Visit, body: Data) -> Response:
    """Sit down with whoever wants the same game

    Takes a seat in the oldest public game that waits with exactly these settings and has changed
    in the last five minutes, or else opens one. The clock is 60 s unless given; null is untimed.
    """
    wish = inputs.quick_wish(body)
    creating.check_seat_count(wish.options.rules, len(wish.seats), "/seat_count")
    step = partial(
        matching.quick_join,
        services().db,
        wish=wish,
        admit=allowance_of(visit),
        settings=services().settings,
    )
    return write(visit, step, locks=[*opening_locks(visit), matching.settings_key(wish)])


@blp.operation(
    "POST /v1/games/<game_id>/join",
    Access.PLAYER,
    retryable=True,
    reply=shapes.Update,
    errors=["game_full", "game_over"],
    returns=examples.STARTED,
)
def join_game(visit: Visit) -> Response:
    """Take my reserved seat, or else the first open one

    Harmless if I sit already.
    """
    return write(visit, lambda visit: seating.join(visit, visit.game, services().settings))


@blp.operation(
    "POST /v1/games/<game_id>/start",
    Access.PLAYER,
    retryable=True,
    body=inputs.Start,
    reply=shapes.Update,
    errors=["too_few_players", "game_started", "game_over"],
    sends={"fill with bots": {"fill": "smart"}, "drop empty seats": {}},
    returns=examples.STARTED,
)
def start_game(visit: Visit, body: Data) -> Response:
    """Start my game now

    Empty seats get the bot that `fill` names. Without it they are dropped, and the rest are
    numbered anew.
    """
    return write(visit, partial(seating.start, fill=body.get("fill")))


@blp.operation(
    "POST /v1/games/<game_id>/leave",
    Access.PLAYER,
    retryable=True,
    reply=shapes.Update,
    errors=["not_seated", "game_started", "game_over"],
    returns=examples.CANCELLED,
)
def leave_game(visit: Visit) -> Response:
    """Leave a game, or decline an invitation

    Before the start it frees my seat, but the creator leaving or a guest declining cancels the
    game. In play it cancels a game in which I am the only person.
    """
    return write(visit, partial(seating.leave, services().db, player_id=visit.player.id))


@blp.operation(
    "POST /v1/games/<game_id>/rematch",
    Access.PLAYER,
    retryable=True,
    body=inputs.Rematch,
    reply=shapes.Update,
    errors=["not_seated", "game_not_finished", "game_full", "game_over", "rate_limited"],
    sends={"the same rules": {}, "other rules": {"rules": {"variant": "classic"}}},
    returns=examples.STARTED,
)
def rematch(visit: Visit, body: Data) -> Response:
    """Open or join the one next game

    It has the same seats and clock. Bots and I sit at once, and the others are invited.
    """
    rules = Rules(**body["rules"]) if "rules" in body else None
    step = partial(
        matching.rematch,
        services().db,
        rules=rules,
        admit=allowance_of(visit),
        settings=services().settings,
    )
    return write(visit, step, locks=opening_locks(visit))
