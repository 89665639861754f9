"""A stored game for each rule, so that any change in how the engine plays shows in a diff."""

from itertools import groupby
from pathlib import Path

from durak_engine import Rules, waiting_for
from tests.engine.every_rule.games import EVERY_RULE, Game, games_under, moves_by_seat

STORED = Path(__file__).parent / "stored"
COMMAND = ".venv/bin/python -m tests.engine.transcripts"
RULES_BY_FILE = {"defaults.txt": None, **{f"{rule}.txt": rule for rule in EVERY_RULE}}


def transcript(rule):
    """Of the first game in which the rule makes a difference. With None, of the default rules."""
    game = Game(Rules(), 2, "defaults") if rule is None else _telling_game(rule)
    difference = rule and game.first_difference(rule)
    lines = [
        f"# {game}",
        f"# Written by {COMMAND}",
        "# Each move is followed by all the legal moves, by seat. A seat with * is waited for.",
        f"Trumps {game.start.trump_suit}, stock {_cards(game.start.stock)}",
    ]
    bout = None
    for number, (state, seat, action, _) in enumerate(game.steps):
        if state.bout != bout:
            bout = state.bout
            lines += ["", f"Bout {bout}: {state.attacker} attacks {state.defender}", _hands(state)]
        if number == difference:
            lines.append(f"# Here the game first differs from one without {rule}.")
        lines.append(f"  {seat} {action.id:<16} {_choices(state)}")
    end = game.steps[-1].after
    lines += ["", "End", _hands(end)]
    if difference == len(game.steps):
        lines.append(f"# Here the game first differs from one without {rule}.")
    lines += [f"  {name}: {value}" for name, value in end.result.to_dict().items()]
    return "\n".join(lines) + "\n"


def _telling_game(rule):
    """A whole game, unless the rule shows only in chosen endings."""
    for is_ending in (False, True):
        for game in games_under(rule):
            if game.is_ending == is_ending and game.first_difference(rule) is not None:
                return game
    raise AssertionError(
        f"{rule} changed no game. Write its logic, or have every_rule/games.py deal a game in "
        "which it matters."
    )


def _hands(state):
    return f"  hands {' | '.join(map(_cards, state.hands))}; stock {len(state.stock)}"


def _cards(cards):
    return " ".join(cards) or "-"


def _choices(state):
    return "; ".join(
        f"{seat}{'*' * (seat in waiting_for(state))} {_listed(moves)}"
        for seat, moves in enumerate(moves_by_seat(state))
        if moves
    )


def _listed(moves):
    """A type is named once for each run of moves: `attack 7C 7C-7S, done`."""
    runs = groupby(moves, key=lambda move: move.type)
    return ", ".join(
        " ".join([kind, *(move.id.partition("-")[2] for move in run)]).strip() for kind, run in runs
    )
