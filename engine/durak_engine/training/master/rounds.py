"""One round of PPO: every table plays some steps, and then the nets learn from them."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from durak_engine.bots.learnt.card_sets import CARD_COUNT, Floats, Ints, unpacked
from durak_engine.bots.learnt.duels import MOVE_COUNT, Duels, Moves, by_seat
from durak_engine.bots.learnt.features import (
    Sight,
    deal_features,
    move_features,
    sight_features,
    with_suits_in,
)
from durak_engine.bots.learnt.network import Array
from durak_engine.training.master.games_in_play import GamesInPlay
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
    turn: Ints
    ended: Floats
    """For the games that this step ended: whether seat 0 lost, seat 1 did, or neither."""


class Estimate(NamedTuple):
    """What the value is shown of every table at one step, and what it makes of that."""

    deals: Array
    attacking_seat: Ints
    expected: Floats
    """The chances that seat 0 loses, that seat 1 does, and of a draw."""


class Report(NamedTuple):
    games: int
    entropy: float


def play_and_learn(
    policy: Model,
    value: Model,
    in_play: GamesInPlay,
    rng: np.random.Generator,
    rate: float,
    bonus: float,
) -> Report:
    """`rate` is the learning rate, and `bonus` the reward for keeping choices open.

    The value works on a second thread. It draws no random number, so timing changes nothing.
    """
    with ThreadPoolExecutor(1) as beside:
        steps, pending = [], [beside.submit(_estimate, value, deepcopy(in_play.games))]
        for _ in range(_STEPS):
            steps.append(_play(policy, in_play, rng))
            pending.append(beside.submit(_estimate, value, deepcopy(in_play.games)))
        estimates = [each.result() for each in pending]
        targets = _targets(steps, estimates)
        batches = rng.permutation(_STEPS).reshape(-1, _STEPS_IN_A_BATCH)
        value_learnt = beside.submit(_learn_value, value, estimates, targets, batches, rate)

        gains = np.stack(list(map(_gain, steps, estimates, targets)))
        gains /= gains.std() + 1e-6
        entropy = 0.0
        for batch in batches:
            for at in batch:
                entropy += _learn_policy(policy, steps[at], torch.from_numpy(gains[at]), bonus)
            policy.step(rate)
        value_learnt.result()
    return Report(int(sum(step.ended.sum() for step in steps)), entropy / _STEPS)


def _play(policy: Model, in_play: GamesInPlay, rng: np.random.Generator) -> Step:
    games = in_play.games
    sight, moves, turn = Sight.of(games), games.moves(), games.turn
    sights, order = sight_features(games, sight)
    choices = _choices(policy, sights, move_features(games, sight, moves), moves)
    with torch.no_grad():
        log_chances = _log_chances(policy, policy.situation(choices.sights), choices)
    listed = log_chances.numpy()[moves.game, moves.number]
    rows = moves.best(listed + rng.gumbel(size=len(listed)))
    chosen = moves.only(rows)
    hidden = np.stack([sight.unseen, sight.unseen & (games.attacker | games.defender)])
    unseen, held = (unpacked(cards, CARD_COUNT) for cards in with_suits_in(order, hidden))
    return Step(
        choices=choices,
        chosen=torch.from_numpy(chosen.number)[:, None],
        log_chance=torch.from_numpy(listed[rows]),
        unseen=torch.from_numpy(unseen).float(),
        held=torch.from_numpy(held).float(),
        turn=turn,
        ended=in_play.play(chosen, rng),
    )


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


def _estimate(value: Model, games: Duels) -> Estimate:
    deals = value.tensor(deal_features(games))
    with torch.no_grad():
        chances = value.endings(deals).float().softmax(1).numpy()
    return Estimate(deals, games.attacking_seat, by_seat(chances, games.attacking_seat))


def _targets(steps: list[Step], estimates: list[Estimate]) -> list[Floats]:
    """There is one more estimate than there are steps."""
    targets, following = [], estimates[-1].expected
    for step, (_, _, expected) in zip(steps[::-1], estimates[-2::-1], strict=True):
        target = np.where(step.ended.any(axis=1, keepdims=True), step.ended, following)
        targets.append(target)
        following = expected + _HINDSIGHT * (target - expected)
    return targets[::-1]


def _gain(step: Step, estimate: Estimate, target: Floats) -> Floats:
    """How much better than expected the move turned out for the seat that made it."""
    surprise = by_seat(target - estimate.expected, step.turn)
    return surprise[:, 1] - surprise[:, 0]


def _learn_value(
    value: Model, estimates: list[Estimate], targets: list[Floats], batches: Ints, rate: float
) -> None:
    for batch in batches:
        for at in batch:
            target = torch.from_numpy(by_seat(targets[at], estimates[at].attacking_seat))
            cross_entropy(value.endings(estimates[at].deals).float(), target).backward()
        value.step(rate)


def _learn_policy(policy: Model, step: Step, gain: Array, bonus: float) -> float:
    situations = policy.situation(step.choices.sights)
    log_chances = _log_chances(policy, situations, step.choices)
    ratio = (log_chances.gather(1, step.chosen)[:, 0] - step.log_chance).exp()
    reward = torch.minimum(ratio * gain, ratio.clamp(1 - _CLIP, 1 + _CLIP) * gain).mean()
    entropy = -(log_chances.exp() * log_chances).sum(1).mean()
    misread = binary_cross_entropy_with_logits(
        policy.holds(situations).float(), step.held, weight=step.unseen
    )
    (misread - reward - bonus * entropy).backward()
    return float(entropy.detach())
