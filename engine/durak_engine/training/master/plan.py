from typing import NamedTuple


class Plan(NamedTuple):
    """All that decides the weights. The defaults made the shipped ones."""

    seed: int = 1
    rounds: int = 2900
    tables: int = 4096
    precision: str = "bfloat16"
