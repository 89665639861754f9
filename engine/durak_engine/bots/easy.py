from random import Random

from durak_engine.actions import Action
from durak_engine.legality import legal_moves
from durak_engine.view import View


def easy(view: View, rng: Random) -> Action:
    """A random legal card; takes or says done only with none to play."""
    moves = legal_moves(view)
    plays = [move for move in moves if len(move.cards) == 1 and move.type != "swap_six"]
    return rng.choice(plays) if plays else moves[0]
