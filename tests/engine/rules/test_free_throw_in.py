"""Throwing in without waiting for a turn."""

import pytest

from durak_engine import Action, Refused, legal_moves, play, resign, view, waiting_for
from durak_engine.turns import restarts_clock
from tests.support.positions import after, position

HANDS = ("7S 7H KD", "9S 9C AD AC AS KS", "7D 9D 8D", "7C 6D")
BEATEN = ("attack-7S", "defend-9S")
OPEN = (*BEATEN, "done")
OPEN_TAKE = ("attack-7S", "take", "done")


def game(*steps, hands=HANDS, **options):
    return after(position(*hands, trump="H", free_throw_in=True, **options), *steps)


def moves(state, seat):
    return [move.id for move in legal_moves(view(state, seat))]


def refusal(state, step):
    with pytest.raises(Refused) as refused:
        after(state, step)
    return refused.value.rule or refused.value.code


def test_until_the_bout_opens_only_the_attacker_throws_out_of_turn():
    state = game("attack-7S")
    assert [moves(state, seat) for seat in (0, 2, 3)] == [["attack-7H"], [], []]
    assert not view(state, 0).to_act
    state = after(state, "defend-9S", "attack-7H")
    assert (state.opened, moves(state, 2)) == (False, [])


def test_in_an_open_bout_every_thrower_may_throw_while_the_defender_thinks():
    state = game(*OPEN, "2:done", "3:attack-7C", "2:attack-7D-9D", "0:attack-7H")
    assert (state.phase, waiting_for(state), len(state.table)) == ("defend", (1,), 5)


@pytest.mark.parametrize("action", ["done", "take", "pass", "pass-7D", "defend-9D-7C"])
def test_only_a_throw_in_is_allowed_out_of_turn(action):
    assert refusal(game(*OPEN, "3:attack-7C"), f"2:{action}") == "not_your_turn"


def test_nobody_throws_in_classic_or_before_the_lead_or_after_the_end():
    assert refusal(game("attack-7S", variant="classic"), "0:attack-7H") == "not_your_turn"
    assert refusal(game(), "2:attack-7D") == "not_your_turn"
    ended, _ = resign(game("attack-7S"), 3)
    assert (refusal(ended, "0:attack-7H"), waiting_for(ended)) == ("game_over", ())


def test_a_pass_hands_on_the_right_to_throw_out_of_turn():
    hands = ("7S 7H", "7C 7D", "AS AC AD AH")
    state = game("attack-7S", "pass-7C", hands=hands, variant="perevodnoy")
    assert [moves(state, seat) for seat in (0, 1)] == [[], ["attack-7D"]]


@pytest.mark.parametrize(("lead", "options"), [("7S", {}), ("7S KD", {"auto_done": True})])
def test_the_bout_opens_at_once_if_the_attacker_is_not_asked(lead, options):
    state = game(*BEATEN, hands=(lead, *HANDS[1:]), **options)
    assert (state.opened, waiting_for(state)) == (True, (2, 3))


def test_the_next_bout_begins_closed():
    state = game(*OPEN, "3:done", "2:done", "attack-9C")
    assert (state.bout, state.opened, waiting_for(state), moves(state, 3)) == (2, False, (2,), [])


def test_turn_is_the_first_seat_still_asked():
    assert waiting_for(game(*OPEN, "3:done")) == (2,)
    state = game(*OPEN, "3:attack-7C", "defend-9C", "0:done")
    assert (state.turn, waiting_for(state), moves(state, 0)) == (2, (2, 3), [])
    assert [view(game(*OPEN), seat).to_act for seat in range(4)] == [False, False, True, True]


def test_after_a_take_a_done_is_final_and_a_throw_is_not():
    state = game(*OPEN_TAKE, "3:attack-7C")
    assert (state.phase, waiting_for(state)) == ("taking", (2, 3))
    assert refusal(state, "0:attack-7H") == "not_your_turn"
    assert after(state, "3:done", "2:attack-7D", "2:done").bout == 2


def test_a_take_in_an_open_bout_asks_everybody_again():
    assert waiting_for(game(*OPEN, "2:done", "3:attack-7C", "take")) == (0, 2, 3)


def test_a_seat_that_runs_out_is_asked_no_more():
    assert waiting_for(game(*OPEN_TAKE, "3:attack-7C", hands=(*HANDS[:3], "7C"))) == (2,)
    assert waiting_for(game(*OPEN_TAKE, "2:attack-7D", auto_done=True)) == (3,)


def test_the_last_place_after_a_take_ends_the_bout_for_all():
    state = game(*OPEN_TAKE, "3:attack-7C", hands=(HANDS[0], "9S 9C", *HANDS[2:]))
    assert (state.bout, waiting_for(state)) == (2, (2,))


def test_who_misses_the_last_place_hears_that_the_table_is_full():
    state = game(*OPEN, "3:attack-7C", hands=(HANDS[0], "9S 9C", *HANDS[2:]))
    for step in ("0:attack-7H", "2:attack-7D-9D"):
        with pytest.raises(Refused, match="The table is full") as refused:
            after(state, step)
        assert refused.value.rule == "attack_limit"


def test_a_swap_changes_nothing_in_who_is_asked():
    hands = ("7S KD", "9S AD AC", "7D 8D", "6H 8C", "7C")
    state = game(*OPEN, hands=hands, stock="QC 9H", swap_six=True, auto_done=False)
    assert waiting_for(after(state, "3:done", "3:swap_six")) == (2, 4)
    state = game(*BEATEN, "3:swap_six", hands=hands, stock="QC 9H", swap_six=True, auto_done=True)
    assert waiting_for(state) == (2, 4)
    assert waiting_for(after(state, "2:done")) == (4,)


@pytest.mark.parametrize(
    ("steps", "seat", "action", "restarts"),
    [
        (("attack-7S",), 0, "attack-7H", True),
        (("attack-7S",), 1, "take", True),
        (BEATEN, 0, "done", True),
        (OPEN, 2, "done", False),
        (OPEN, 3, "done", False),
        ((*OPEN, "2:done"), 3, "done", True),
        ((*OPEN, "3:attack-7C", "defend-9C"), 0, "done", False),
        (OPEN_TAKE, 3, "attack-7C", True),
        (OPEN_TAKE, 3, "done", False),
        (OPEN, 3, "swap_six", False),
    ],
)
def test_what_starts_the_clock_anew(steps, seat, action, restarts):
    before = game(*steps, hands=(*HANDS[:3], "7C 6H"), stock="QC 9H", swap_six=True)
    following, events = play(before, seat, Action.parse(action))
    assert restarts_clock(before, events[0]["type"], following) == restarts
