"""The top level: counts cards, solves two-seat endings, and otherwise plays its moves out."""

from random import Random
from typing import Literal, NamedTuple

from durak_engine.actions import Action
from durak_engine.bots.guesses import counted_hands
from durak_engine.bots.masks import Mask, mask_of
from durak_engine.bots.playouts import best_by_playouts
from durak_engine.bots.position import bout_after
from durak_engine.bots.smart import by_habit, legal_swap
from durak_engine.bots.solver import OutOfWork, Solver
from durak_engine.legality import legal_moves
from durak_engine.view import View, seat_of

_MOST_CANDIDATES = 14
_MOST_CARDS_TO_SOLVE = 22

Proof = Literal["win", "draw"]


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


def decide(view: View, rng: Random, budget: Budget) -> Decision:
    if swap := legal_swap(view):
        return Decision(swap)
    legal = legal_moves(view)
    if len(legal) == 1:
        return Decision(legal[0])

    moves, proven = _candidates(view, legal), None
    if hands := _open_ending(view):
        every_move = list(dict.fromkeys([*moves, *legal]))
        proven, hopeful = _solve(view, hands, every_move, budget.solver_steps)
        # In a lost ending every move stays in, and playouts pick the one that invites a mistake.
        moves = (
            hopeful[:_MOST_CANDIDATES] if proven else [m for m in moves if m in hopeful] or moves
        )
    return Decision(best_by_playouts(view, moves, budget.playout_work, rng), proven)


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


def _open_ending(view: View) -> list[Mask] | None:
    """The hands, if two seats are left with no stock and no card that counting cannot place."""
    seats_left = len(view.card_counts) - len(view.finish_order)
    if view.stock_count or seats_left > 2 or sum(view.card_counts) > _MOST_CARDS_TO_SOLVE:
        return None
    # The solver takes the attack limit to be past changing.
    if view.rules.first_five and not view.discard_count:
        return None
    return counted_hands(view)


def _solve(
    view: View, hands: list[Mask], moves: list[Action], steps: int
) -> tuple[Proof | None, list[Action]]:
    """What can be forced and the moves that force it, or else the moves that may still win."""
    solver, seat = Solver(view.rules, steps), seat_of(view)

    def forces(move: Action, *, or_draw: bool) -> bool:
        after = hands[:]
        after[seat] ^= mask_of(move.cards, view.trump_suit)
        return solver.forces(seat, after, bout_after(view, move), or_draw=or_draw)

    hopeful = moves[:]
    try:
        for move in moves:
            if forces(move, or_draw=False):
                return "win", [move]
            hopeful.remove(move)
        drawing = [move for move in moves if forces(move, or_draw=True)]
    except OutOfWork:
        return None, hopeful
    return "draw" if drawing else None, drawing
