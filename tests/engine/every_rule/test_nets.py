"""The nets play only under rules that they list, and their arrays play those as the engine does."""

import pytest

from durak_engine import Rules, legal_moves, play, view
from durak_engine.actions import DONE, TAKE
from durak_engine.bots import learnt_rules
from durak_engine.bots.learnt.card_sets import cards_of
from durak_engine.bots.learnt.duels import OVER, by_seat
from durak_engine.bots.learnt.views import action_of, after_each
from durak_engine.bots.learnt_rules import KNOWN_TO_NETS, UNKNOWN_TO_NETS
from durak_engine.bots.master import has_net, net_applies
from durak_engine.table import unbeaten
from tests.engine.every_rule.games import EVERY_RULE, Rule, mixed_endings
from tests.engine.every_rule.in_step import (
    assert_in_step,
    assert_in_step_where_rules_meet,
    expect,
    for_every_rule,
    view_under,
)
from tests.engine.master.duels import contents, true_game

MEND = (
    "The master's search does not play by this rule. Move the rule to UNKNOWN_TO_NETS in "
    "bots/learnt_rules.py, or teach it to bots/learnt/duels.py and train the nets again."
)
UNAFFECTED_BY = {
    "deck_size": "they are given the cards",
    "swap_six": "the master swaps before it searches, and imagines nobody else swapping",
    "auto_done": "they never ask a seat that can only stop",
    "free_throw_in": "imagined players wait for their turn",
    "neighbours_only": "two seats are neighbours",
    "teams": "the last two seats are opponents",
}
KNOWN, UNKNOWN = (
    [Rule(name, value) for name, values in table.items() for value in values]
    for table in (KNOWN_TO_NETS, UNKNOWN_TO_NETS)
)


@for_every_rule
def test_somebody_has_decided_whether_the_nets_know_the_rule(rule):
    assert (rule in KNOWN) != (rule in UNKNOWN), (
        f'Add "{rule.name}": ({rule.value!r},) to one table of bots/learnt_rules.py. With '
        "UNKNOWN_TO_NETS the master plays this rule as the expert does. KNOWN_TO_NETS is for a "
        "rule that bots/learnt/duels.py plays, or that cannot matter to two seats."
    )
    assert has_net(Rules(**{rule.name: rule.value})) == (rule in KNOWN)


def test_the_tables_list_only_declared_rules():
    assert {*KNOWN, *UNKNOWN} <= {*EVERY_RULE}


def test_an_unlisted_rule_turns_the_nets_off_while_it_is_on(monkeypatch):
    monkeypatch.setattr(learnt_rules, "KNOWN_TO_NETS", {})
    assert has_net(Rules())
    assert not has_net(Rules(no_draw=True))


def follow(game, rules):
    """All of a duel's fields are compared after each step, so this is one game from end to end."""
    for before, seat, action, state in game.steps:
        seen = view(before, seat)
        if action.type == "swap_six" or not (seen.to_act and net_applies(seen)):
            continue
        duel = true_game(before, seat, rules)
        expect_same_moves(duel, before)
        duel = after_each(view_under(rules, before, seat), duel, [action])
        state, what = at_next_choice(state), f"after {action.id}"
        if state.result is None:
            ours, theirs = contents(duel), contents(true_game(state, seat, rules))
            for name in ours:
                expect(f"`{name}` {what}", before, bots=ours[name], engine=theirs[name])
        elif state.result.reason != "stalemate":
            expect(f"whether it is over {what}", before, bots=duel.phase[0] == OVER, engine=True)
            (ending,) = by_seat(duel.endings(), duel.attacking_seat).tolist()
            real = [state.result.outcomes[seat] == each for each in ("fool", "safe", "draw")]
            expect(f"a loss, a win or a draw {what}", before, bots=ending, engine=real)


def choices(state):
    """The engine's plays, but for defences when some attack cannot be beaten."""
    seen = view(state, state.turn)
    moves = [move for move in legal_moves(seen) if move.cards and move.type != "swap_six"]
    if {move.against for move in moves} >= set(unbeaten(seen.table)):
        return moves
    return [move for move in moves if not move.against]


def at_next_choice(state):
    while state.result is None and not choices(state):
        state, _ = play(state, state.turn, TAKE if state.phase == "defend" else DONE)
    return state


def expect_same_moves(duel, state):
    seen, moves = view(state, state.turn), duel.moves()
    listed = {action_of(seen, *move) for move in zip(moves.card, moves.passes, strict=True)}
    target = next(iter(cards_of(duel.target[0], seen.trump_suit)), None)
    legal = {m for m in choices(state) if len(m.cards) == 1 and m.against in (None, target)}
    legal |= {move for move in legal_moves(seen) if not move.cards}
    bots, engine = (sorted(move.id for move in each) for each in (listed, legal))
    expect("the moves", state, bots=bots, engine=engine)


@pytest.mark.parametrize("rule", [rule for rule in EVERY_RULE if rule in KNOWN], ids=str)
def test_the_arrays_keep_in_step_with_the_engine(rule):
    assert_in_step(rule, follow, MEND, UNAFFECTED_BY, fewest_games=6)


def test_so_they_do_where_rules_meet():
    assert_in_step_where_rules_meet(follow, MEND, also=mixed_endings())
