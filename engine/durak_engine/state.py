"""A game at one moment, hidden cards included. Show a player a `View`, never this."""

from typing import NamedTuple

from durak_engine.cards import Card, Suit
from durak_engine.result import Result
from durak_engine.rules import Rules
from durak_engine.table import Phase, Table


class State(NamedTuple):
    rules: Rules
    trump_suit: Suit
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    """Drawn from the front. The last card is the turned-up trump."""
    table: Table = ()
    discard: tuple[Card, ...] = ()
    set_aside: int = 0
    """How many cards a chosen deal left out. They count as discarded, but nobody saw them."""
    shown: frozenset[Card] = frozenset()
    """The cards now in hands that everybody saw go there."""
    bout: int = 0
    phase: Phase = "attack"
    attacker: int = 0
    defender: int = 0
    turn: int = 0
    attack_limit: int = 0
    emptied: tuple[int, ...] = ()
    """The seats that have played their last card in this bout, in that order."""
    finish_order: tuple[int, ...] = ()
    six_played: bool = False
    """Whether the lowest trump has been on the table, which ends the right to swap it."""
    action_count: int = 0
    idle_bouts: int = 0
    """Bouts in a row with no discard, no card drawn and nobody newly safe."""
    result: Result | None = None
    opened: bool = False
    """With `free_throw_in`: whether a seat other than the attacker has been asked in this bout."""
    asked: tuple[int, ...] = ()
    """The seats that an open bout is asking together, `turn` first. Otherwise none."""


def with_hand(state: State, seat: int, hand: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
    return (*state.hands[:seat], hand, *state.hands[seat + 1 :])
