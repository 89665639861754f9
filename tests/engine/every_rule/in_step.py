"""Holds one of the bots' own copies of the rules in step with the engine.

A copy is checked by a function `follow(game, rules)`. It plays the game beside the engine while the
copy is told of `rules`, and raises `Diverged` where the two part.
"""

import pytest

from durak_engine import view
from tests.engine.every_rule.games import EVERY_RULE, MOST_GAMES, games_under, mixed_games

_TELLING_GAMES = 2

for_every_rule = pytest.mark.parametrize("rule", EVERY_RULE, ids=str)


class Diverged(Exception):
    pass


def expect(what, state, *, bots, engine):
    __tracebackhide__ = True
    if bots != engine:
        raise Diverged(f"{what}: the bots have {bots}, the engine has {engine}\n{_sketch(state)}")


def view_under(rules, state, seat):
    return view(state, seat)._replace(rules=rules)


def assert_in_step(rule, follow, mend, unaffected_by=None, fewest_games=8):
    """Follow games until the rule has shown in some, so that agreeing means something.

    It has shown when the copy, if not told of it, diverges. For a copy that reads the rule's effect
    from the view, or is `unaffected_by` the rule, it need only have changed the engine's game.
    """
    __tracebackhide__ = True
    must_be_told = unaffected_by is not None and rule.name not in unaffected_by
    telling = 0
    for number, game in enumerate(games_under(rule), 1):
        if number > fewest_games and game.first_difference(rule) is None:
            continue
        _assert_follows(game, follow, mend)
        if telling < _TELLING_GAMES:
            if must_be_told:
                telling += _diverges(follow, game, rule.left_out_of(game.rules))
            else:
                telling += game.first_difference(rule) is not None
        if telling == _TELLING_GAMES and number >= fewest_games:
            return
    pytest.fail(_why_it_never_showed(rule, telling), pytrace=False)


def assert_in_step_where_rules_meet(follow, mend, also=()):
    __tracebackhide__ = True
    for game in (*mixed_games(), *also):
        _assert_follows(game, follow, mend)


def _assert_follows(game, follow, mend):
    __tracebackhide__ = True
    try:
        follow(game, game.rules)
    except Exception as error:
        # A copy that has lost its way may also crash, or make a move that the engine refuses.
        said = error if isinstance(error, Diverged) else repr(error)
        raise AssertionError(f"{mend}\nIn the game ({game}), {said}") from error


def _why_it_never_showed(rule, telling):
    changed = sum(game.first_difference(rule) is not None for game in games_under(rule))
    if changed < _TELLING_GAMES:
        return (
            f"{rule} changed {changed} of the engine's {MOST_GAMES} games. Write its logic, or "
            "have every_rule/games.py deal a game in which it matters."
        )
    return (
        f"{rule} changed {changed} of the engine's games, but this copy of the rules needed to be "
        f"told of it in {telling}, so nothing shows that it plays the rule rightly. If "
        "test_smart.py fails too, mend that first. If the copy has nothing to learn, because the "
        "rule cannot matter to it or comes to it through turns.py, say why in UNAFFECTED_BY in "
        "this test's file. Otherwise teach it the rule, and have every_rule/games.py deal a game "
        "in which that shows."
    )


def _diverges(follow, game, rules):
    try:
        follow(game, rules)
    except Diverged:
        return True
    return False


def _sketch(state):
    hands = " | ".join(" ".join(hand) or "-" for hand in state.hands)
    table = " ".join("/".join(filter(None, pair)) for pair in state.table) or "-"
    return (
        f"Bout {state.bout}, {state.phase}, seat {state.turn} to move. Trumps {state.trump_suit}, "
        f"stock {len(state.stock)}, table {table}, hands {hands}"
    )
