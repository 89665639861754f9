from random import Random

import pytest
from hypothesis import given, settings

from durak_engine import legal_moves, view
from durak_engine.bots import BOTS, choose, hint
from tests.support.positions import any_table, random_game, reshuffled


@pytest.mark.parametrize("level", BOTS)
@settings(max_examples=20)
@given(any_table())
def test_a_bot_plays_legally_and_blind_to_unseen_cards(level, table):
    rng = Random(0)
    for state, *_ in random_game(*table):
        seen = view(state, state.turn)
        twin = view(reshuffled(state, state.turn, rng), state.turn)
        move = choose(BOTS[level], seen, "secret")
        assert move in legal_moves(seen)
        assert move == choose(BOTS[level], twin, "secret")
        assert hint(seen) == hint(twin)
