"""The solver against brute force on the engine itself."""

from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest

from durak_engine import Deal, Rules, game_from, legal_moves, play, view
from durak_engine.actions import attack
from durak_engine.bots.expert import Budget, decide
from durak_engine.bots.learnt.proofs import Proofs
from durak_engine.bots.learnt.views import duels_from, unseen_cards
from durak_engine.bots.masks import mask_of
from durak_engine.bots.position import bout_after
from durak_engine.bots.solver import OutOfWork, Solver
from durak_engine.cards import deck
from durak_engine.rules import VARIANTS
from durak_engine.table import ranks_on
from durak_engine.turns import passable
from tests.support.positions import HOUSE_RULES, stocked

RULES = {
    "classic": Rules(variant="classic"),
    "podkidnoy": Rules(variant="podkidnoy"),
    "auto_done": Rules(variant="podkidnoy", deck_size=52, auto_done=True, swap_six=True),
    "perevodnoy": Rules(variant="perevodnoy"),
    "single_pass": Rules(variant="perevodnoy", deck_size=24, single_pass=True),
    **{f"{variant} no_draw": Rules(variant=variant, no_draw=True) for variant in VARIANTS},
    "house rules": Rules(variant="perevodnoy", **dict.fromkeys(HOUSE_RULES, True)),
}
GUESSES = [[0.8, 0.1, 0.1], [0.1, 0.8, 0.1], [0.1, 0.1, 0.8]]


def ending(rules, hands, trump="H"):
    """Two hands, with every other card seen to be discarded, and any partners safe."""
    deal = Deal(hands=hands, trump_suit=trump, first_attacker=0)
    state, _ = game_from(replace(rules, teams=False), deal)
    if rules.teams:
        state = state._replace(rules=rules, hands=(*state.hands, (), ()), finish_order=(3, 2))
    gone = tuple(card for card in deck(rules.deck_size) if card not in hands[0] + hands[1])
    return state._replace(discard=gone, set_aside=0)


def winner_of(result):
    """Which of the two seats that were left has won, alone or with a partner."""
    return None if result.drawn else result.outcomes.index("safe")


def small_ending(rules, size, rng):
    # Few ranks, so that there is much to throw in and to pass.
    cards = rng.sample([rank + suit for rank in "QKA" for suit in "CDHS"], size)
    cut = rng.randint(2, len(cards) - 2)
    return ending(rules, (tuple(cards[:cut]), tuple(cards[cut:])))


def every_move(state):
    moves = legal_moves(view(state, state.turn))
    if state.phase in ("throw_in", "taking"):
        able = [card for card in state.hands[state.turn] if card[0] in ranks_on(state.table)]
        counts = range(2, state.attack_limit - len(state.table) + 1)
        moves += [attack(*cards) for count in counts for cards in combinations(able, count)]
    return moves


def timeless(state):
    table = tuple(sorted(state.table, key=lambda pair: pair.attack))
    return state._replace(
        table=table, discard=(), shown=frozenset(), bout=0, action_count=0, idle_bouts=0
    )


def brute_force(start):
    """Where each move leads from each position, and who wins there. Play that cycles is a draw."""
    graph, waiting = {}, [timeless(start)]
    while waiting:
        if (state := waiting.pop()) not in graph:
            moves = [] if state.result else every_move(state)
            graph[state] = {move: timeless(play(state, state.turn, move)[0]) for move in moves}
            waiting += graph[state].values()

    winners = {state: winner_of(state.result) for state in graph if state.result}
    while True:
        decided = len(winners)
        for state in reversed(graph):
            if state not in winners:
                ends = {winners.get(following) for following in graph[state].values()}
                if state.turn in ends or ends == {1 - state.turn}:
                    winners[state] = state.turn if state.turn in ends else 1 - state.turn
        if len(winners) == decided:
            return graph, winners


def solved(solver, state, move):
    """Whether the move forces a win, and whether it forces at least a draw."""
    hands = [mask_of(hand, state.trump_suit) for hand in state.hands]
    hands[state.turn] ^= mask_of(move.cards, state.trump_suit)
    bout = bout_after(view(state, state.turn), move)
    return [solver.forces(state.turn, hands, bout, or_draw=each) for each in (False, True)]


def corrected(state, guess, steps):
    """The chances that the leader loses, wins and draws, once the master's solver has had a say."""
    seen, endings = view(state, 0), np.array([guess], float)
    Proofs(state.rules).correct(duels_from(seen, unseen_cards(seen)[None]), endings, steps)
    return endings[0].tolist()


def assert_agrees(start):
    graph, winners = brute_force(start)
    solver = Solver(start.rules, steps=10**6)
    for state, moves in graph.items():
        for move, following in moves.items():
            winner = winners.get(following)
            assert solved(solver, state, move) == [winner == state.turn, winner != 1 - state.turn]

    decision = decide(view(start, 0), Random(0), Budget(playout_work=50, solver_steps=10**6))
    best = winners.get(timeless(start))
    assert winners.get(graph[timeless(start)][decision.action]) == best
    assert decision.proven == {0: "win", None: "draw", 1: None}[best]
    for guess in GUESSES:
        assert corrected(start, guess, steps=10**6) == [best == 1, best == 0, best is None]


@pytest.mark.parametrize("name", RULES)
def test_the_solver_agrees_with_brute_force_on_every_move_of_small_endings(name):
    # Each card multiplies the positions, and so does passing. The next test has larger ones.
    rules, rng = RULES[name], Random(name)
    for size in (4, 5, 5, 6, 6, 6 if passable(rules) else 7):
        assert_agrees(small_ending(rules, size, rng))


@pytest.mark.parametrize(
    ("variant", "hands"),
    [
        pytest.param("perevodnoy", ("QC AS KH", "KC QD QS KS"), id="passing can cycle"),
        pytest.param("perevodnoy", ("QC QD AD QS KH", "AC KS"), id="so it can with more to lead"),
        pytest.param("classic", ("QC QD QH", "KD KH"), id="two of three cards are led"),
        pytest.param("perevodnoy", ("QC QD QS", "KS QH"), id="a pair is led against a pass"),
        pytest.param("podkidnoy", ("QC QD QS 6D", "KD KS"), id="the limit cuts a gift short"),
    ],
)
def test_it_also_agrees_in_endings_that_are_seldom_dealt(variant, hands):
    assert_agrees(ending(Rules(variant=variant), tuple(tuple(hand.split()) for hand in hands)))


@pytest.mark.parametrize(("no_draw", "chances"), [(False, [0, 0, 1]), (True, [0, 1, 0])])
def test_the_master_is_told_the_ending_where_both_play_their_last_card(no_draw, chances):
    state = ending(Rules(no_draw=no_draw), (("7S",), ("9S",)))
    assert [corrected(state, guess, steps=100) for guess in GUESSES] == [chances] * 3


def test_the_solver_stops_when_its_steps_run_out():
    state = ending(Rules(), (deck(36)[0:16:2], deck(36)[1:16:2]))
    with pytest.raises(OutOfWork):
        solved(Solver(state.rules, steps=5), state, attack("6C"))
    decision = decide(view(state, 0), Random(0), Budget(playout_work=50, solver_steps=5))
    assert decision.proven is None
    assert decision.action in legal_moves(view(state, 0))


def test_the_master_keeps_a_guess_that_the_solver_cannot_settle():
    guess, state = GUESSES[0], ending(Rules(), (deck(36)[0:8:2], deck(36)[1:8:2]))
    assert corrected(state, guess, steps=5) == guess != corrected(state, guess, steps=3000)
    assert corrected(stocked("6C", "7C", turned_up="6H"), guess, steps=3000) == guess
