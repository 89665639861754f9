"""Rules that the shared cases do not reach."""

from hashlib import sha256

import pytest

from durak_engine import (
    Action,
    Deal,
    Invalid,
    Refused,
    Rules,
    event_for,
    game_from,
    label,
    legal_moves,
    new_game,
    parse_card,
    play,
    resign,
    view,
)
from durak_engine.cards import deck
from tests.support.positions import after, position


def by_seed(seed, size):
    return sorted(deck(size), key=lambda card: sha256(f"{seed}:{card}".encode()).hexdigest())


def test_a_seed_deals_in_hash_order_and_turns_up_the_next_card():
    cards = by_seed("дурак", 36)
    state, _ = new_game(Rules(), 2, "дурак")
    assert [set(hand) for hand in state.hands] == [set(cards[:6]), set(cards[6:12])]
    assert state.stock == (*cards[13:], cards[12])
    assert state.trump_suit == cards[12][1]


def test_with_no_stock_the_last_card_dealt_shows_the_trumps():
    last = by_seed("x", 24)[-1]
    state, events = new_game(Rules(deck_size=24), 4, "x")
    assert events[0] == {"type": "started", "trump_suit": last[1], "trump_card": last}
    assert view(state, None).trump_card is None
    assert view(state, 0).known == ((), (), (), (last,))


@pytest.mark.parametrize(("size", "seats"), [(24, 5), (36, 7), (52, 7), (36, 1)])
def test_the_deck_limits_the_seats(size, seats):
    with pytest.raises(Invalid, match="seats"):
        new_game(Rules(deck_size=size), seats, "x")


@pytest.mark.parametrize(
    ("deal", "field"),
    [
        (Deal(hands=(("7S",), ()), trump_suit="H"), "hands"),
        (Deal(hands=(("7S",), ("7S",)), trump_suit="H"), "hands"),
        (Deal(hands=(("7S",), ("8S",)), stock=("2S",)), "stock"),
        (Deal(hands=(("7S",), ("8S",)), stock=("9S",), trump_suit="H"), "trump_suit"),
        (Deal(hands=(("7S",), ("8S",))), "trump_suit"),
        (Deal(hands=(("7S",), ("8S",)), trump_suit="H", first_attacker=2), "first_attacker"),
    ],
)
def test_an_impossible_deal_names_its_fault(deal, field):
    with pytest.raises(Invalid) as error:
        game_from(Rules(), deal)
    assert error.value.field == field


@pytest.mark.parametrize("typed", ["TH", "th", "10h", " 10♥ ", "10♡", "10♥️", "T H"])
def test_cards_are_read_as_people_type_them(typed):
    assert parse_card(typed) == "TH"


@pytest.mark.parametrize("typed", ["", "1H", "10", "THH", "HT", "11H", "T\x00"])
def test_what_is_not_a_card_is_invalid(typed):
    with pytest.raises(Invalid):
        parse_card(typed)


@pytest.mark.parametrize(
    "action",
    [
        Action("attack"),
        Action("attack", ("7S", "7S")),
        Action("attack", ("ZZ",)),
        Action("attack", ("7S",), "8S"),
        Action("defend"),
        Action("take", ("7S",)),
        Action("fold"),
    ],
)
def test_a_malformed_action_is_invalid_rather_than_refused(action):
    with pytest.raises(Invalid):
        play(position("7S", "8S", trump="H"), 0, action)


def test_legal_moves_come_cheapest_first_with_labels():
    state = position("7H 7S 7C 6H 8D", "AS AC AD", stock="KC 9H", swap_six=True)
    seen = view(state, 0)
    assert [move.id for move in legal_moves(seen)] == [
        *("attack-7C", "attack-7S", "attack-7C-7S", "attack-8D", "attack-6H", "attack-7H"),
        *("attack-7C-7H", "attack-7H-7S", "attack-7C-7H-7S", "swap_six"),
    ]
    assert label(seen, legal_moves(seen)[-1]) == "Swap 6♥ for 9♥"
    seen = view(after(state, "attack-7S"), 1)
    assert [label(seen, move) for move in legal_moves(seen)] == ["Beat 7♠ with A♠", "Take"]


def test_a_refusal_speaks_the_players_language():
    with pytest.raises(Refused, match="8♣ does not beat 10♣"):
        after(position("TC", "8C", trump="H"), "attack-TC", "defend-8C-TC")


def test_a_bout_closes_with_its_events_in_order_and_draws_are_private():
    state = after(position("7S", "9S", stock="8C AH"), "attack-7S")
    _, events = play(state, 1, Action.parse("defend-9S"))
    assert [e["type"] for e in events] == ["defend", "discarded", "drew", "safe", "finished"]
    drew = {"type": "drew", "seat": 0, "count": 2, "trump_card": "AH"}
    assert event_for(events[2], 0) == {**drew, "cards": ["8C", "AH"]}
    assert event_for(events[2], 1) == event_for(events[2], None) == {**drew, "cards": None}


def test_a_hundred_idle_bouts_are_a_stalemate():
    state = position("7S 8S", "6C 7C", trump="H", variant="classic")
    assert after(state._replace(idle_bouts=98), "attack-7S", "take").result is None
    result = after(state._replace(idle_bouts=99), "attack-7S", "take").result
    assert (result.reason, result.drawn, result.durak) == ("stalemate", (0, 1), None)


def test_a_discard_restarts_the_count_of_idle_bouts():
    state = position("7S 8S", "9S 7C", trump="H", variant="classic")._replace(idle_bouts=99)
    assert after(state, "attack-7S", "defend-9S").idle_bouts == 0


def test_the_bout_with_the_five_thousandth_action_is_the_last():
    state = position("7S 8S", "9S 7C", trump="H", variant="classic")
    assert after(state._replace(action_count=4997), "attack-7S", "defend-9S").result is None
    state = after(state._replace(action_count=4999), "attack-7S")
    assert state.result is None
    assert after(state, "defend-9S").result.reason == "stalemate"


def test_resigning_from_two_seats_makes_the_other_the_winner():
    result = resign(position("7S", "9S", trump="H"), 1)[0].result
    assert (result.reason, result.durak, result.winner) == ("resigned", 1, 0)
    assert result.finish_order == ()


def test_a_safe_seat_cannot_resign_and_stays_the_winner():
    state = position("7S", "9S 6C", "AC", trump="H", variant="classic")
    state = after(state, "attack-7S", "defend-9S")
    with pytest.raises(Refused) as refusal:
        resign(state, 0)
    assert refusal.value.code == "already_safe"
    result = resign(state, 2, on_time=True)[0].result
    assert (result.reason, result.winner) == ("timeout", 0)
    assert result.outcomes == ("safe", "safe", "fool")


def test_cards_left_out_of_a_deal_stay_unseen():
    one, other = position("7S", "9S", trump="H"), position("7S", "AC", trump="H")
    assert view(one, 0) == view(other, 0)
    assert view(one, 0).discard_count == 34
