from random import Random

from durak_engine.actions import DONE, Action
from durak_engine.legality import legal_moves
from durak_engine.view import View


def smart(view: View, rng: Random) -> Action:
    """Swaps when it can, plays its cheapest card, and keeps trumps while the stock lasts."""
    moves = legal_moves(view)
    if moves[-1].type == "swap_six":
        return moves[-1]
    cheapest = moves[0]
    spends_trump = any(card[1] == view.trump_suit for card in cheapest.cards)
    if DONE in moves and spends_trump and view.stock_count:
        return DONE
    return cheapest
