"""A legal move in a player's words, for a button."""

from durak_engine.actions import Action
from durak_engine.cards import show
from durak_engine.view import View


def label(view: View, action: Action) -> str:
    cards = show(*action.cards)
    if action.type == "attack":
        return f"Throw in {cards}" if view.table else f"Attack with {cards}"
    if action.against:
        return f"Beat {show(action.against)} with {cards}"
    if action.type == "pass":
        return f"Pass with {cards}"
    if action.type == "swap_six" and view.trump_card:
        return f"Swap {cards} for {show(view.trump_card)}"
    return action.type.capitalize()
