"""How hard the master thinks. It is counted in work, so a busy machine plays as well."""

from typing import NamedTuple


class Round(NamedTuple):
    """One round of a search. Moves that fall behind miss the next."""

    deals: int
    solver_steps: int = 0
    """For all the endings that its deals reach."""


class Effort(NamedTuple):
    rounds: tuple[Round, ...]
    most_moves: int
    least_chance: float
    """A move that the policy is less likely to play is not searched."""
    trust: float
    """How much risk it takes to outweigh the policy's liking one move e times as much."""
    solver_steps: int
    """For an ending that has already begun."""
