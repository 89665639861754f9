"""Whether a game's review can be believed: it spares good moves, and its risks come true."""

from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations_with_replacement, pairwise
from random import Random
from statistics import mean
from time import process_time
from typing import NamedTuple

from durak_engine import Rules, legal_moves, new_game, play, view
from durak_engine.bots import BOTS, choose
from durak_engine.bots.review import Judgement, judge

_DUELS = [
    (rules, levels)
    for rules in (Rules(), Rules(variant="perevodnoy"), Rules(), Rules(variant="classic"))
    for levels in combinations_with_replacement(BOTS, 2)
]
"""Every pairing of the levels. These are judged by the nets."""
_CROWDS = [
    (Rules(), ("smart", "smart", "expert")),
    (Rules(variant="perevodnoy", swap_six=True), ("smart",) * 3),
    (Rules(), ("easy", "smart", "smart", "master")),
    (Rules(teams=True), ("smart",) * 4),
    (Rules(variant="perevodnoy", deck_size=52), ("smart",) * 5),
]
"""These are judged by playouts, until two seats are left."""


class Reviewed(NamedTuple):
    level: str
    judgement: Judgement
    lost: bool
    ms: float


def _review_game(tables, moves_of_each, number):
    """Some of its moves that had a choice."""
    rules, levels = tables[number % len(tables)]
    seed, choices, reviewed = f"review {number}", [], []
    state, _ = new_game(rules, len(levels), seed)
    while state.result is None:
        seen = view(state, state.turn)
        action = choose(BOTS[levels[state.turn]], seen, seed)
        if len(legal_moves(seen)) > 1:
            choices.append((seen, action))
        state, _ = play(state, state.turn, action)
    for seen, action in Random(seed).sample(choices, min(moves_of_each, len(choices))):
        began, lost = process_time(), state.result.outcomes[seen.seat] == "fool"
        judgement = judge(seen, action)
        ms = 1000 * (process_time() - began)
        reviewed.append(Reviewed(levels[seen.seat], judgement, lost, ms))
    return reviewed


def _reviewed(tables, games, moves_of_each):
    with ProcessPoolExecutor() as cores:
        by_game = cores.map(partial(_review_game, tables, moves_of_each), range(games))
        return [move for moves in by_game for move in moves]


def _percent(values):
    return 100 * mean(values)


def _report_levels(stage, moves):
    costs = {}
    for level in BOTS:
        if judgements := [move.judgement for move in moves if move.level == level]:
            costs[level] = _percent(each.risk - each.best_risk for each in judgements)
            mistakes, blunders = (
                _percent(each.verdict == word for each in judgements)
                for word in ("mistake", "blunder")
            )
            stage.note(
                level,
                f"{costs[level]:.2f} points of risk given away, {mistakes:.1f}% mistakes and "
                f"{blunders:.1f}% blunders, in {len(judgements)} moves",
            )
            if level == "master":
                stage.judge("The master's moves that are called blunders", blunders, 2, "%")
    ordered = [costs[level] for level in ("easy", "smart", "expert") if level in costs]
    misplaced = sum(weaker <= stronger for weaker, stronger in pairwise(ordered))
    stage.judge("Levels out of order by the risk given away", misplaced, 0, "")


def _report_calibration(stage, moves):
    tenths, errors = defaultdict(list), []
    for move in moves:
        tenths[min(int(10 * move.judgement.risk), 9)].append(move)
    for tenth, within in sorted(tenths.items()):
        predicted = _percent(move.judgement.risk for move in within)
        lost = _percent(move.lost for move in within)
        stage.note(
            f"risk from {tenth / 10}",
            f"{predicted:.1f}% predicted, {lost:.1f}% lost, in {len(within)} moves",
        )
        errors.append(abs(predicted - lost))
    stage.judge("The worst tenth's distance from what happened", max(errors), 10, "pts")


async def review(stage):
    for name, tables, games in (("two seats", _DUELS, 1000), ("more seats", _CROWDS, 400)):
        games = stage.size(games, 2)
        moves = _reviewed(tables, games, stage.size(6, 2))
        times = [move.ms for move in moves]
        stage.note(name, f"{games} games, {mean(times):.1f} ms a move, {max(times):.0f} at worst")
        _report_levels(stage, moves)
        _report_calibration(stage, moves)
