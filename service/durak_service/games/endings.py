"""How a game ended, for the features that count results."""

from durak_engine import State

POINTS = {"safe": 2, "draw": 1, "fool": 0}
_THIRD_BOUT = 3


def was_given_up(state: State) -> bool:
    return state.result is not None and state.result.reason in ("resigned", "timeout")


def was_given_up_early(state: State) -> bool:
    return was_given_up(state) and state.bout < _THIRD_BOUT
