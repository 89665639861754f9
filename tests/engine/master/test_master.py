"""Where the master uses its nets, that they are worth it, and what they ask of the machine."""

import os
import subprocess
import sys
from importlib.resources import files
from itertools import islice, product
from pathlib import Path
from random import Random

import numpy as np
import pytest

from durak_engine import Rules, legal_moves, new_game, play, view
from durak_engine.bots import BOTS, choose, hint, master
from durak_engine.bots.effort import Round
from durak_engine.bots.learnt.network import LAYERS
from durak_engine.bots.learnt.search import Search
from durak_engine.rules import VARIANTS
from tests.support.positions import after, counted, position, random_game, stocked

ENGINE = Path(__file__).parents[3] / "engine"


def test_there_are_nets_for_the_two_smaller_decks():
    assert [master.has_net(Rules(deck_size=size)) for size in (24, 36, 52)] == [True, True, False]


@pytest.mark.parametrize(
    "state",
    [
        pytest.param(new_game(Rules(deck_size=52), 2, "any")[0], id="52 cards"),
        pytest.param(new_game(Rules(), 3, "any")[0], id="three seats"),
        pytest.param(position("6C 7D KS", "8C 9D", stock="TC JH"), id="cards left out"),
    ],
)
def test_without_a_net_it_is_the_expert(state):
    seen = view(state, state.turn)
    assert not master.net_applies(seen)
    assert choose(BOTS["master"], seen) == choose(BOTS["expert"], seen)
    assert master.hint(seen) == hint(seen)


def test_the_nets_take_over_when_two_seats_are_left():
    for state, *_ in random_game(Rules(deck_size=24), 3, "any"):
        assert master.net_applies(view(state, state.turn)) == bool(state.finish_order)
    assert state.finish_order


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_policy_shares_all_its_chances_among_legal_moves(variant):
    for state, seat, *_ in islice(random_game(Rules(variant=variant), 2, "any"), 40):
        chances = Search(view(state, seat), Random(0)).chances()
        assert set(chances) <= set(legal_moves(view(state, seat)))
        assert sum(chances.values()) == pytest.approx(1, abs=1e-4)


def test_the_shipped_policy_alone_beats_smart():
    losses = 0
    for seed, seat in product(range(15), (0, 1)):
        state, _ = new_game(Rules(), 2, f"policy {seed}")
        while state.result is None:
            seen = view(state, state.turn)
            if state.turn == seat and len(legal_moves(seen)) > 1:
                chances = Search(seen, Random(0)).chances()
                action = max(chances, key=chances.get)
            else:
                action = choose(BOTS["smart"], seen)
            state, _ = play(state, state.turn, action)
        losses += state.result.durak == seat
    assert losses <= 6


def test_the_search_overrules_a_policy_that_would_give_away_a_trump():
    state = stocked("AC AH 7C 8D 9S TS", "6C 7D 8S 9C TD JS", turned_up="6H")
    seen = view(after(state, "attack-AC", "take"), 0)
    gift, done = legal_moves(seen)
    assert Search(seen, Random(0)).best({gift: 0.9, done: 0.1}, [Round(16)], trust=0.005) == done
    assert Search(seen, Random(0)).best({gift: 0.9, done: 0.1}, [Round(16)], trust=1) == gift


def test_a_search_that_empties_the_stock_solves_what_is_left():
    state = counted("7C 8D 9S TS", "8C 9D JS 7H")
    rest = tuple(card for card in state.discard if card != "6H")
    seen = view(after(state._replace(stock=("6H",), discard=rest), "attack-7C", "take"), 0)
    done = legal_moves(seen)[-1:]
    guessed, solved = (Search(seen, Random(0)).endings(done, Round(1, n)) for n in (0, 3000))
    assert guessed.max() < solved.max() == 1


def test_a_hint_from_the_nets_promises_what_the_solver_proves():
    advice = master.advise(view(counted("6C KS", "7C"), 0))
    assert (advice.action.id, advice.code) == ("attack-KS", "forced_win")


def test_the_weights_are_small_plain_arrays_that_fit_the_layers():
    path = files("durak_engine.bots.learnt") / "weights.npz"
    assert len(path.read_bytes()) < 3_000_000
    with np.load(path, allow_pickle=False) as stored:
        assert {name: stored[name].shape for name in LAYERS} == LAYERS


def test_only_the_nets_need_numpy():
    script = """
from durak_engine import Rules, new_game, view
from durak_engine.bots import hint, master, review
state, _ = new_game(Rules(), 2, "any")
assert master.has_net(state.rules) and hint(view(state, state.turn))
"""
    subprocess.run([sys.executable, "-S", "-c", script], cwd=ENGINE, check=True)


def test_it_thinks_on_one_thread():
    script = """
import psutil
from durak_engine import Rules, new_game, view
from durak_engine.bots import master
state, _ = new_game(Rules(), 2, "any")
master.hint(view(state, state.turn))
assert psutil.Process().num_threads() == 1
"""
    unset = {name: value for name, value in os.environ.items() if "THREADS" not in name}
    subprocess.run([sys.executable, "-c", script], env=unset, check=True)
