"""An option is declared once, on its field. Schemas, flags and stored forms are derived from it."""

from collections.abc import Mapping
from dataclasses import field, fields
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from durak_engine.messages import Message, say

T = TypeVar("T")

_ON_OR_OFF: Mapping[Any, Message] = MappingProxyType({False: say("Off"), True: say("On")})
_NEITHER = say("Must be true or false")


class Option(NamedTuple):
    default: Any
    label: Message
    description: Message
    """For players."""
    summary: str
    """For programmers, in the spec and in `--help`."""
    values: Mapping[Any, Message]
    """All that it can be, each with its label."""
    aliases: Mapping[str, str]
    refusal: Message
    """What to say of any other value."""
    variants: tuple[str, ...] | None
    """Those in which it makes a difference, if not all."""

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)


def option(
    default: T,
    *,
    label: Message,
    description: Message,
    summary: str | None = None,
    values: Mapping[T, Message] = _ON_OR_OFF,
    aliases: Mapping[str, str] | None = None,
    refusal: Message = _NEITHER,
    variants: tuple[str, ...] | None = None,
) -> T:
    """A field of a dataclass. It is a switch unless it lists its `values`."""
    words = (label, description, summary or description)
    declared = Option(default, *words, values, aliases or {}, refusal, variants)
    return field(default=default, metadata={Option: declared})


def options_of(holder: type[Any]) -> dict[str, Option]:
    """By name, in the order of their declaration."""
    return {each.name: each.metadata[Option] for each in fields(holder) if Option in each.metadata}
