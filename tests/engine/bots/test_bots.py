"""What every bot owes the game: legal moves, made blind, and the same each time."""

import os
import subprocess
import sys
from functools import partial
from random import Random
from zlib import crc32

import pytest

from durak_engine import (
    Action,
    Deal,
    Rules,
    game_from,
    legal_moves,
    new_game,
    play,
    view,
    waiting_for,
)
from durak_engine.arena.entrants import BUILT_IN
from durak_engine.bots import BOTS, choose, hint, master
from durak_engine.bots.guesses import counted_hands
from durak_engine.cards import deck
from tests.support.positions import after, at_seeded_tables, position, random_game, reshuffled

ASKERS = [
    *(partial(choose, bot, secret="secret") for bot in BUILT_IN.values()),
    hint,
    master.hint,
]


def assert_legal_and_blind(state, rng):
    seat = rng.choice(waiting_for(state))
    seen, twin = view(state, seat), view(reshuffled(state, seat, rng), seat)
    for ask in ASKERS:
        answer = ask(seen)
        assert getattr(answer, "action", answer) in legal_moves(seen)
        assert answer == ask(twin)


def chosen_deal(rules, seat_count, seed):
    """Hands of any size, a stock of any size, and perhaps cards that were left out unseen."""
    rng = Random(seed)
    cards = rng.sample(deck(rules.deck_size), rng.randint(seat_count + 1, rules.deck_size))
    cuts = [0, *sorted(rng.sample(range(1, len(cards) + 1), seat_count))]
    hands = tuple(tuple(cards[cuts[seat] : cuts[seat + 1]]) for seat in range(seat_count))
    stock = tuple(cards[cuts[-1] :]) if rng.random() < 0.5 else ()
    return game_from(rules, Deal(hands=hands, stock=stock, trump_suit=None if stock else "H"))[0]


def test_the_levels_are_easy_smart_expert_and_master():
    assert list(BOTS) == ["easy", "smart", "expert", "master"]


@at_seeded_tables(12, "blind")
def test_moves_and_hints_are_legal_and_blind_to_unseen_cards(table):
    states = [state for state, *_ in random_game(*table)]
    rng = Random(table[2])
    for state in [*rng.sample(states, 3), rng.choice(states[-6:])]:
        assert_legal_and_blind(state, rng)


@at_seeded_tables(9, "chosen")
def test_so_they_are_after_any_chosen_deal(table):
    state = chosen_deal(*table)
    for _ in range(3):
        if state.result is None:
            assert_legal_and_blind(state, Random(0))
            state, _ = play(state, state.turn, choose(BOTS["easy"], view(state, state.turn)))


@pytest.mark.parametrize(
    ("rules", "levels", "digest"),
    [
        (Rules(), ("expert", "smart"), "f7568849"),
        (Rules(variant="perevodnoy", deck_size=24), ("easy", "smart", "expert"), "6c2e203b"),
    ],
)
def test_the_released_levels_play_as_they_did(rules, levels, digest):
    state, played = new_game(rules, len(levels), "released")[0], []
    while state.result is None:
        played.append(choose(BOTS[levels[state.turn]], view(state, state.turn)))
        state, _ = play(state, state.turn, played[-1])
    assert f"{crc32(' '.join(move.id for move in played).encode()):08x}" == digest


def test_another_process_makes_the_same_moves():
    script = """
from durak_engine import Rules, new_game, play, view
from durak_engine.bots import BOTS, choose, hint, master
state, _ = new_game(Rules(variant="perevodnoy", deck_size=24), 3, "any")
while state.result is None:
    seen = view(state, state.turn)
    move = choose(list(BOTS.values())[state.turn], seen)
    print(move, hint(seen), master.hint(seen))
    state, _ = play(state, state.turn, move)
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": hash_seed}
        )
        for hash_seed in "12"
    )
    assert first == second


def test_cards_left_out_of_a_deal_cannot_be_counted():
    assert counted_hands(view(position("7S 8S", "9S 6D", trump="H"), 0)) is None


LONG_STOCK = " ".join(rank + suit for suit in "DH" for rank in "789TJQK")


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        pytest.param(
            position("6C 7C 7S AS", "8C 8S", stock=LONG_STOCK), "attack-7C-7S", id="leads a pair"
        ),
        pytest.param(
            after(position("6C", "8C KC AH", stock=LONG_STOCK), "attack-6C"),
            "defend-8C-6C",
            id="defends cheaply",
        ),
        pytest.param(
            after(position("6C", "8S AH", stock=LONG_STOCK), "attack-6C"),
            "take",
            id="saves a big trump early",
        ),
        pytest.param(
            after(position("6C 7C", "8S AH", trump="H"), "attack-6C"),
            "defend-AH-6C",
            id="spends it late",
        ),
        pytest.param(
            after(position("6C 6S", "8C 9S", stock=LONG_STOCK), "attack-6C", "defend-8C"),
            "attack-6S",
            id="throws in a low card",
        ),
        pytest.param(
            after(position("6C 6H", "8C 9S", stock=LONG_STOCK), "attack-6C", "defend-8C"),
            "done",
            id="throws in no trump early",
        ),
        pytest.param(
            after(position("6C 7C 8C", "6S 9C", trump="H", variant="perevodnoy"), "attack-6C"),
            "pass-6S",
            id="passes",
        ),
        pytest.param(
            position("6C 6H", "8C", stock=LONG_STOCK, swap_six=True), "swap_six", id="swaps"
        ),
    ],
)
def test_smart_plays_as_described(state, expected):
    assert choose(BOTS["smart"], view(state, state.turn)).id == expected


def test_smart_varies_its_lead_only_in_a_game_that_drags_on():
    def leads(bout):
        seen = view(new_game(Rules(), 3, "any", first_attacker=0)[0], 0)._replace(bout=bout)
        return {choose(BOTS["smart"], seen, str(secret)) for secret in range(20)}

    assert len(leads(bout=10)) == 1 < len(leads(bout=60))


def test_the_expert_leads_a_card_it_knows_cannot_be_beaten():
    state = position("6C KS", "7C", trump="H")
    rest = tuple(card for card in deck(36) if card not in ("6C", "KS", "7C"))
    seen = view(state._replace(discard=rest, set_aside=0), 0)
    assert choose(BOTS["smart"], seen) == Action.parse("attack-6C")
    assert choose(BOTS["expert"], seen) == Action.parse("attack-KS")
