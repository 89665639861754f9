"""Where a search reaches the end of the stock, the solver can say what the value only guesses."""

from collections import Counter

import numpy as np

from durak_engine.bots.learnt.card_sets import Floats, cards_of
from durak_engine.bots.learnt.duels import ATTACKER_LOSES, DEFENDER_LOSES, DRAW, LEAD, Duels
from durak_engine.bots.masks import mask_of
from durak_engine.bots.solver import OutOfWork, Solver
from durak_engine.rules import MAX_ATTACK_CARDS, Rules

_SURE = 0.985
"""The value is seldom wrong when it gives one ending this chance, so no steps are spent."""
_MOST_STEPS_FOR_ONE = 4000

_Hands = tuple[int, int]
"""The attacker's and the defender's."""


class Proofs:
    """What one search has solved so far."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._solver = rules, Solver(rules, 0)
        self._endings: dict[_Hands, int | None] = {}
        """None for the hands that took too long."""

    def correct(self, games: Duels, endings: Floats, steps: int) -> None:
        """Make as many endings certain as the steps allow, the most in doubt first."""
        if steps <= 0 and not self._endings:
            return
        # The solver takes the attack limit to be past changing.
        settled = (games.stock_count == 0) & (games.most_attacks == MAX_ATTACK_CARDS)
        likeliest = endings.max(axis=1)
        rows = np.flatnonzero(settled & (games.phase == LEAD) & (likeliest < _SURE))
        hands = list(zip(games.attacker[rows].tolist(), games.defender[rows].tolist(), strict=True))
        doubts: Counter[_Hands] = Counter()
        for pair, doubt in zip(hands, 1 - likeliest[rows], strict=True):
            doubts[pair] += doubt
        guesses = dict(zip(hands, endings[rows].argmax(axis=1), strict=True))

        for pair, _ in doubts.most_common():
            if steps > 0 and pair not in self._endings:
                steps -= self._solve(pair, guesses[pair], min(steps, _MOST_STEPS_FOR_ONE))
        for row, pair in zip(rows, hands, strict=True):
            if (ending := self._endings.get(pair)) is not None:
                endings[row] = np.arange(endings.shape[1]) == ending

    def _solve(self, hands: _Hands, guess: int, steps: int) -> int:
        """Returns the steps used. If the guess is right, the first question settles it."""
        solver, masks = self._solver, [mask_of(cards_of(hand, "S"), "S") for hand in hands]
        solver.steps = steps
        try:
            if guess == ATTACKER_LOSES and not solver.leader_forces(*masks, or_draw=True):
                self._endings[hands] = ATTACKER_LOSES
            elif solver.leader_forces(*masks, or_draw=False):
                self._endings[hands] = DEFENDER_LOSES
            else:
                draws = solver.leader_forces(*masks, or_draw=True)
                self._endings[hands] = DRAW if draws else ATTACKER_LOSES
        except OutOfWork:
            self._endings[hands], self._solver = None, Solver(self._rules, 0)
        return steps - solver.steps
