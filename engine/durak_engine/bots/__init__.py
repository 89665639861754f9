"""Computer players. A bot is a function of one seat's view, so it cannot see a hidden card."""

from collections.abc import Callable
from random import Random

from durak_engine.actions import Action
from durak_engine.bots import master
from durak_engine.bots.easy import easy
from durak_engine.bots.expert import expert
from durak_engine.bots.hints import Hint, hint
from durak_engine.bots.smart import smart
from durak_engine.legality import require_a_move
from durak_engine.view import View

__all__ = ["BOTS", "Bot", "Hint", "choose", "hint"]

Bot = Callable[[View, Random], Action]

BOTS: dict[str, Bot] = {"easy": easy, "smart": smart, "expert": expert, "master": master.master}


def choose(bot: Bot, view: View, secret: str = "") -> Action:
    """The bot's move when it is waited for. The same view and secret always give the same move."""
    require_a_move(view)
    return bot(view, Random(f"{secret}:{view.seat}:{view.action_count}"))
