"""Sentences for players. Each is English text that can also be said in another language.

The first arguments of `say`, `say_in` and `say_count` are what translators get, so write them as
plain literals and whole sentences.
"""

from collections.abc import Mapping
from typing import Any, Self


class Message(str):
    template: str
    """The English with its `{placeholders}`, and the id in a catalogue."""
    values: Mapping[str, Any]
    plural: str | None
    context: str | None

    def fill(self, **values: Any) -> "Message":
        """For a template that was declared with no values."""
        return _message(self.template, self.plural, self.context, values)

    def format(self, *_: object, **__: object) -> Self:
        """It is filled in already, whatever a library that is handed it may think."""
        return self


class Shown(str):
    """Cards as `show` writes them, whose ranks have other letters in other languages."""


class Coded(str):
    """A card that the English names by its code, and other languages as they show it."""


def say(template: str, /, **values: Any) -> Message:
    return _message(template, None, None, values)


def say_in(context: str, template: str, /, **values: Any) -> Message:
    """For words that are the same in English, and may not be elsewhere."""
    return _message(template, None, context, values)


def say_count(template: str, plural: str, /, count: int | None = None, **values: Any) -> Message:
    return _message(template, plural, None, values if count is None else {"count": count, **values})


def as_it_is(text: str) -> Message:
    """For words that no catalogue has."""
    return text if isinstance(text, Message) else _message("{text}", None, None, {"text": text})


def _message(
    template: str, plural: str | None, context: str | None, values: Mapping[str, Any]
) -> Message:
    english = plural if plural and values.get("count") != 1 else template
    message = Message(english.format_map(values) if values else english)
    message.template, message.plural, message.context = template, plural, context
    message.values = values
    return message
