"""What a move cost its player, judged only from what that seat had seen.

One search picks a rival for the move, and the two are then compared on fresh deals. The search's
own figures would not do: its winner is partly the move that had the most luck.
"""

from math import sqrt
from operator import sub
from random import Random
from statistics import fmean, pvariance
from typing import Literal, NamedTuple

from durak_engine.actions import Action
from durak_engine.bots import master
from durak_engine.bots.effort import Effort, Round
from durak_engine.bots.endings import lost_after, open_ending
from durak_engine.bots.expert import Budget, Decision, decide
from durak_engine.bots.hints import explain
from durak_engine.bots.playouts import risks_by_playouts
from durak_engine.bots.smart import legal_swap
from durak_engine.cards import sort_hand
from durak_engine.errors import Refused
from durak_engine.legality import check, legal_moves
from durak_engine.messages import Message, say
from durak_engine.view import View, seat_of

__all__ = ["Judgement", "Verdict", "judge"]

Verdict = Literal["mistake", "blunder"]
_Risks = list[float]
"""One for each guessed deal."""

_LEAST_COSTS: dict[Verdict, float] = {"blunder": 0.2, "mistake": 0.08}
_DOUBT = 2.0
"""A verdict must still be deserved when this many standard errors are taken off the cost."""

_BUDGET = Budget(playout_work=3000, solver_steps=10_000)
_EFFORT = Effort(
    (Round(24, 6000), Round(64, 3000)),
    most_moves=4,
    least_chance=0,
    trust=0.002,
    solver_steps=20_000,
)
_COMPARISON = Round(64, 10_000)
_PLAYOUT_WORK = 5000
_SOLVER_STEPS = 20_000
_BOLDNESS = 1.25
"""Playouts are too timid: real games bear out their odds raised to about this power."""


class Judgement(NamedTuple):
    best: Action
    """The move played, unless another is better or is proven to force a win or a draw."""
    risk: float
    """The chance of ending as the durak after the move played, among players of equal skill."""
    best_risk: float
    verdict: Verdict | None
    reason: Message
    """Something that is true of `best`, as a hint's reason is."""
    reason_code: str


def judge(view: View, played: Action) -> Judgement:
    """Review a legal move by a seat that is waited for. The same move gets the same judgement."""
    if not view.to_act:
        raise Refused(say("It is not your turn"), "not_your_turn")
    played = check(view, played)
    rival, best_risks, risks = _compare(view, played, Random(f"review:{view.action_count}"))
    risk = _chance(risks)
    best_risk = min(_chance(best_risks), risk)
    if best_risk == risk and not rival.proven:
        rival = Decision(played)
    advice = explain(view, rival)
    verdict = _verdict(list(map(sub, risks, best_risks))) if best_risk < risk else None
    return Judgement(rival.action, risk, best_risk, verdict, advice.reason, advice.code)


def _compare(view: View, played: Action, rng: Random) -> tuple[Decision, _Risks, _Risks]:
    """The rival, its risks, and those of the move played."""
    swap = legal_swap(view)
    # Any other move leaves the swap for later, so only its card's play is set against it.
    if swap and swap.cards[0] in played.cards:
        best_risks = _risks_after_swap(view, swap, rng)
        risks = best_risks if played == swap else _risks(view, [played], rng)[0]
        return Decision(swap), best_risks, risks
    rival = _best(view, rng)
    if rival.proven:
        risks = [0.0] if played == rival.action else _risks(view, [played], rng)[0]
        return rival, [0.0] * len(risks), risks
    compared = _risks(view, list(dict.fromkeys([rival.action, played])), rng)
    return rival, compared[0], compared[-1]


def _best(view: View, rng: Random) -> Decision:
    view = view._replace(six_played=True)  # Or the answer would be to swap, whenever that is legal.
    if master.net_applies(view):
        return master.decide(view, legal_moves(view), rng, _EFFORT)
    return decide(view, rng, _BUDGET)


def _risks(view: View, moves: list[Action], rng: Random) -> list[_Risks]:
    """For each move, its risk on each of the same deals."""
    if (hands := open_ending(view)) and (lost := lost_after(view, hands, moves, _SOLVER_STEPS)):
        return [[float(is_lost)] for is_lost in lost]
    if not master.net_applies(view):
        return [_bolder(risks) for risks in risks_by_playouts(view, moves, _PLAYOUT_WORK, rng)]
    from durak_engine.bots.learnt.search import Search

    risks: list[_Risks] = Search(view, rng).endings(moves, _COMPARISON)[..., 0].tolist()
    return risks


def _bolder(risks: _Risks) -> _Risks:
    """The same spread, about a mean that is further from evens."""
    mean = _chance(risks)
    loses, survives = mean**_BOLDNESS, (1 - mean) ** _BOLDNESS
    return [risk - mean + loses / (loses + survives) for risk in risks]


def _risks_after_swap(view: View, swap: Action, rng: Random) -> _Risks:
    """The seat still has the turn, so these are the risks of its best move then."""
    swapped = view_after_swap(view, swap)
    return _risks(swapped, [_best(swapped, rng).action], rng)[0]


def view_after_swap(view: View, swap: Action) -> View:
    assert view.trump_card, "the swap is legal"
    (six,), seat, gained = swap.cards, seat_of(view), view.trump_card
    known = list(view.known)
    known[seat] = tuple({*known[seat], gained} - {six})
    hand = sort_hand({*view.hand, gained} - {six}, view.trump_suit)
    return view._replace(hand=hand, known=tuple(known), trump_card=six)


def _chance(risks: _Risks) -> float:
    """Rounding must not take it out of bounds."""
    return min(max(fmean(risks), 0.0), 1.0)


def _verdict(costs: list[float]) -> Verdict | None:
    certain_cost = fmean(costs) - _DOUBT * sqrt(pvariance(costs) / len(costs))
    return next((word for word, least in _LEAST_COSTS.items() if certain_cost >= least), None)
