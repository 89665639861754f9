"""The deals that the nets learn from, and the games that are played again."""

import numpy as np

from durak_engine.bots.learnt.card_sets import cards_of, count, set_of
from durak_engine.bots.learnt.duels import LEAD
from durak_engine.cards import deck
from durak_engine.training.master.deals import Tables
from durak_engine.training.master.games_in_play import GamesInPlay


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
