"""Tunes the rules of thumb by trying one changed threshold at a time on the same deals."""

from functools import cache, partial
from itertools import product
from random import Random

from durak_engine.bots.habits import GRADES, STAGES, Thresholds, style
from durak_engine.bots.position import Position
from durak_engine.rules import Rules
from durak_engine.training.self_play import bouts, dealt

Stages = tuple[Thresholds, ...]

_STAGE_COUNT = len(STAGES) + 1
_SPENDTHRIFT = (Thresholds(0, GRADES, GRADES, 0, GRADES, 0, 0),) * _STAGE_COUNT
_THRIFTY = (Thresholds(9, 9, 9, 9, GRADES, 4, 2),) * _STAGE_COUNT
_CHOICES = {
    "throws": (4, 6, 8, 9, 13, 18),
    "spends": (9, 11, 14, 18),
    "few": (1, 3, 5, 8),
    "leads": (4, 7, 9, 18),
    "reach": (0, 2, 4, 8),
    "gives": (5, 7, 9),
    "passes": (9, 13, 18),
}
_ROUNDS = 2
_TABLES = (
    (Rules(), 2),
    (Rules(), 2),
    (Rules(), 3),
    (Rules(variant="perevodnoy"), 2),
    (Rules(variant="classic"), 2),
)


def tune(deal_count: int) -> Stages:
    """Try every choice for each threshold in turn, from the end of the game backwards."""
    best = _THRIFTY
    for number, stage in product(range(_ROUNDS), range(_STAGE_COUNT)):
        deals = _deals(best, deal_count, Random(f"thresholds:{number}:{stage}"))
        score = cache(partial(_score, deals=deals))
        for name, values in _CHOICES.items():
            trials = [best[stage]._replace(**{name: value}) for value in values]
            best = max(best, *((*best[:stage], t, *best[stage + 1 :]) for t in trials), key=score)
    return best


def _deals(rival: Stages, count: int, rng: Random) -> list[Position]:
    """Half against the best so far, and half against a player who holds nothing back."""
    deals = []
    for number in range(count):
        rules, seat_count = _TABLES[number % len(_TABLES)]
        others = style(rules.deck_size, seat_count, rival if number % 2 else _SPENDTHRIFT)
        deal = dealt(rules, [others] * seat_count, rng)
        deal.attacker = rng.randrange(seat_count)
        deals.append(deal)
    return deals


def _score(stages: Stages, deals: list[Position]) -> float:
    score = 0.0
    for deal in deals:
        own = style(deal.rules.deck_size, len(deal.hands), stages)
        game = Position(deal.rules, [own, *deal.styles[1:]], deal.hands[:], deal.stock[:])
        game.attacker = deal.attacker
        for _ in bouts(game):
            pass
        score += 0.5 + (any(game.hands[1:]) - bool(game.hands[0])) / 2
    return score
