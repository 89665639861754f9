"""One round of PPO: every table plays some steps, and then the nets learn from them."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from durak_engine.bots.learnt.duels import MOVE_COUNT, OVER, Duels, Moves, by_seat
from durak_engine.bots.learnt.features import (
    Sight,
    deal_features,
    move_features,
    sight_features,
    with_suits_in,
)
from durak_engine.bots.learnt.lanes import CARD_COUNT, Floats, Ints, unpacked
from durak_engine.bots.learnt.network import Array
from durak_engine.training.master.deals import Tables
from durak_engine.training.master.model import Model

_STEPS = 16
_STEPS_IN_A_BATCH = 2
_HINDSIGHT = 0.75
"""TD's lambda: how much of a step's target comes from beyond the next step's estimate."""
_CLIP = 0.2
_PADDING = 512
"""PyTorch compiles a kernel for each shape, so lists of moves are padded to a multiple of this."""


class Choices(NamedTuple):
    """What the policy is shown of every table at one step."""

    sights: Array
    moves: Array
    game: Array
    number: Array


@dataclass(slots=True, kw_only=True)
class Step:
    choices: Choices
    chosen: Array
    log_chance: Array
    unseen: Array
    held: Array
    """Which of the unseen cards the opponent really had."""
    deals: Array
    turn: Ints
    attacking_seat: Ints
    expected: Floats
    """The chances that seat 0 loses, that seat 1 does, and of a draw."""
    ended: Floats
    """The same for the games that this step ended, and zeros for the rest."""


class Report(NamedTuple):
    games: int
    entropy: float


def play_and_learn(
    model: Model, tables: Tables, games: Duels, rng: np.random.Generator, rate: float, bonus: float
) -> Report:
    """`rate` is the learning rate, and `bonus` the reward for keeping choices open."""
    with torch.no_grad():
        steps = [_play(model, tables, games, rng) for _ in range(_STEPS)]
        last = _expected(model, model.tensor(deal_features(games)), games.attacking_seat)
    targets = _targets(steps, last)
    gains = np.stack([_gain(step, target) for step, target in zip(steps, targets, strict=True)])
    gains /= gains.std() + 1e-6

    entropy = 0.0
    for batch in rng.permutation(_STEPS).reshape(-1, _STEPS_IN_A_BATCH):
        for at in batch:
            entropy += _learn_policy(model, steps[at], torch.from_numpy(gains[at]), bonus)
            target = torch.from_numpy(by_seat(targets[at], steps[at].attacking_seat))
            cross_entropy(model.endings(steps[at].deals).float(), target).backward()
        model.step(rate)
    return Report(int(sum(step.ended.sum() for step in steps)), entropy / _STEPS)


def _play(model: Model, tables: Tables, games: Duels, rng: np.random.Generator) -> Step:
    sight, moves = Sight.of(games), games.moves()
    sights, order = sight_features(games, sight)
    choices = _choices(model, sights, move_features(games, sight, moves), moves)
    log_chances = _log_chances(model, model.situation(choices.sights), choices)
    listed = log_chances.numpy()[moves.game, moves.number]
    rows = moves.best(listed + rng.gumbel(size=len(listed)))
    chosen, deals = moves.only(rows), model.tensor(deal_features(games))
    hidden = np.stack([sight.unseen, sight.unseen & (games.attacker | games.defender)])
    unseen, held = (unpacked(cards, CARD_COUNT) for cards in with_suits_in(order, hidden))
    step = Step(
        choices=choices,
        chosen=torch.from_numpy(chosen.number)[:, None],
        log_chance=torch.from_numpy(listed[rows]),
        unseen=torch.from_numpy(unseen).float(),
        held=torch.from_numpy(held).float(),
        deals=deals,
        turn=games.turn,
        attacking_seat=games.attacking_seat.copy(),
        expected=_expected(model, deals, games.attacking_seat),
        ended=np.zeros((len(games), 3), np.float32),
    )

    games.play(chosen.card, chosen.passes)
    over = np.flatnonzero(games.phase == OVER)
    step.ended[over] = by_seat(games[over].endings(), games.attacking_seat[over])
    games[over] = tables.deal(over, rng)
    return step


def _choices(model: Model, sights: Array, features: Array, moves: Moves) -> Choices:
    spare = -len(features) % _PADDING
    return Choices(
        model.tensor(sights),
        model.tensor(np.pad(features, ((0, spare), (0, 0)))),
        torch.from_numpy(np.pad(moves.game, (0, spare))),
        torch.from_numpy(moves.number),
    )


def _log_chances(model: Model, situations: Array, choices: Choices) -> Array:
    """A row for each game, with a column for each move, legal or not."""
    real = len(choices.number)
    scores = model.scores(situations, choices.moves, choices.game)[:real].float()
    grid = torch.full((len(situations), MOVE_COUNT), -50.0)
    return grid.index_put((choices.game[:real], choices.number), scores).log_softmax(1)


def _expected(model: Model, deals: Array, attacking_seat: Ints) -> Floats:
    return by_seat(model.endings(deals).float().softmax(1).numpy(), attacking_seat)


def _targets(steps: list[Step], following: Floats) -> list[Floats]:
    targets = []
    for step in reversed(steps):
        target = np.where(step.ended.any(axis=1, keepdims=True), step.ended, following)
        targets.append(target)
        following = step.expected + _HINDSIGHT * (target - step.expected)
    return targets[::-1]


def _gain(step: Step, target: Floats) -> Floats:
    """How much better than expected the move turned out for the seat that made it."""
    surprise = by_seat(target - step.expected, step.turn)
    return surprise[:, 1] - surprise[:, 0]


def _learn_policy(model: Model, step: Step, gain: Array, bonus: float) -> float:
    situations = model.situation(step.choices.sights)
    log_chances = _log_chances(model, situations, step.choices)
    ratio = (log_chances.gather(1, step.chosen)[:, 0] - step.log_chance).exp()
    reward = torch.minimum(ratio * gain, ratio.clamp(1 - _CLIP, 1 + _CLIP) * gain).mean()
    entropy = -(log_chances.exp() * log_chances).sum(1).mean()
    misread = binary_cross_entropy_with_logits(
        model.holds(situations).float(), step.held, weight=step.unseen
    )
    (misread - reward - bonus * entropy).backward()
    return float(entropy.detach())
