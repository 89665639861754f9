from random import Random
from typing import NamedTuple

from durak_engine.actions import Action
from durak_engine.bots.smart import smart
from durak_engine.labels import label
from durak_engine.view import View


class Hint(NamedTuple):
    action: Action
    reason: str


def hint(view: View) -> Hint:
    """A good move for the seat whose turn it is, and why."""
    action = smart(view, Random(view.action_count))
    return Hint(action, f"{label(view, action)}: it gives up the least.")
