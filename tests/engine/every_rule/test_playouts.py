"""The expert's fast form of the game, which hints and reviews also use, plays as the engine."""

from random import Random

from durak_engine import Refused, play, view
from durak_engine.actions import attack
from durak_engine.bots.habits import TUNED, style
from durak_engine.bots.masks import cards_in, mask_of
from durak_engine.bots.playouts import Trial
from durak_engine.bots.position import bout_after
from durak_engine.bots.smart import by_habit
from tests.engine.every_rule.habits import EAGER
from tests.engine.every_rule.in_step import (
    Diverged,
    assert_in_step,
    assert_in_step_where_rules_meet,
    expect,
    for_every_rule,
    view_under,
)

MEND = (
    "The playouts of the expert, hints and reviews do not play by this rule. Move its logic into "
    "turns.py, which they share with the engine, or teach it to bots/position.py (a bout and the "
    "draw), bots/habits.py (which card is played) or bots/playouts.py (who has lost). "
    "If test_smart.py fails too, mend that first."
)
UNAFFECTED_BY = {
    "deck_size": "they are given the cards",
    "swap_six": "bots swap before they search, and imagine nobody else swapping",
    "auto_done": "it skips only those who would say done",
    "free_throw_in": "imagined players wait for their turn",
}
RISKS = {"fool": 1, "draw": 0.5, "safe": 0}


def follow(game, rules):
    play_whole_game(game, rules)
    for before, seat, action, after in game.steps:
        if action.type != "swap_six":
            play_on_from(before, seat, action, after, rules)


def play_whole_game(game, rules):
    """The fast form is set up once, and chooses the leads. The engine follows it."""
    state, rng = game.start, Random(game.seed)
    stages = [rng.choice((TUNED, EAGER)) for _ in state.hands]
    fast = fast_form(state, rules)
    fast.styles = [style(game.rules.deck_size, len(stages), each) for each in stages]
    fast.attacker = state.attacker
    while state.result is None:
        state = next_bout(fast, state, rules, stages, rng)


def play_on_from(before, seat, action, after, rules):
    """A search begins in the middle of a bout, with any move."""
    fast, stages = fast_form(before, rules), [TUNED] * len(before.hands)
    fast.hands[seat] ^= mask_of(action.cards, before.trump_suit)
    fast.finish(bout_after(view_under(rules, before, seat), action))
    state = played_out(after, before.bout, stages)
    expect_same(fast, before, state, rules)
    if state.result is None and (before.phase == "attack" or not before.stock):
        next_bout(fast, state, rules, stages)


def next_bout(fast, state, rules, stages, rng=None):
    led = fast.lead(rng)
    limit = led.room + led.table.bit_count()
    expect("the defender", state, bots=led.defender, engine=state.defender)
    expect("the attack limit", state, bots=limit, engine=state.attack_limit)
    fast.finish(led)
    lead = attack(*cards_in(led.table, state.trump_suit))
    try:
        following = played_out(play(state, state.turn, lead)[0], state.bout, stages)
    except Refused as refusal:
        raise Diverged(f"in bout {state.bout}, led by {lead.id}: {refusal}") from None
    expect_same(fast, state, following, rules)
    return following


def fast_form(state, rules):
    return Trial(view_under(rules, state, 0), Random(0)).position(*masks_of(state))


def masks_of(state):
    trump = state.trump_suit
    stock = [mask_of([card], trump) for card in reversed(state.stock)]
    return [mask_of(hand, trump) for hand in state.hands], stock


def played_out(state, bout, stages):
    while state.result is None and state.bout == bout:
        state, _ = play(state, state.turn, by_habit(view(state, state.turn), stages[state.turn]))
    return state


def expect_same(fast, before, state, rules):
    hands, stock = masks_of(state)
    if fast.hands != hands:
        shown = [tuple(cards_in(hand, state.trump_suit)) for hand in fast.hands]
        expect("the hands after this bout", before, bots=shown, engine=list(state.hands))
    expect("the stock after this bout", before, bots=fast.stock, engine=stock)
    is_over = state.result is not None and state.result.reason != "stalemate"
    expect("whether this bout ends the game", before, bots=fast.over, engine=is_over)
    if state.result is None:
        expect("the next attacker", before, bots=fast.attacker, engine=state.attacker)
    elif is_over:
        expect_same_result(fast, before, state, rules)


def expect_same_result(fast, before, state, rules):
    outcomes = state.result.outcomes
    for seat, outcome in enumerate(outcomes):
        # When all run out in one bout, playouts do not keep who was first, and call all drawn.
        if not (outcome == "safe" and "draw" in outcomes):
            risk = Trial(view_under(rules, before, seat), Random(0)).estimate(fast)
            expect(f"seat {seat}'s loss after this bout", before, bots=risk, engine=RISKS[outcome])


@for_every_rule
def test_playouts_keep_in_step_with_the_engine(rule):
    assert_in_step(rule, follow, MEND, UNAFFECTED_BY, fewest_games=6)


def test_so_they_do_where_rules_meet():
    assert_in_step_where_rules_meet(follow, MEND)
