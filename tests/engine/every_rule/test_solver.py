"""What the solver proves of a move is what it proves of the engine's moves one step later.

That holds down to the engine's own result, so a rule that the solver lacks breaks the chain.
"""

from durak_engine import legal_moves, play, view
from durak_engine.bots.endings import open_ending
from durak_engine.bots.masks import mask_of
from durak_engine.bots.master import net_applies
from durak_engine.bots.position import bout_after
from durak_engine.bots.solver import Solver
from tests.engine.every_rule.games import mixed_endings
from tests.engine.every_rule.in_step import (
    assert_in_step,
    assert_in_step_where_rules_meet,
    expect,
    for_every_rule,
    view_under,
)

MEND = (
    "The solver does not play by this rule, so hints would promise wins that are not there. Teach "
    "the rule to bots/solver.py. Or keep the solver out: return None from `open_ending` in "
    "bots/endings.py, list the rule in UNKNOWN_TO_NETS, and say so in this file's UNAFFECTED_BY."
)
UNAFFECTED_BY = {
    "deck_size": "it is given the cards",
    "swap_six": "there is no stock",
    "auto_done": "it skips only those who would say done",
    "free_throw_in": "it takes turns, and a hint promises nothing that a race could spoil",
    "neighbours_only": "two seats are neighbours",
    "first_five": "it is not asked until cards have been discarded",
    "teams": "the last two seats are opponents",
}
MOST_CARDS = 9
OUTCOMES = ["fool", "draw", "safe"]


def follow(game, rules):
    solver = Solver(rules, steps=10**7)

    def proven(state, move):
        hands = [mask_of(hand, state.trump_suit) for hand in state.hands]
        hands[state.turn] ^= mask_of(move.cards, state.trump_suit)
        bout = bout_after(view_under(rules, state, state.turn), move)
        return sum(solver.forces(state.turn, hands, bout, or_draw=each) for each in (False, True))

    def best_for(seat, state):
        if state.result:
            return OUTCOMES.index(state.result.outcomes[seat])
        best = max(proven(state, move) for move in legal_moves(view(state, state.turn)))
        return best if state.turn == seat else 2 - best

    for state, *_ in game.steps:
        if is_solved(state):
            for move in legal_moves(view(state, state.turn)):
                following, _ = play(state, state.turn, move)
                bots, engine = proven(state, move), best_for(state.turn, following)
                expect(f"the end of {move.id}", state, bots=OUTCOMES[bots], engine=OUTCOMES[engine])


def is_solved(state):
    """The master's search also solves the endings that it reaches, without `open_ending`."""
    seen = view(state, state.turn)
    if state.stock or sum(seen.card_counts) + 2 * len(state.table) > MOST_CARDS:
        return False
    return bool(open_ending(seen) or (net_applies(seen) and state.discard))


@for_every_rule
def test_the_solver_keeps_in_step_with_the_engine(rule):
    assert_in_step(rule, follow, MEND, UNAFFECTED_BY, fewest_games=16)


def test_so_it_does_where_rules_meet():
    assert_in_step_where_rules_meet(follow, MEND, also=mixed_endings())
