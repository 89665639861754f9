"""Which move a hint gives, and to whom. `every_rule` checks its reasons."""

import re
from functools import partial
from itertools import islice, product
from random import Random

import pytest

from durak_engine import (
    Action,
    Refused,
    Rules,
    label,
    legal_moves,
    new_game,
    play,
    view,
)
from durak_engine.bots import BOTS, choose, hint, master
from durak_engine.bots.expert import Budget, decide
from durak_engine.bots.smart import by_habit, thrifty_moves
from durak_engine.rules import VARIANTS
from tests.support.positions import after, position, random_game, stocked


def test_a_promised_win_or_draw_is_delivered_against_the_expert():
    promised = set()
    for variant, seed in product(VARIANTS, "abcdef"):
        states = [state for state, *_ in random_game(Rules(variant=variant), 2, seed)]
        state = states[-8]
        seat, reason = state.turn, hint(view(state, state.turn)).reason
        if promise := re.search("you can force a (win|draw)", reason):
            while state.result is None:
                seen = view(state, state.turn)
                move = hint(seen).action if state.turn == seat else choose(BOTS["expert"], seen)
                state, _ = play(state, state.turn, move)
            assert state.result.outcomes[seat] == {"win": "safe", "draw": "draw"}[promise[1]]
            promised.add(promise[1])
    assert "win" in promised


@pytest.mark.parametrize("ask", [hint, master.hint])
def test_no_early_trump_is_spent_where_a_plain_card_beats(ask):
    state, _ = new_game(Rules(), 2, "k385")
    for _ in range(16):
        state, _ = play(state, state.turn, legal_moves(view(state, state.turn))[0])
    seen = view(state, state.turn)
    assert Action.parse("defend-AD-6S") in set(legal_moves(seen)) - set(thrifty_moves(seen))
    assert ask(seen).action in thrifty_moves(seen)


def test_a_trump_stays_a_choice_where_it_is_needed_or_the_stock_is_short():
    state = after(stocked("6C 6S", "7C AH", turned_up="7H"), "attack-6C-6S")
    seen = view(state, 1)
    assert [move.id for move in thrifty_moves(seen)] == ["defend-7C-6C", "defend-AH-6S", "take"]
    assert thrifty_moves(seen._replace(stock_count=11)) == legal_moves(seen)


def test_a_small_search_leaves_the_rule_of_thumb_only_with_good_cause():
    def departures(sober):
        steps = islice(random_game(Rules(), 2, "habit"), 40)
        views = [view(state, seat) for state, seat, *_ in steps]
        decide_on = partial(decide, rng=Random(0), budget=Budget(300, 0), sober=sober)
        return sum(decide_on(seen).action != by_habit(seen) for seen in views)

    assert 0 < departures(sober=True) < departures(sober=False) / 2


def test_a_hint_names_the_move_and_then_says_why():
    seen = view(after(position("TS 6C", "9S 7D", trump="H"), "attack-TS"), 1)
    action, reason = hint(seen)
    assert label(seen, action) == "Take"
    assert reason == "Take: you have no card that beats 10♠."


def test_a_hint_or_a_bot_out_of_turn_is_refused():
    state = position("7S", "9S", trump="H")
    ended = after(state, "attack-7S", "defend-9S")
    for seen, code in (
        (view(state, 1), "not_your_turn"),
        (view(state, None), "not_your_turn"),
        (view(ended, 0), "game_over"),
    ):
        for ask in (hint, master.hint, *(partial(choose, bot) for bot in BOTS.values())):
            with pytest.raises(Refused) as refusal:
                ask(seen)
            assert refusal.value.code == code
