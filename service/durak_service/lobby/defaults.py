"""A player's saved options, as `players.defaults` holds them.

That column has no format, and a release fails on a rule that it does not know. So a rule that came
with format 2 is kept under `rules 2`, which an older release neither reads nor drops.
"""

from dataclasses import asdict
from typing import Any

from durak_engine import Rules
from durak_engine.rules import RULE_OPTIONS
from durak_service.games.options import additions, first_rules
from durak_service.games.snapshot import FORMAT

Data = dict[str, Any]

_LATER = [f"rules {number}" for number in range(2, FORMAT + 1)]


def load_defaults(stored: Data | None) -> Data:
    defaults = dict(stored or {})
    later = {name: value for key in _LATER for name, value in defaults.pop(key, {}).items()}
    if "rules" in defaults:
        defaults["rules"] = asdict(Rules(**defaults["rules"], **later))
    return defaults


def dump_defaults(defaults: Data) -> Data:
    if "rules" not in defaults:
        return {name: value for name, value in defaults.items() if not name.startswith("rules ")}
    rules = Rules(**defaults["rules"])
    stored = {**defaults, "rules": first_rules(rules)}
    for name, value in additions(rules).items():
        stored.setdefault(f"rules {RULE_OPTIONS[name].since}", {})[name] = value
    return stored
