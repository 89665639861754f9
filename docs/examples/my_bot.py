"""A bot to start from. In this folder, run `durak arena my_bot:thrifty lowest`."""

from random import Random

from durak_engine import Action, View, legal_moves


def thrifty(view: View, rng: Random) -> Action:
    """Plays its cheapest card, but throws in no trump until the stock is nearly gone."""
    cheapest = legal_moves(view)[0]
    asked = view.phase in ("throw_in", "taking")
    is_trump = any(card[1] == view.trump_suit for card in cheapest.cards)
    if asked and is_trump and view.stock_count > 4:
        return Action("done")
    return cheapest
