"""What is special to the batched form of the rules. `every_rule` holds it to the engine."""

from itertools import product

import numpy as np
import pytest

from durak_engine import Rules, beats, legal_moves, view
from durak_engine.bots.learnt.card_sets import (
    beatable,
    beaters,
    cards_of,
    closed_up,
    same_rank,
    set_of,
)
from durak_engine.bots.learnt.duels import ADD, OVER, by_seat
from durak_engine.bots.learnt.features import Sight, move_features, sight_features
from durak_engine.bots.learnt.views import after_each, duels_from, unseen_cards
from durak_engine.cards import SUITS, deck
from durak_engine.training.master.deals import Tables
from tests.engine.master.duels import contents, true_game
from tests.support.positions import after, counted, random_game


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


def test_the_policy_is_shown_the_same_whatever_the_hidden_cards_are():
    rng = np.random.default_rng(0)
    for state, seat, *_ in random_game(Rules(variant="perevodnoy"), 2, "blind"):
        seen = view(state, seat)
        games = duels_from(seen, rng.permuted(np.tile(unseen_cards(seen), (2, 1)), axis=1))
        sight = Sight.of(games)
        for rows in (sight_features(games, sight)[0], move_features(games, sight, games.moves())):
            assert np.array_equal(*np.split(rows, 2))
