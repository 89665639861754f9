"""The two nets. Their shape is written once, for numpy to play and for PyTorch to learn.

The policy scores moves from what one seat can see, and also guesses the opponent's cards. The
value sees both hands, so in play it is only ever shown guessed deals.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

from durak_engine.bots.learnt.card_sets import CARD_COUNT
from durak_engine.bots.learnt.features import DEAL_WIDTH, MOVE_WIDTH, SIGHT_WIDTH

Array = Any
"""numpy's array, or PyTorch's tensor."""

POLICY = {
    "sight_1": (SIGHT_WIDTH, 224),
    "sight_2": (224, 160),
    "holds": (160, CARD_COUNT),
    "context": (160, 128),
    "move_1": (MOVE_WIDTH, 128),
    "move_2": (128, 32),
    "score": (32, 1),
}
VALUE = {
    "deal_1": (DEAL_WIDTH, 256),
    "deal_2": (256, 160),
    "deal_3": (160, 160),
    "ending": (160, 3),
}
LAYERS = POLICY | VALUE
"""Each layer's inputs and outputs. Its weights are stored as `NAME` and `NAME_bias`."""


class Network:
    def __init__(self, weights: Mapping[str, Array]) -> None:
        self.weights = weights

    def situation(self, sights: Array) -> Array:
        return self._hidden("sight_2", self._hidden("sight_1", sights))

    def scores(self, situations: Array, moves: Array, game_of_move: Array) -> Array:
        """The log-odds of each move among those of its game."""
        context = self._rows(self._linear("context", situations), game_of_move)
        joined = self._relu(self._linear("move_1", moves) + context)
        return self._linear("score", self._hidden("move_2", joined))[:, 0]

    def holds(self, situations: Array) -> Array:
        """The log-odds that the opponent holds each card, if it is unseen."""
        return self._linear("holds", situations)

    def endings(self, deals: Array) -> Array:
        """The log-odds that the attacker loses, that the defender does, and of a draw."""
        summary = self._hidden("deal_2", self._hidden("deal_1", deals))
        return self._linear("ending", summary + self._hidden("deal_3", summary))

    def _hidden(self, layer: str, inputs: Array) -> Array:
        return self._relu(self._linear(layer, inputs))

    def _linear(self, layer: str, inputs: Array) -> Array:
        outputs = inputs.astype(np.float32, copy=False) @ self.weights[layer]
        outputs += self.weights[f"{layer}_bias"]
        return outputs

    def _relu(self, values: Array) -> Array:
        return np.maximum(values, 0, out=values)

    def _rows(self, values: Array, rows: Array) -> Array:
        return values[rows]


@cache
def shipped() -> Network:
    with (files(__package__) / "weights.npz").open("rb") as file, np.load(file) as stored:
        return Network({name: stored[name].astype(np.float32) for name in stored})
