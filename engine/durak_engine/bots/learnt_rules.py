"""The rules that the master's nets know. Under any other, the master plays as the expert.

This is kept out of `learnt/`, so that asking needs no numpy.
"""

from collections.abc import Mapping

from durak_engine.rules import RULE_OPTIONS, Rules

KNOWN_TO_NETS: Mapping[str, tuple[object, ...]] = {
    "variant": ("classic", "perevodnoy"),
    "deck_size": (24,),
    "single_pass": (True,),
    "first_five": (True,),
    "no_draw": (True,),
    # The nets never met these, which change little or nothing once two seats are left.
    "swap_six": (True,),
    "auto_done": (True,),
    "free_throw_in": (True,),
    "neighbours_only": (True,),
    "teams": (True,),
}
"""The values, besides each option's default, that `learnt/duels.py` plays as the engine does."""

UNKNOWN_TO_NETS: Mapping[str, tuple[object, ...]] = {
    "deck_size": (52,),
}
"""Left out on purpose. A value in neither table is also unknown, but fails a test."""


def has_net(rules: Rules) -> bool:
    """Whether the master plays by its nets under these rules, once only two seats are left."""
    return all(
        getattr(rules, name) in (option.default, *KNOWN_TO_NETS.get(name, ()))
        for name, option in RULE_OPTIONS.items()
    )
