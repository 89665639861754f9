"""Neighbours, the first five, no draws and teams, where the shared cases do not reach."""

from dataclasses import replace

import pytest

from durak_engine import (
    Action,
    Invalid,
    Refused,
    Rules,
    new_game,
    play,
    resign,
    team_of,
    view,
    waiting_for,
)
from durak_engine.cards import deck
from tests.support.positions import HOUSE_RULES, after, position


def game(*hands, **options):
    return position(*hands, trump="H", **options)


def test_a_safe_seat_is_no_neighbour():
    state = game("7S KD", "9S AD AC", "8D", "7C 6D", "7D 6C", neighbours_only=True, first=2)
    state = after(state, "attack-8D", "take", "done", "attack-6C", "take", "done", "done")
    assert (state.finish_order, state.attacker, state.defender) == ((2,), 1, 3)
    assert view(state, None).throwers == (1, 4)
    assert view(state._replace(attacker=0, defender=1), None).throwers == (0, 3)


def test_a_neighbour_who_runs_out_is_not_replaced():
    state = game("7S KD", "9S 9C AD", "7C", "7D 6D", neighbours_only=True)
    state = after(state, "attack-7S", "defend-9S", "done", "attack-7C", "defend-9C", "done")
    assert (state.bout, state.finish_order) == (2, (2,))


def test_among_teams_the_neighbours_are_opponents():
    state = game("7S", "8S", "9S", "TS", "JS", "QS", neighbours_only=True, teams=True)
    assert view(state, None).throwers == (0, 2)
    assert view(state._replace(finish_order=(2,)), None).throwers == (0, 4)


def whole_deck(defenders_cards=6, **options):
    cards = deck(36)
    hands = cards[:6], cards[9 : 9 + defenders_cards], cards[18:24]
    stock = " ".join(card for card in cards if not any(card in hand for hand in hands))
    return position(*map(" ".join, hands), stock=stock, first_five=True, **options)


def test_the_first_five_outlast_a_take_and_a_pass():
    assert after(whole_deck(), "attack-6C", "take", "done", "done").attack_limit == 5
    assert after(whole_deck(variant="perevodnoy"), "attack-6C", "pass-6D").attack_limit == 5


def test_a_smaller_hand_is_still_the_limit():
    assert whole_deck(defenders_cards=4).attack_limit == 4


def test_cards_left_out_of_a_deal_end_the_first_five():
    assert game("7S", "6C 7C 8C 9C TC JC", first_five=True).attack_limit == 6


def test_who_plays_the_last_card_is_never_called_safe():
    state = game("7S", "9S 9C", "7C", no_draw=True)
    state = after(state, "attack-7S", "defend-9S", "attack-7C")
    state, events = play(state, 1, Action.parse("defend-9C"))
    assert [event["seat"] for event in events if event["type"] == "safe"] == [0, 2]
    assert (state.result.outcomes, state.finish_order) == (("safe", "fool", "safe"), (0, 2))


def test_a_stalemate_is_a_draw_even_with_no_draws():
    state = game("7S 8S", "6C 7C", variant="classic", no_draw=True)._replace(idle_bouts=99)
    assert after(state, "attack-7S", "take").result.outcomes == ("draw", "draw")


def test_even_seats_play_against_odd_seats():
    assert [team_of(Rules(teams=True), seat) for seat in range(6)] == [0, 1, 0, 1, 0, 1]
    assert team_of(Rules(), 1) is None


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_teams_must_be_equal(seats):
    with pytest.raises(Invalid, match=f"teams need 4 or 6 seats, not {seats}") as error:
        new_game(Rules(teams=True), seats, "x")
    assert error.value.field == "seats"


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        (Rules(), (2, 3, 4, 5, 6)),
        (Rules(deck_size=24), (2, 3, 4)),
        (Rules(teams=True), (4, 6)),
        (Rules(teams=True, deck_size=24), (4,)),
    ],
)
def test_the_seat_counts_are_those_that_can_be_dealt(rules, counts):
    assert rules.seat_counts == counts
    for count in set(range(8)) - set(counts):
        with pytest.raises(Invalid):
            rules.check_seat_count(count)


def test_house_rules_that_cannot_matter_are_switched_off():
    rules = Rules(single_pass=True, auto_done=True, **dict.fromkeys(HOUSE_RULES, True))
    classic = replace(rules, variant="classic")
    assert rules.simplified(4) == rules
    assert rules.simplified(3) == replace(rules, neighbours_only=False)
    assert classic.simplified(4) == replace(classic, neighbours_only=False, free_throw_in=False)


def without(state, seat):
    """The seat went out in an earlier bout."""
    hands = tuple(() if at == seat else hand for at, hand in enumerate(state.hands))
    return state._replace(hands=hands, finish_order=(seat,))


def test_a_pass_skips_the_passers_partner():
    state = game("7S 8S 9S", "7C 8C", "AD", "6D 7D", teams=True, variant="perevodnoy")
    assert after(without(state, 2), "attack-7S", "pass-7C").defender == 0


def test_after_a_take_the_takers_partner_does_not_attack():
    state = without(game("7S 8S", "6C", "AD", "6D", teams=True), 2)
    assert after(state, "attack-7S", "take").attacker == 0


def test_a_defender_who_goes_out_leaves_the_attack_to_a_partner():
    state = after(game("7S 8S", "9S", "AD", "6D", teams=True), "attack-7S", "defend-9S")
    assert (state.attacker, state.defender) == (3, 0)


def test_a_partner_cannot_throw_in_even_in_an_open_bout():
    state = game("7S KD", "9S 9C AD", "7D 8D", "7C 6D", teams=True, free_throw_in=True)
    state = after(state, "attack-7S", "defend-9S", "done")
    assert waiting_for(state) == (2,)
    with pytest.raises(Refused, match="not your turn"):
        after(state, "attack-7D", "3:attack-7C")


@pytest.mark.parametrize(
    ("partner", "durak"), [("6D", 1), ("6D 7D 8D 9D", 1), ("6D 7D 8D 9D TD", 3)]
)
def test_the_durak_is_the_loser_with_the_most_cards(partner, durak):
    state = game("7S", "6C 8C", "7C", partner, teams=True)
    result = after(state, "attack-7S", "take", "attack-7C").result
    assert (result.durak, result.winner) == (durak, 0)
    assert result.outcomes == ("safe", "fool", "safe", "fool")


def test_teams_that_run_out_together_all_draw_unless_there_are_no_draws():
    def result(**options):
        state = game("7S", "9S", "TD", "6D", teams=True, **options)
        return after(state, "attack-7S", "defend-9S", "attack-6D", "defend-TD").result

    assert (result().drawn, result().winner, result().durak) == ((0, 1, 2, 3), None, None)
    lost = result(no_draw=True)
    assert (lost.durak, lost.winner, lost.finish_order) == (2, 1, (0, 1, 3))
    assert lost.outcomes == ("fool", "safe", "fool", "safe")


def test_at_a_stalemate_even_a_partner_who_went_out_draws():
    state = without(game("7S 8S", "6C", "AD", "6D", teams=True), 2)._replace(idle_bouts=99)
    result = after(state, "attack-7S", "take").result
    assert (result.reason, result.outcomes, result.winner) == ("stalemate", ("draw",) * 4, None)


@pytest.mark.parametrize(("out", "winner"), [(0, 0), (1, None)])
@pytest.mark.parametrize("on_time", [False, True])
def test_who_gives_up_loses_for_the_team(out, winner, on_time):
    state = without(game("7S", "6C 7C", "AD", "6D", teams=True), out)
    result = resign(state, 3, on_time=on_time)[0].result
    assert (result.durak, result.winner) == (3, winner)
    assert result.outcomes == ("safe", "fool", "safe", "fool")
