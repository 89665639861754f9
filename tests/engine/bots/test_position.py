"""The search's fast form of the rules plays exactly as the engine does."""

import pytest
from hypothesis import given, settings

from durak_engine import play, view
from durak_engine.bots.habits import style
from durak_engine.bots.masks import BEATERS, SAME_RANK, cards_in, mask_of
from durak_engine.bots.position import Position, bout_after
from durak_engine.bots.smart import by_habit
from durak_engine.cards import SUITS, beats, deck
from tests.support.positions import HOUSE_TABLES, any_table, name_of, random_game


def test_masks_agree_with_the_cards():
    for trump in SUITS:
        for card in deck(52):
            at = mask_of([card], trump).bit_length()
            assert {*cards_in(BEATERS[at], trump)} == {c for c in deck(52) if beats(c, card, trump)}
            assert {*cards_in(SAME_RANK[at], trump)} == {card[0] + suit for suit in SUITS}


def fast_form(state):
    trump, seat_count = state.trump_suit, len(state.hands)
    return Position(
        state.rules,
        [style(state.rules.deck_size, seat_count)] * seat_count,
        [mask_of(hand, trump) for hand in state.hands],
        [mask_of([card], trump) for card in reversed(state.stock)],
        state.finish_order,
        bool(state.discard or state.set_aside),
    )


def bout_played_out(state, bout):
    while state.result is None and state.bout == bout:
        state, _ = play(state, state.turn, by_habit(view(state, state.turn)))
    return state


def assert_same(fast, state):
    expected = fast_form(state)
    assert (fast.hands, fast.stock) == (expected.hands, expected.stock)
    assert fast.over == (state.result is not None and state.result.reason == "cards")
    assert state.result or fast.attacker == state.attacker
    if state.rules.no_draw and not any(state.hands):
        assert fast.attacker == state.result.durak


@settings(max_examples=60)
@given(any_table())
def test_after_any_move_the_bout_and_the_next_end_as_in_the_engine(table):
    assert_follows_the_engine(table)


@pytest.mark.parametrize("table", HOUSE_TABLES, ids=name_of)
def test_so_they_do_under_each_house_rule(table):
    assert_follows_the_engine(table)


def assert_follows_the_engine(table):
    for before, seat, action, state, _ in random_game(*table):
        if action.type == "swap_six" or before.action_count > 200:
            continue
        fast = fast_form(before)
        fast.hands[seat] ^= mask_of(action.cards, before.trump_suit)
        fast.finish(bout_after(view(before, seat), action))
        state = bout_played_out(state, before.bout)
        assert_same(fast, state)

        if state.result is None and (before.phase == "attack" or not before.stock):
            led = fast.lead()
            assert led.room + led.table.bit_count() == state.attack_limit
            fast.finish(led)
            assert_same(fast, bout_played_out(state, state.bout))
