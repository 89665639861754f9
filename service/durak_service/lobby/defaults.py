"""A player's saved options, as `players.defaults` holds them.

That column has no format, and a release fails on a rule that it does not know. So a rule that came
with format 2 is kept under `rules 2`, which an older release neither reads nor drops. Likewise
it reads `expert` for a later bot, whose true seats are under `later seats`.
"""

from dataclasses import asdict
from typing import Any

from durak_engine import Rules
from durak_engine.rules import RULE_OPTIONS
from durak_service.games.options import additions, first_rules
from durak_service.games.snapshot import FORMAT, LEVEL_FORMATS

Data = dict[str, Any]

_LATER = [f"rules {number}" for number in range(2, FORMAT + 1)]


def load_defaults(stored: Data | None) -> Data:
    defaults = dict(stored or {})
    later = {name: value for key in _LATER for name, value in defaults.pop(key, {}).items()}
    # An older release may have changed the seats since.
    if (seats := defaults.pop("later seats", None)) and _as_of_first(seats) == defaults.get(
        "seats"
    ):
        defaults["seats"] = seats
    if "rules" in defaults:
        defaults["rules"] = asdict(Rules(**defaults["rules"], **later))
    return defaults


def dump_defaults(defaults: Data) -> Data:
    if (seats := defaults.get("seats")) and (first := _as_of_first(seats)) != seats:
        defaults = {**defaults, "seats": first, "later seats": seats}
    if "rules" not in defaults:
        return {name: value for name, value in defaults.items() if not name.startswith("rules ")}
    rules = Rules(**defaults["rules"])
    stored = {**defaults, "rules": first_rules(rules)}
    for name, value in additions(rules).items():
        stored.setdefault(f"rules {RULE_OPTIONS[name].since}", {})[name] = value
    return stored


def _as_of_first(seats: list[Data]) -> list[Data]:
    return [
        {**seat, "level": "expert"} if seat["level"] in LEVEL_FORMATS else seat for seat in seats
    ]
