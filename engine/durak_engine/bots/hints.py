"""The expert's move on a small budget, with a reason that the asker can check."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from durak_engine.actions import Action
from durak_engine.bots.expert import Budget, Decision, decide
from durak_engine.bots.guesses import counted_hands, known_hands
from durak_engine.bots.masks import cards_in, mask_of
from durak_engine.cards import Card, beats, show
from durak_engine.labels import label
from durak_engine.legality import legal_moves, require_a_move
from durak_engine.table import ranks_on, unbeaten
from durak_engine.turns import Seats, throwers
from durak_engine.view import View

_BUDGET = Budget(playout_work=700, solver_steps=1200)


class Hint(NamedTuple):
    action: Action
    reason: str


def hint(view: View) -> Hint:
    """A good move for the seat whose turn it is, and why. The same view gives the same hint."""
    require_a_move(view)
    decision = decide(view, Random(view.action_count), _BUDGET)
    return Hint(decision.action, f"{label(view, decision.action)}: {reason_for(view, decision)}.")


def reason_for(view: View, decision: Decision) -> str:
    """The most telling thing that is certainly true of the move."""
    action, moves = decision.action, legal_moves(view)
    if action.type == "swap_six":
        return "you gain a higher trump"
    if decision.proven == "win":
        return "by the cards left, you can force a win from here"
    if decision.proven == "draw":
        return "by the cards left, you can force a draw from here, but no win"
    match action.type:
        case "attack":
            facts = _for_attacking(view, action.cards, moves)
        case "defend":
            facts = _for_defending(view, action, moves)
        case "pass":
            facts = iter(["the next player must answer the attack instead of you"])
        case "take":
            facts = _for_taking(view)
        case "done":
            facts = _for_stopping(view, moves)
    return next(facts, "it looks best after trying out how the game could go on")


def _for_attacking(view: View, cards: tuple[Card, ...], moves: list[Action]) -> Iterator[str]:
    if len(cards) == len(view.hand) and not view.stock_count:
        yield "it empties your hand"
    if view.phase == "taking":
        yield "the defender is taking, and must pick up whatever you add"
    possible = _may_hold(view, view.defender)
    for card in cards:
        if not any(beats(other, card, view.trump_suit) for other in possible):
            yield f"the defender has no card that beats {show(card)}"
    if len(cards) > 1:
        yield f"it sheds {len(cards)} cards at once"
    (card,) = cards
    if card == moves[0].cards[0]:
        yield "it is the cheapest card that you can play"
    if view.turn in _throwers(view) and len(view.table) + 1 < view.attack_limit:
        for other in view.hand:
            if other != card and other[0] == card[0]:
                yield f"you also hold {show(other)}, which could follow it"
    if view.table:
        yield "it sheds a card, and gives the defender one more to answer"
    if _plain(view, card) and not all(_plain(view, other) for other in view.hand):
        yield "it keeps your trumps for later"


def _for_defending(view: View, action: Action, moves: list[Action]) -> Iterator[str]:
    (card,) = action.cards
    able = [move.cards[0] for move in moves if move.against == action.against]
    if able == [card]:
        yield "it is your only card that beats it"
    if card == able[0]:
        yield "it is your cheapest card that beats it"
    if _throwers(view) and card[0] in ranks_on(view.table):
        yield "its rank is already on the table, so it allows no new throw-in"
    yield f"it keeps {show(able[0])} for later"


def _for_taking(view: View) -> Iterator[str]:
    able = {
        attack: [card for card in view.hand if beats(card, attack, view.trump_suit)]
        for attack in unbeaten(view.table)
    }
    for attack, cards in able.items():
        if not cards:
            yield f"you have no card that beats {show(attack)}"
    if len(set().union(*able.values())) < len(able):
        yield "you have too few cards that beat these attacks"
    for attack, cards in able.items():
        if not any(_plain(view, card) for card in cards):
            yield f"beating {show(attack)} would cost you a trump"


def _for_stopping(view: View, moves: list[Action]) -> Iterator[str]:
    cards = [move.cards[0] for move in moves if move.type == "attack" and len(move.cards) == 1]
    if not cards:
        yield "you have nothing to throw in"
    if not any(_plain(view, card) for card in cards):
        yield "throwing in would cost you a trump"
    yield f"it keeps {show(*cards)} for later"


def _may_hold(view: View, seat: int) -> list[Card]:
    hand = (counted_hands(view) or known_hands(view))[seat]
    if hand.bit_count() < view.card_counts[seat]:
        hand |= mask_of(view.unseen, view.trump_suit)
    cards = cards_in(hand, view.trump_suit)
    # The defender could yet swap for the turned-up card.
    return [*cards, view.trump_card] if view.rules.swap_six and view.trump_card else cards


def _throwers(view: View) -> Seats:
    return throwers(view.rules, view.attacker, view.defender, len(view.card_counts))


def _plain(view: View, card: Card) -> bool:
    return card[1] != view.trump_suit
