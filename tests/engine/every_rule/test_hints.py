"""The reason that a hint or a review would give for any legal move is true."""

import re

from durak_engine import label, legal_moves, waiting_for
from durak_engine.bots.expert import Decision
from durak_engine.bots.hints import explain
from tests.engine.every_rule.claims import CLAIMS, Move
from tests.engine.every_rule.games import Rule, games_under
from tests.engine.every_rule.in_step import (
    assert_in_step,
    assert_in_step_where_rules_meet,
    expect,
    for_every_rule,
    view_under,
)

MEND = "A hint would say something untrue under this rule. Mend its reason in bots/hints.py."
PATTERNS = [re.compile(claim) for claim in CLAIMS]


def follow(game, rules):
    """Returns each claim that was made, with its code."""
    made = set()
    for state, *_ in game.steps:
        for seat in waiting_for(state):
            seen = view_under(rules, state, seat)
            legal = legal_moves(seen)
            for action in legal:
                advice = explain(seen, Decision(action))
                reason = advice.reason.removeprefix(f"{label(seen, action)}: ").removesuffix(".")
                found = next(filter(None, (each.fullmatch(reason) for each in PATTERNS)))
                holds = CLAIMS[found.re.pattern](Move(state, seat, action, legal), *found.groups())
                expect(f'"{advice.reason}"', state, bots=True, engine=bool(holds))
                made.add((found.re.pattern, advice.code))
    return made


@for_every_rule
def test_the_reason_for_any_move_is_true(rule):
    assert_in_step(rule, follow, MEND, fewest_games=4)


def test_so_it_is_where_rules_meet():
    assert_in_step_where_rules_meet(follow, MEND)


def test_every_claim_gets_made_and_has_a_code_of_its_own():
    made = set()
    for game in games_under(Rule("swap_six", True)):
        made |= follow(game, game.rules)
        if len(made) >= len(CLAIMS):
            break
    claims, codes = zip(*made, strict=True)
    assert sorted(claims) == sorted(CLAIMS)
    assert len(set(codes)) == len(codes)
