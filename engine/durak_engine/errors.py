"""Invalid input makes no sense in any game; a refused action is wrong only here and now."""

from typing import Literal

from durak_engine.messages import as_it_is

RefusalCode = Literal["game_over", "already_safe", "not_your_turn", "illegal_move"]
BrokenRule = Literal[
    "card_not_held",
    "mixed_ranks",
    "rank_not_on_table",
    "attack_limit",
    "does_not_beat",
    "not_an_open_attack",
    "ambiguous_defense",
    "wrong_phase",
    "pass_not_allowed",
    "swap_not_allowed",
]


class Invalid(ValueError):
    """A card, action, option or deal that cannot be. `field` names the part at fault."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(str(message))
        self.message = as_it_is(message)
        self.field = field


class Refused(Exception):
    """An action that the rules forbid. The message is fit to show to the player."""

    def __init__(
        self, message: str, code: RefusalCode = "illegal_move", rule: BrokenRule | None = None
    ) -> None:
        super().__init__(str(message))
        self.message = as_it_is(message)
        self.code = code
        self.rule = rule
