"""The house rules, restated from the outside and held against random games.

These games draw every declared rule. If a new one changes what is restated here, restate it too.
"""

import pytest
from hypothesis import given

from durak_engine import legal_moves, view, waiting_for
from durak_engine.table import ranks_on
from durak_engine.turns import restarts_clock
from tests.support.positions import HOUSE_TABLES, any_table, name_of, random_game


def throwers_in(state):
    rules, count = state.rules, len(state.hands)
    seats = [(state.defender + step) % count for step in range(1, count)]
    if rules.teams:
        seats = [seat for seat in seats if seat % 2 != state.defender % 2]
    if rules.neighbours_only:
        seats = {state.attacker, next(seat for seat in seats if seat not in state.finish_order)}
    seats = sorted(seats, key=lambda seat: (seat - state.attacker) % count)
    return [] if rules.variant == "classic" else seats


def assert_right_seats_may_move(state, opened, said_done):
    rules, waited = state.rules, waiting_for(state)
    assert waited[0] == state.turn
    assert all(state.hands[seat] for seat in waited)
    assert not rules.teams or state.attacker % 2 != state.defender % 2

    if state.phase in ("throw_in", "taking"):
        left = [seat for seat in throwers_in(state) if state.hands[seat] and seat not in said_done]
        if rules.auto_done:
            assert list(waited) == [seat for seat in left if seat in waited]
        else:
            assert list(waited) == (left if opened else left[:1])
    assert len(waited) == 1 or opened

    early = []
    if rules.free_throw_in and state.phase == "defend" and len(state.table) < state.attack_limit:
        early = [seat for seat in throwers_in(state) if opened or seat == state.attacker]
    for seat, hand in enumerate(state.hands):
        seen = view(state, seat)
        types = {move.type for move in legal_moves(seen)} - {"swap_six"}
        assert (seen.to_act, waiting_for(seen)) == (seat in waited, waited)
        if seat in waited:
            assert types
        else:
            able = seat in early and any(card[0] in ranks_on(state.table) for card in hand)
            assert types == ({"attack"} if able else set())


def assert_right_result(state, last_to_play):
    rules, result, seats = state.rules, state.result, range(len(state.hands))
    assert waiting_for(state) == ()
    assert result.durak not in result.finish_order
    assert result.winner is None or result.outcomes[result.winner] == "safe"
    if not any(state.hands):
        assert result.durak == (last_to_play if rules.no_draw else None)
    if rules.teams and result.durak is None:
        assert result.drawn == tuple(seats)
    elif rules.teams:
        losing = [seat % 2 == result.durak % 2 for seat in seats]
        assert result.outcomes == tuple("fool" if lost else "safe" for lost in losing)
        assert all(lost or not hand for lost, hand in zip(losing, state.hands, strict=True))


def assert_follows_the_house_rules(table):
    rules, opened, said_done = table[0], False, set()
    for before, seat, action, state, _ in random_game(*table):
        assert_right_seats_may_move(before, opened, said_done)
        same_bout = state.bout == before.bout and not state.result
        goes_on = action.type == "swap_six" or (action.type == "done" and opened and same_bout)
        assert restarts_clock(before, action.type, state) != goes_on

        if action.type == "done":
            said_done.add(seat)
        if not same_bout or state.phase == "defend":
            said_done = set()
        other_asked = state.phase in ("throw_in", "taking") and state.turn != state.attacker
        opened = rules.free_throw_in and same_bout and (opened or other_asked)
        assert state.opened == opened
        assert opened or not state.asked

        if state.phase == "attack" or action.type == "pass":
            most = 5 if rules.first_five and not state.discard else 6
            assert state.attack_limit == min(most, len(state.hands[state.defender]))
        if action.cards and action.type != "swap_six":
            last_to_play = seat
    assert_right_result(state, last_to_play)


@given(any_table())
def test_any_game_follows_the_house_rules_that_it_has(table):
    assert_follows_the_house_rules(table)


@pytest.mark.parametrize("table", HOUSE_TABLES, ids=name_of)
def test_so_does_a_game_under_each_of_them(table):
    assert_follows_the_house_rules(table)


def test_random_games_do_move_out_of_turn():
    made = {
        (before.phase, action.type)
        for table in HOUSE_TABLES
        for before, seat, action, *_ in random_game(*table)
        if seat != before.turn
    }
    assert made >= {
        ("defend", "attack"),
        *((phase, type) for phase in ("throw_in", "taking") for type in ("attack", "done")),
    }
