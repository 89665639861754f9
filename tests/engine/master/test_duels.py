"""The batched form of the rules plays as the engine does, and shows the policy no secret."""

from dataclasses import asdict
from itertools import islice, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak_engine import Rules, beats, legal_moves, play, view
from durak_engine.actions import DONE, TAKE
from durak_engine.bots.learnt.card_sets import (
    beatable,
    beaters,
    cards_of,
    closed_up,
    count,
    same_rank,
    set_of,
)
from durak_engine.bots.learnt.duels import ADD, LEAD, OVER, by_seat
from durak_engine.bots.learnt.features import Sight, move_features, sight_features
from durak_engine.bots.learnt.views import action_of, after_each, duels_from, unseen_cards
from durak_engine.bots.master import has_net, net_applies
from durak_engine.cards import SUITS, deck
from durak_engine.rules import VARIANTS
from durak_engine.table import unbeaten
from durak_engine.training.master.deals import Tables
from durak_engine.training.master.games_in_play import GamesInPlay
from tests.support.positions import after, any_rules, counted, random_game


def true_game(state, seat):
    """The real deal, with `seat` as seat 0."""
    seen = view(state, seat)
    face_down = state.stock[-2::-1]
    cards = [*face_down, *(card for card in seen.unseen if card not in face_down)]
    return duels_from(seen, np.array([[set_of([c], seen.trump_suit) for c in cards]], np.int64))


def choices(state):
    """The engine's plays, but for defences when some attack cannot be beaten."""
    seen = view(state, state.turn)
    moves = [move for move in legal_moves(seen) if move.cards and move.type != "swap_six"]
    if {move.against for move in moves} >= set(unbeaten(seen.table)):
        return moves
    return [move for move in moves if not move.against]


def at_next_choice(state):
    while state.result is None and not choices(state):
        state, _ = play(state, state.turn, TAKE if state.phase == "defend" else DONE)
    return state


def contents(game):
    fields = {name: values[0].tolist() for name, values in asdict(game).items()}
    return {**fields, "stock": fields["stock"][: fields["stock_count"] + 1]}


def assert_same_moves(game, state):
    seen, moves = view(state, state.turn), game.moves()
    listed = {action_of(seen, *move) for move in zip(moves.card, moves.passes, strict=True)}
    target = next(iter(cards_of(game.target[0], seen.trump_suit)), None)
    plays = {m for m in choices(state) if len(m.cards) == 1 and m.against in (None, target)}
    assert listed == plays | {move for move in legal_moves(seen) if not move.cards}


def assert_follows_the_engine(rules, seat_count, seed):
    for before, seat, action, state, _ in islice(random_game(rules, seat_count, seed), 300):
        seen = view(before, seat)
        if action.type == "swap_six" or not (seen.to_act and net_applies(seen)):
            continue
        game = true_game(before, seat)
        assert_same_moves(game, before)
        game, state = after_each(seen, game, [action]), at_next_choice(state)
        if state.result is None:
            assert contents(game) == contents(true_game(state, seat))
        elif state.result.reason == "cards":
            assert game.phase == OVER
            (ending,) = by_seat(game.endings(), game.attacking_seat).tolist()
            assert ending == [state.result.outcomes[seat] == o for o in ("fool", "safe", "draw")]


@settings(max_examples=25)
@given(any_rules.filter(has_net), st.integers(0, 10**9))
def test_every_action_has_the_effect_that_it_has_in_the_engine(rules, seed):
    assert_follows_the_engine(rules, rules.seat_counts[0], str(seed))


@pytest.mark.parametrize("variant", VARIANTS)
def test_so_it_has_for_the_last_two_of_many_seats(variant):
    for seed in "ab":
        assert_follows_the_engine(Rules(variant=variant, deck_size=24), 3, seed)


@pytest.mark.parametrize(("no_draw", "ending"), [(False, [0, 0, 1]), (True, [1, 0, 0])])
def test_beating_the_last_card_with_the_last_card(no_draw, ending):
    state = after(counted("7S", "9S", no_draw=no_draw), "attack-7S")
    seen = view(state, 1)
    game = after_each(seen, true_game(state, 1), legal_moves(seen)[:1])
    assert by_seat(game.endings(), game.attacking_seat).tolist() == [ending]


def test_a_lead_grows_a_card_at_a_time_as_far_as_the_limit():
    game = true_game(counted("7C 7D 7S 8C", "9S 9C", variant="classic"), 0)
    game.play(np.array([set_of(["7C"], "H")]), np.array([False]))
    assert [cards_of(card, "H") for card in game.moves().card] == [["7D"], ["7S"], []]
    game.play(np.array([set_of(["7S"], "H")]), np.array([False]))
    assert game.phase != ADD


def test_sets_agree_with_the_cards():
    for trump, card in product(SUITS, deck(36)):
        one = np.array(set_of([card], trump))
        assert {*cards_of(beaters(one), trump)} == {c for c in deck(36) if beats(c, card, trump)}
        assert {*cards_of(beatable(one), trump)} == {c for c in deck(36) if beats(card, c, trump)}
        assert {*cards_of(same_rank(one), trump)} == {card[0] + suit for suit in SUITS}


def test_closing_up_keeps_each_cards_place_in_its_suit():
    mine, theirs = set_of(["6C", "JC", "7H"], "H"), set_of(["9C", "KH", "8S"], "H")
    closed = closed_up(np.array([mine, theirs]), np.array(mine | theirs))
    assert [{*cards_of(each, "H")} for each in closed] == [{"QC", "AC", "KH"}, {"KC", "AH", "AS"}]


def test_games_in_a_batch_do_not_disturb_each_other():
    rng = np.random.default_rng(0)
    games = Tables(12, rng).deal(np.arange(12), rng)
    while len(games := games[np.flatnonzero(games.phase != OVER)]):
        moves = games.moves()
        chosen = moves.only(moves.best(rng.random(len(moves.game)) + (moves.card != 0)))
        alone = [games[np.array([at])] for at in range(len(games))]
        games.play(chosen.card, chosen.passes)
        for at, game in enumerate(alone):
            game.play(chosen.card[[at]], chosen.passes[[at]])
            assert contents(game) == contents(games[np.array([at])])


def test_training_deals_are_whole_decks_over_a_trump():
    rng = np.random.default_rng(0)
    games = Tables(200, rng).deal(np.arange(200), rng)
    everything = games.attacker + games.defender + games.stock_cards
    assert set(everything) == {set_of(deck(24), "S"), set_of(deck(36), "S")}
    assert set(count(games.attacker)) == set(count(games.defender)) == {6}
    assert {cards_of(card, "S")[0] for card in games.turned_up} == set(deck(36)[-9:])
    assert set(games.phase) == {LEAD}


def test_in_training_about_half_the_games_are_played_again_from_a_low_stock():
    rng, stocks = np.random.default_rng(0), []
    in_play = GamesInPlay(100, rng)
    while len(stocks) < 200:
        moves = in_play.games.moves()
        chosen = moves.only(moves.best(rng.random(len(moves.game)) + (moves.card != 0)))
        following = in_play.games[np.flatnonzero(in_play.play(chosen, rng).any(axis=1))]
        assert set(following.phase) <= {LEAD}
        stocks += following.stock_count.tolist()
    assert 70 < sum(0 < count <= 10 for count in stocks) < 130
    assert 70 < sum(count in (12, 24) for count in stocks) < 130


def test_the_policy_is_shown_the_same_whatever_the_hidden_cards_are():
    rng = np.random.default_rng(0)
    for state, seat, *_ in random_game(Rules(variant="perevodnoy"), 2, "blind"):
        seen = view(state, seat)
        games = duels_from(seen, rng.permuted(np.tile(unseen_cards(seen), (2, 1)), axis=1))
        sight = Sight.of(games)
        for rows in (sight_features(games, sight)[0], move_features(games, sight, games.moves())):
            assert np.array_equal(*np.split(rows, 2))
