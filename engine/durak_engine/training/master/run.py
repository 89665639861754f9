"""A whole training run, which can be stopped and resumed without changing what it makes."""

from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch

from durak_engine.bots.learnt.duels import Duels
from durak_engine.bots.learnt.network import POLICY, VALUE
from durak_engine.errors import Invalid
from durak_engine.training.master.games_in_play import GamesInPlay
from durak_engine.training.master.model import Model
from durak_engine.training.master.plan import Plan
from durak_engine.training.master.rounds import Report, play_and_learn

_WARM_UP_ROUNDS = 5
_RATES = (0.004, 0.00002)
_BONUSES = (0.13, 0.022)
"""Both fall in a line, from the first round to the last. Without a bonus, choices set too soon."""


class Run:
    def __init__(self, plan: Plan) -> None:
        torch.set_num_threads(1)  # For each net. Sums in another order would give other weights.
        self.plan, self.round, self.game_count = plan, 0, 0
        self._rng = np.random.default_rng(plan.seed)
        self._nets = [Model(layers, plan.seed, plan.precision) for layers in (POLICY, VALUE)]
        self._in_play = GamesInPlay(plan.tables, self._rng)

    def advance(self) -> Report:
        done = self.round / self.plan.rounds
        rate, bonus = (first + done * (last - first) for first, last in (_RATES, _BONUSES))
        self.round += 1
        rate *= min(self.round / _WARM_UP_ROUNDS, 1)
        policy, value = self._nets
        report = play_and_learn(policy, value, self._in_play, self._rng, rate, bonus)
        self.game_count += report.games
        return report

    def save(self, path: Path) -> None:
        state = {
            "plan": self.plan._asdict(),
            "progress": (self.round, self.game_count),
            "rng": self._rng.bit_generator.state,
            "nets": [net.state() for net in self._nets],
            "games": [_tensors(self._in_play.games), _tensors(self._in_play.late)],
        }
        # Renamed when whole, so that a kill cannot spoil the last checkpoint.
        torch.save(state, unfinished := path.with_suffix(".new"))
        unfinished.replace(path)

    def resume(self, path: Path) -> None:
        state = torch.load(path, weights_only=True)
        if state["plan"] != self.plan._asdict():
            raise Invalid(f"{path} is from a run with other options: {state['plan']}")
        self.round, self.game_count = state["progress"]
        self._rng.bit_generator.state = state["rng"]
        for net, stored in zip(self._nets, state["nets"], strict=True):
            net.restore(stored)
        self._in_play.games, self._in_play.late = map(_duels, state["games"])

    def export(self, path: Path) -> None:
        weights = {
            name: exact.half().numpy() for net in self._nets for name, exact in net.exact.items()
        }
        np.savez_compressed(path, allow_pickle=False, **weights)


def _tensors(games: Duels) -> dict[str, torch.Tensor]:
    return {name: torch.from_numpy(each) for name, each in asdict(games).items()}


def _duels(tensors: dict[str, torch.Tensor]) -> Duels:
    return Duels(**{name: each.numpy() for name, each in tensors.items()})
