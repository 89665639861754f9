"""A player's name, language and saved options."""

from typing import Any

from durak_engine import Rules
from durak_engine.messages import say
from durak_service.api.games.inputs import APP_SEAT_FIELDS
from durak_service.db.query import Row
from durak_service.games.options import Clock
from durak_service.games.snapshot import dump_clock
from durak_service.http.context import services, speak_as
from durak_service.lobby.admission import count_rated_games
from durak_service.lobby.creating import check_seat_count
from durak_service.lobby.defaults import dump_defaults, load_defaults
from durak_service.players.store import Edit, default_name
from durak_service.problems import Problem, invalid
from durak_service.ratings.method import Rating
from durak_service.times import rfc3339

Data = dict[str, Any]


def patched(profile: Row, patch: Data, by_apps_token: bool) -> Edit:
    """What a merge patch leaves."""
    before = {**present_person(profile), "defaults": load_defaults(profile.defaults)}
    merged = _merge(before, patch)
    defaults = merged.get("defaults", {})
    rules = Rules(**defaults.get("rules", {}))
    if any(seat.keys() & APP_SEAT_FIELDS for seat in defaults.get("seats", ())):
        raise invalid("/defaults/seats", say("A saved seat cannot have external_id or invite"))
    if "seats" in defaults:
        check_seat_count(rules, len(defaults["seats"]), "/defaults/seats")
    if "clock" in defaults:
        if "seconds_per_move" not in defaults["clock"]:
            raise invalid("/defaults/clock/seconds_per_move", say("A clock needs this field"))
        defaults["clock"] = dump_clock(Clock(**defaults["clock"]))
    language = merged.get("language")
    name = merged.get("name", default_name(profile.id, speak_as(language)))
    if by_apps_token and name != profile.name and profile.name_is_locked:
        raise Problem("forbidden", say("Only the app that you belong to can rename you"))
    if by_apps_token and merged["is_bot"] != profile.is_bot:
        raise Problem("forbidden", say("Only the app that this player belongs to can do that"))
    check_is_bot(profile, merged["is_bot"])
    return Edit(name, language, merged["is_bot"], dump_defaults(defaults))


def check_is_bot(profile: Row, is_bot: bool) -> None:
    if profile.is_bot and not is_bot:
        raise invalid("/is_bot", say("A bot stays a bot"))
    if is_bot != profile.is_bot and (
        profile.ratings or count_rated_games(services().db, profile.id)
    ):
        raise invalid("/is_bot", say("One who has played rated games cannot become a bot"))


def present_profile(profile: Row) -> Data:
    """What anyone may see."""
    return {
        "id": profile.id,
        "name": profile.name,
        "is_bot": profile.is_bot,
        "created_at": rfc3339(profile.created_at),
        "ratings": {
            variant: _present_rating(Rating(*stored))
            for variant, stored in (profile.ratings or {}).items()
        },
    }


def _present_rating(rating: Rating) -> Data:
    return {
        "rating": rating.shown,
        "deviation": round(rating.deviation),
        "provisional": rating.is_provisional,
        "games": rating.games,
    }


def present_person(profile: Row) -> Data:
    return {**present_profile(profile), "language": profile.language}


def present_me(profile: Row) -> Data:
    saved = load_defaults(profile.defaults)
    defaults = {option: saved.get(option) for option in ("rules", "seats", "clock")}
    return {**present_person(profile), "defaults": defaults}


def _merge(target: Data, patch: Data) -> Data:
    merged = dict(target)
    for name, value in patch.items():
        if value is None:
            merged.pop(name, None)
        else:
            merged[name] = _merge(merged.get(name, {}), value) if isinstance(value, dict) else value
    return merged
