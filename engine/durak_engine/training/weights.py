"""Learns the evaluation's weights from self-play, by temporal differences."""

from random import Random

from durak_engine.bots.evaluation import FEATURE_COUNT, SCALE, STAGES, features, risks, stage_of
from durak_engine.bots.habits import style
from durak_engine.bots.position import Position
from durak_engine.rules import Rules
from durak_engine.training.self_play import bouts, dealt

_FIRST_RATE = 0.02
_HINDSIGHT = 0.6
"""TD's lambda: how much of a bout's target comes from beyond the next bout's estimate."""


def learn(rules: Rules, seat_counts: range, game_count: int) -> list[list[int]]:
    """One model, in the form that is stored."""
    rng = Random(f"weights:{rules.variant}:{rules.deck_size}:{seat_counts[0]}")
    model = [[0.0] * FEATURE_COUNT for _ in range(len(STAGES) + 1)]
    for number in range(game_count):
        seat_count = seat_counts[number % len(seat_counts)]
        game = dealt(rules, [style(rules.deck_size, seat_count)] * seat_count, rng)
        _learn_from(game, model, _FIRST_RATE * (1 - number / game_count) ** 2, rng)
    return [[round(weight * SCALE) for weight in stage] for stage in model]


def _learn_from(game: Position, model: list[list[float]], rate: float, rng: Random) -> None:
    history = [(model[stage_of(position)], features(position)) for position in bouts(game, rng)]
    if not history:
        return
    losers = [seat for seat, hand in enumerate(game.hands) if hand] or list(history[-1][1])
    targets = [(seat in losers) / len(losers) for seat in range(len(game.hands))]

    for weights, seats in reversed(history):
        for seat, risk in risks(seats, weights).items():
            error = targets[seat] - risk
            change = rate * error
            for feature in seats[seat]:
                weights[feature] += change
            targets[seat] = risk + _HINDSIGHT * error
