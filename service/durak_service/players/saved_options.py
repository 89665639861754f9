"""The rules, seats and clock that a player has saved for their new games."""

from dataclasses import asdict
from typing import Any

from durak_engine import Invalid, Rules
from durak_engine.messages import say
from durak_service.problems import invalid

Data = dict[str, Any]

APP_SEAT_FIELDS = ("external_id", "invite")


def with_every_rule(saved: Data | None) -> Data:
    """A rule that was not saved has its default."""
    if saved and "rules" in saved:
        return {**saved, "rules": asdict(Rules(**saved["rules"]))}
    return saved or {}


def check_saved_options(saved: Data) -> None:
    if any(seat.keys() & APP_SEAT_FIELDS for seat in saved.get("seats", ())):
        raise invalid("/defaults/seats", say("A saved seat cannot have external_id or invite"))
    if "seats" in saved:
        try:
            Rules(**saved.get("rules", {})).check_seat_count(len(saved["seats"]))
        except Invalid as error:
            raise invalid("/defaults/seats", error.message) from None
    if "clock" in saved and "seconds_per_move" not in saved["clock"]:
        raise invalid("/defaults/clock/seconds_per_move", say("A clock needs this field"))
