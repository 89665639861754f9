"""What holds in every random game, under every option."""

from random import Random

import pytest

from durak_engine import Action, Refused, event_for, game_from, legal_moves, new_game, play, view
from durak_engine.actions import DONE, TAKE, attack
from durak_engine.cards import RANK_OF, deck
from durak_engine.deal import shuffle
from durak_engine.events import action_in
from durak_engine.table import cards_on
from tests.support.positions import random_game, reshuffled, seeded_tables


@pytest.fixture(scope="module", params=seeded_tables(36, "properties"), ids=lambda table: table[2])
def table(request):
    return request.param


@pytest.fixture(scope="module")
def steps(table):
    """Each game is played once, for all the tests here."""
    return list(random_game(*table))


def test_cards_are_conserved_and_the_game_ends(table, steps):
    cards = sorted(deck(table[0].deck_size))
    for *_, state, _ in steps:
        held = [card for hand in state.hands for card in hand]
        assert sorted([*held, *state.stock, *state.discard, *cards_on(state.table)]) == cards
        assert len(state.table) <= state.attack_limit <= 6
    holders = [seat for seat, hand in enumerate(state.hands) if hand]
    if state.result.reason != "stalemate" and holders:
        assert state.result.durak in holders
        assert len({seat % 2 for seat in holders} if state.rules.teams else holders) == 1


def conceivable(state, seat, rng):
    hand = state.hands[seat]
    cards = {*hand, rng.choice(deck(state.rules.deck_size))}
    yield from (TAKE, DONE)
    for card in sorted(cards):
        yield from (attack(card), Action("pass", (card,)), Action("swap_six", (card,)))
        yield from (Action("defend", (card,), other) for other in cards_on(state.table))
        yield attack(*(held for held in cards if held[0] == card[0]))
    if len(hand) > 1:
        yield attack(*rng.sample(hand, 2))


def outcome(state, seat, action):
    try:
        play(state, seat, action)
    except Refused as refusal:
        return refusal.code, refusal.rule, str(refusal)
    return "accepted"


def test_an_action_is_accepted_exactly_when_it_is_legal(steps):
    rng = Random(0)
    for state, *_ in steps[:200:5]:
        for seat in {state.turn, state.attacker, rng.randrange(len(state.hands))}:
            listed = set(legal_moves(view(state, seat)))
            for action in listed | set(conceivable(state, seat, rng)):
                mixed_throw_in = (
                    action.type == "attack"
                    and 0 < len(state.table) <= state.attack_limit - len(action.cards)
                    and len({card[0] for card in action.cards}) > 1
                    and all(attack(card) in listed for card in action.cards)
                )
                legal = action in listed or mixed_throw_in
                assert (outcome(state, seat, action) == "accepted") == legal


def test_card_plays_are_listed_in_the_promised_order(steps):
    for state, *_ in steps:
        moves = legal_moves(view(state, state.turn))
        order = [
            (
                any(card[1] == state.trump_suit for card in move.cards),
                RANK_OF[move.cards[0]],
                len(move.cards),
                move.id,
            )
            for move in moves
            if move.type in ("attack", "defend", "pass")
        ]
        assert order == sorted(order)
        assert [Action.parse(move.id).id for move in moves] == [move.id for move in moves]


def test_always_playing_the_first_move_finishes_a_game(table):
    state, _ = new_game(*table)
    for _ in range(6000):
        state, _ = play(state, state.turn, legal_moves(view(state, state.turn))[0])
        if state.result:
            break
    assert state.result


def test_the_events_replay_to_the_same_result(table, steps):
    state, _ = game_from(table[0], shuffle(*table))
    for *_, events in steps:
        state, _ = play(state, events[0]["seat"], action_in(events[0]))
    assert state.result == steps[-1][3].result
    assert state.hands == steps[-1][3].hands


def test_a_seat_learns_nothing_of_where_unseen_cards_lie(steps):
    rng = Random(0)
    for state, actor, action, _, events in steps:
        twin = reshuffled(state, actor, rng)
        assert view(twin, actor) == view(state, actor)
        assert view(twin, None) == view(state, None)
        guess = Action(action.type, (rng.choice(deck(state.rules.deck_size)),) * bool(action.cards))
        assert outcome(twin, actor, guess) == outcome(state, actor, guess)
        # With auto_done, who is asked shows who can throw in. The option says so.
        if not state.rules.auto_done:
            twin_events = play(twin, actor, action)[1]
            assert [event_for(e, None) for e in twin_events] == [event_for(e, None) for e in events]


def test_a_view_remembers_exactly_what_the_public_events_showed(table, steps):
    _, opening = new_game(*table)
    known = [set() for _ in range(table[1])]
    for *_, state, events in steps:
        for event in (event_for(e, None) for e in opening + events):
            if action := action_in(event):
                known[event["seat"]] -= set(action.cards)
            if event["type"] == "picked_up":
                known[event["seat"]] |= set(event["cards"])
            elif event["type"] in ("drew", "swap_six"):
                known[event["seat"]] |= {event.get("trump_card") or event.get("gained")} - {None}
        opening = []
        assert list(map(set, view(state, None).known)) == known
