"""Moves in a running game, by people and the bots that answer at once."""

from durak_engine import Action, Refused, State, play, resign, view
from durak_engine.bots import BOTS, choose
from durak_engine.messages import say
from durak_service.games import present
from durak_service.games.call import Call
from durak_service.games.change import Change
from durak_service.games.model import THINKING_LEVELS, Game
from durak_service.pacing import give_way
from durak_service.problems import Problem

_BOT_MOVES_PER_SLICE = 25


def act(
    call: Call,
    viewer: present.Viewer,
    action: Action,
    expected_version: int | None,
    expected_bout: int | None,
) -> list[Change]:
    game = call.game
    seat = game.require_seat(call.player.id)
    change = Change(game, call.now)
    try:
        _require_as_expected(game, expected_version, expected_bout)
        move(change, seat, action)
    except Problem as problem:
        moves = present.choices_of(game, viewer)["legal_moves"]
        problem.extra.update(version=game.version, legal_moves=moves)
        raise
    # A frontend may say `done` by itself, with nobody there.
    if game.seats[seat].timeouts and change.events[0]["type"] != "done":
        game.seats[seat] = game.seats[seat]._replace(timeouts=0)
    if seat in game.silent:
        game.silent = tuple(other for other in game.silent if other != seat)
        game.no_shows = tuple(other for other in game.no_shows if other != seat)
    return [change]


def give_up(call: Call, player_id: str) -> list[Change]:
    seat = call.game.require_seat(player_id)
    change = Change(call.game, call.now)
    try:
        change.advance(*resign(call.game.require_playing(), seat))
    except Refused as refusal:
        raise _problem(refusal) from None
    return [change]


def move(change: Change, seat: int, action: Action) -> None:
    """Play one action and the answers of the bots that need no time to think."""
    try:
        change.advance(*play(change.game.require_playing(), seat, action))
    except Refused as refusal:
        raise _problem(refusal) from None
    let_bots_play(change)


def let_bots_play(change: Change) -> None:
    game, played = change.game, 0
    while (seat := game.seat_to_act) and (level := seat.level):
        state = game.require_playing()
        if (played := played + 1) % _BOT_MOVES_PER_SLICE == 0:
            give_way(game.creator_id)
        if level in THINKING_LEVELS:
            if _a_person_is_in(change, state):
                return
            level = "smart"
        action = choose(BOTS[level], view(state, state.turn), game.bot_secret)
        change.advance(*play(state, state.turn, action))


def _require_as_expected(game: Game, version: int | None, bout: int | None) -> None:
    if version not in (None, game.version):
        detail = say(
            "The game is at version {version}, not {expected}",
            version=game.version,
            expected=version,
        )
        raise Problem("stale_version", detail)
    if bout is None or game.state is None or bout == game.state.bout:
        return
    if bout < game.state.bout:
        raise Problem("stale_version", say("Too late: that bout has ended"))
    raise Problem("stale_version", say("The game is only in bout {bout}", bout=game.state.bout))


def _a_person_is_in(change: Change, state: State) -> bool:
    """One who has gone out still wins or loses with their partners."""
    if change.game.has_partners:
        return True
    seats = zip(change.game.seats, state.hands, strict=True)
    return bool(state.stock) or any(seat.player_id and hand for seat, hand in seats)


def _problem(refusal: Refused) -> Problem:
    problem = Problem(refusal.code, refusal.message)
    if refusal.rule:
        problem.extra["rule"] = refusal.rule
    return problem
