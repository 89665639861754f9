"""The filters in a query string. A list takes those that it can apply, and refuses the others."""

from collections.abc import Collection, Mapping
from typing import Any

from flask import request
from marshmallow import Schema, fields, validate

from durak_engine.messages import say
from durak_engine.rules import MAX_SEATS, MIN_SEATS, RULE_OPTIONS
from durak_service.games.filters import Filters
from durak_service.games.model import STATUSES
from durak_service.http.fields import Digits, Id, Switch, Text, Timestamp, Whole, Word, about
from durak_service.problems import invalid

_VARIANT, _DECK_SIZE = RULE_OPTIONS["variant"], RULE_OPTIONS["deck_size"]

FILTERS: dict[str, fields.Field[Any]] = {
    "status": Word(STATUSES, metadata=about("Only games with this status.", enum=list(STATUSES))),
    "variant": Word(
        _VARIANT.values,
        _VARIANT.aliases,
        metadata=about("Only games of this variant.", _VARIANT.default),
    ),
    "rated": Switch(metadata=about("Only rated games, or only unrated ones.")),
    "deck_size": Whole(
        validate=validate.OneOf(list(_DECK_SIZE.values), error=_DECK_SIZE.refusal),
        metadata=about("Only games with this many cards."),
    ),
    "seat_count": Digits(MIN_SEATS, MAX_SEATS, metadata=about("Only games with this many seats.")),
    "since": Timestamp(
        metadata=about("Only games finished at or after this RFC 3339 time or date.")
    ),
    "until": Timestamp(
        metadata=about("Only games finished before it. A date is 00:00 UTC that day.")
    ),
    "opponent": Id(metadata=about("Only games against the player with this id.")),
    "ref": Text("max_label_length", metadata=about("Only games with this label.")),
    "ref_prefix": Text("max_label_length", metadata=about("Only games whose `ref` begins so.")),
    "bots": Switch(metadata=about("List players' bots in place of people.")),
}

OF_RESULTS = ("variant", "rated", "since", "until")
OF_RECORDS = (*OF_RESULTS, "deck_size", "seat_count")
OF_GAMES = ("status", *OF_RECORDS)
LABELS = ("ref", "ref_prefix")


def with_filters(query: type[Schema], *names: str) -> type[Schema]:
    return query.from_dict({name: FILTERS[name] for name in names})


def filters_wanted(query: Mapping[str, Any]) -> Filters:
    return Filters(**{name: query[name] for name in Filters._fields if name in query})


def refuse_other_filters(parameters: Collection[str]) -> None:
    """A filter that was passed over would make a wrong answer look right."""
    for name, typed in request.args.lists():
        if name not in FILTERS or not any(typed):
            continue
        if name not in parameters:
            own = ", ".join(each for each in FILTERS if each in parameters)
            fault = (
                say("This route has no such filter. It has: {filters}", filters=own)
                if own
                else say("This route has no filters")
            )
            raise invalid(f"/{name}", fault)
        if len(set(typed)) > 1:
            raise invalid(f"/{name}", say("Must be given only once"))
