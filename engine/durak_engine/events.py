"""Events tell what happened, as JSON data: a `type` and that type's fields."""

from collections.abc import Mapping
from typing import Any

from durak_engine.actions import ACTION_TYPES, Action

Event = dict[str, Any]


def event_for(event: Event, seat: int | None) -> Event:
    """The event as `seat` may see it. Drawn cards are the only secret that events hold."""
    if event["type"] == "drew" and event["seat"] != seat:
        return {**event, "cards": None}
    return event


def action_in(event: Mapping[str, Any]) -> Action | None:
    """The action that this event reports, if it reports one."""
    if event["type"] not in ACTION_TYPES:
        return None
    cards = (event["card"],) if "card" in event else tuple(event.get("cards", ()))
    return Action(event["type"], cards, event.get("against"))
