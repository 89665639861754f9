"""A review blames only moves that cost something, and only by what their player could see."""

from itertools import islice
from random import Random

import pytest

from durak_engine import Action, Refused, Rules, label, legal_moves, new_game, view
from durak_engine.bots.reasons import REASONS
from durak_engine.bots.review import judge
from tests.support.positions import (
    after,
    at_seeded_tables,
    counted,
    random_game,
    reshuffled,
    stocked,
)


def judged(state, action_id):
    return judge(view(state, state.turn), Action.parse(action_id))


@at_seeded_tables(12, "review")
def test_any_move_is_judged_soundly_and_blind(table):
    steps = [step[:3] for step in islice(random_game(*table), 300)]
    steps = [(state, seat, action) for state, seat, action in steps if view(state, seat).to_act]
    rng = Random(table[2])
    for state, seat, action in (rng.choice(steps), max(steps, key=lambda s: len(s[2].cards))):
        seen = view(state, seat)
        judgement = judge(seen, action)
        assert judgement == judge(view(reshuffled(state, seat, rng), seat), action)
        assert 0 <= judgement.best_risk <= judgement.risk <= 1
        assert judgement.best in (action, *legal_moves(seen))
        assert judgement.reason.startswith(f"{label(seen, judgement.best)}: ")
        assert judgement.reason_code in REASONS
        if judgement.best == action:
            assert (judgement.best_risk, judgement.verdict) == (judgement.risk, None)


@pytest.mark.parametrize("deck_size", [36, 52])
def test_throwing_away_a_forced_win_is_a_blunder(deck_size):
    state = counted("6C KS", "7C", deck_size=deck_size)
    best = Action.parse("attack-KS")
    assert judged(state, "attack-6C")[:4] == (best, 1, 0, "blunder")
    assert judged(state, "attack-KS")[:4] == (best, 0, 0, None)
    assert judged(state, "attack-6C").reason_code == "forced_win"


def test_no_move_is_blamed_in_a_game_that_was_already_lost():
    state = counted("6C 7D", "AH")
    for action_id in ("attack-6C", "attack-7D"):
        assert judged(state, action_id)[:4] == (Action.parse(action_id), 1, 1, None)


def test_a_draw_is_no_risk():
    assert judged(counted("7S", "9S"), "attack-7S").risk == 0
    assert judged(counted("7S", "9S", no_draw=True), "attack-7S").risk == 0
    assert judged(after(counted("7S", "9S", no_draw=True), "attack-7S"), "defend-9S").risk == 1


@pytest.mark.parametrize("deck_size", [36, 52])
def test_giving_away_the_ace_of_trumps_is_blamed(deck_size):
    state = stocked("AC AH 7C 8D 9S TS", "6C 7D 8S 9C TD JS", turned_up="6H", deck_size=deck_size)
    judgement = judged(after(state, "attack-AC", "take"), "attack-AH")
    assert judgement.best.id == "done"
    assert judgement.verdict is not None


def test_the_swap_is_set_only_against_playing_its_card():
    state = stocked("6H 7C 8D 9S TS JD", "6C 7D 8S 9C TD JS", turned_up="AH", swap_six=True)
    swapped, spent, put_off = (
        judged(state, move) for move in ("swap_six", "attack-6H", "attack-7C")
    )
    assert (swapped.best.id, swapped.verdict, swapped.reason_code) == (
        "swap_six",
        None,
        "higher_trump",
    )
    assert (spent.best, spent.best_risk) == (swapped.best, swapped.risk)
    assert spent.verdict is not None
    assert put_off.best.type == "attack"


def test_a_move_that_is_illegal_or_out_of_turn_is_refused():
    state, _ = new_game(Rules(), 2, "any", first_attacker=0)
    for seat, code in ((0, "illegal_move"), (1, "not_your_turn")):
        with pytest.raises(Refused) as refusal:
            judge(view(state, seat), Action("take"))
        assert refusal.value.code == code
