"""The rules of thumb play no card that the engine forbids, and overlook none that it allows."""

from durak_engine import legal_moves, waiting_for
from durak_engine.bots.habits import TUNED
from durak_engine.bots.smart import by_habit, legal_swap
from durak_engine.table import unbeaten
from tests.engine.every_rule.habits import EAGER
from tests.engine.every_rule.in_step import (
    assert_in_step,
    assert_in_step_where_rules_meet,
    expect,
    for_every_rule,
    view_under,
)

MEND = (
    "`smart` does not play by this rule, and the expert and the hints start from its move. "
    "Teach the rule to bots/smart.py and bots/habits.py."
)


def follow(game, rules):
    for state, *_ in game.steps:
        for seat in waiting_for(state):
            seen = view_under(rules, state, seat)
            legal = legal_moves(seen)
            swap = next((move for move in legal if move.type == "swap_six"), None)
            expect("the swap", state, bots=legal_swap(seen), engine=swap)
            for move in (by_habit(seen, TUNED), by_habit(seen, EAGER)):
                expect(f"whether {move.id} is legal", state, bots=True, engine=move in legal)
            for card in seen.hand:
                expect_same_use_of(card, seen._replace(hand=(card,)), state)


def expect_same_use_of(card, seen, state):
    """With this card alone, eager habits pass if they may, or else play it if they may."""
    uses = {move.type for move in legal_moves(seen) if move.cards} - {"swap_six"}
    if "pass" in uses or len(unbeaten(seen.table)) > 1:
        uses.discard("defend")
    move = by_habit(seen, EAGER)
    expect(f"the use of {card}", state, bots={move.type} if move.cards else set(), engine=uses)


@for_every_rule
def test_smart_knows_which_cards_may_be_played(rule):
    assert_in_step(rule, follow, MEND, fewest_games=4)


def test_so_it_does_where_rules_meet():
    assert_in_step_where_rules_meet(follow, MEND)
