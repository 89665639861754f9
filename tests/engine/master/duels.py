"""A game of the engine's as a `Duels` of one."""

from dataclasses import fields

import numpy as np

from durak_engine import view
from durak_engine.bots.learnt.card_sets import set_of
from durak_engine.bots.learnt.views import duels_from


def true_game(state, seat, rules=None):
    """The real deal, with `seat` as seat 0."""
    seen = view(state, seat)
    face_down = state.stock[-2::-1]
    cards = [*face_down, *(card for card in seen.unseen if card not in face_down)]
    unseen = np.array([[set_of([card], seen.trump_suit) for card in cards]], np.int64)
    return duels_from(seen._replace(rules=rules or seen.rules), unseen)


def contents(game):
    values = {each.name: getattr(game, each.name)[0].tolist() for each in fields(game)}
    return {**values, "stock": values["stock"][: values["stock_count"] + 1]}
