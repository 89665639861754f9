"""Counts cards, solves two-seat endings, and otherwise plays its moves out."""

from random import Random
from typing import NamedTuple

from durak_engine.actions import Action
from durak_engine.bots.endings import Proof, open_ending, solve
from durak_engine.bots.playouts import best_by_playouts
from durak_engine.bots.smart import by_habit, legal_swap, thrifty_moves
from durak_engine.legality import legal_moves
from durak_engine.view import View

_MOST_CANDIDATES = 14


class Budget(NamedTuple):
    """Counted in work and never by the clock, so that a move is the same on any machine."""

    playout_work: int
    solver_steps: int


class Decision(NamedTuple):
    action: Action
    proven: Proof | None = None
    """The best that can be forced, if the solver found that the action forces it."""


_BUDGET = Budget(playout_work=5000, solver_steps=10_000)


def expert(view: View, rng: Random) -> Action:
    """Searches for the move that is least likely to leave this seat, or its team, the durak."""
    return decide(view, rng, _BUDGET).action


def decide(view: View, rng: Random, budget: Budget, *, sober: bool = False) -> Decision:
    """A small budget's results are noisy, so a `sober` search needs strong cause to leave habit."""
    if swap := legal_swap(view):
        return Decision(swap)
    legal = thrifty_moves(view) if sober else legal_moves(view)
    if len(legal) == 1:
        return Decision(legal[0])

    moves, proven = _candidates(view, legal), None
    if hands := open_ending(view):
        every_move = list(dict.fromkeys([*moves, *legal]))
        proven, hopeful = solve(view, hands, every_move, budget.solver_steps)
        # In a lost ending every move stays in, and playouts pick the one that invites a mistake.
        moves = (
            hopeful[:_MOST_CANDIDATES] if proven else [m for m in moves if m in hopeful] or moves
        )
    favourite = by_habit(view) if sober else None
    return Decision(best_by_playouts(view, moves, budget.playout_work, rng, favourite), proven)


def _candidates(view: View, legal: list[Action]) -> list[Action]:
    """The moves worth playing out: the habitual one, taking or stopping, and the cheapest rest."""
    habit = by_habit(view)
    # All the attacks must be beaten, so the order does not matter.
    target = habit.against or next((move.against for move in legal if move.against), None)

    def worth_trying(move: Action) -> bool:
        if len(move.cards) < 2:
            return move.against in (None, target)
        of_its_rank = [card for card in view.hand if card[0] == move.cards[0][0]]
        return set(move.cards) == set(of_its_rank[: len(move.cards)])

    cardless = [move for move in legal if not move.cards]
    return list(dict.fromkeys([habit, *cardless, *filter(worth_trying, legal)]))[:_MOST_CANDIDATES]
