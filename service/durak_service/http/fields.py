"""Fields that take input as people type it, and refuse the rest in plain words."""

import re
from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Any

from marshmallow import ValidationError, fields, validate

from durak_engine import Invalid
from durak_service.config import Settings
from durak_service.http.context import services

LARGEST_VERSION = 2**31 - 1
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


def about(description: str, *examples: Any, **more: Any) -> dict[str, Any]:
    """A field's metadata for the spec."""
    return {
        "description": description,
        **({"examples": list(examples)} if examples else {}),
        **more,
    }


class Parsed(fields.String):
    """Text that a function of the engine reads, such as a card."""

    def __init__(self, parse: Callable[[str], Any], **options: Any) -> None:
        super().__init__(**options)
        self._parse = parse

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> Any:
        try:
            return self._parse(_text(value, longest=300))
        except Invalid as error:
            raise ValidationError(str(error)) from None


class Word(fields.String):
    """One of a list that may grow, in any letter case and with `-` for `_`."""

    def __init__(
        self, words: Iterable[str], aliases: Mapping[str, str] | None = None, **options: Any
    ) -> None:
        super().__init__(**options)
        self._words = list(words)
        self._meanings = {**(aliases or {}), **{word: word for word in self._words}}

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> str:
        typed = value.strip().lower().replace("-", "_") if isinstance(value, str) else ""
        if typed not in self._meanings:
            raise ValidationError(f"Must be one of: {', '.join(self._words)}")
        return self._meanings[typed]


class Text(fields.String):
    """A user's own words, in any script, up to the length that the setting `limit` gives."""

    def __init__(self, limit: str, *, blank: bool = True, **options: Any) -> None:
        super().__init__(validate=validate.Length(min=1, error="Must not be empty"), **options)
        self._limit: Callable[[Settings], int] = attrgetter(limit)
        self._blank = blank

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> str:
        text = _text(value, self._limit(services().settings))
        if _CONTROL.search(text):
            raise ValidationError("Must not hold control characters")
        if not self._blank and text.isspace():
            raise ValidationError("Must not be blank")
        return text


class Whole(fields.Integer):
    """A JSON number with no fraction."""

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> int:
        if type(value) is int or (type(value) is float and value.is_integer()):
            return int(value)
        raise ValidationError("Must be a whole number")


class Digits(fields.Integer):
    """A whole number in a query string or a header."""

    def __init__(self, least: int = 0, most: int = LARGEST_VERSION, **options: Any) -> None:
        self._fault = f"Must be a whole number from {least} to {most}"
        super().__init__(validate=validate.Range(least, most, error=self._fault), **options)

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> int:
        if not re.fullmatch(" *[0-9]{1,20} *", value):
            raise ValidationError(self._fault)
        return int(value)


class Flag(fields.Boolean):
    def _deserialize(self, value: Any, *args: Any, **options: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("Must be true or false")
        return value


class Few(fields.List[Any]):
    """A list whose length is judged before its items, so that a long one is refused at once."""

    def __init__(self, item: fields.Field[Any], most: int, **options: Any) -> None:
        super().__init__(item, validate=validate.Length(max=most), **options)
        self._most = most

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> list[Any]:
        if not isinstance(value, list) or len(value) > self._most:
            raise ValidationError(f"Must be a list of at most {self._most}")
        return super()._deserialize(value, *args, **options)


def _text(value: Any, longest: int) -> str:
    if not isinstance(value, str):
        raise ValidationError("Must be a string")
    if len(value) > longest:
        raise ValidationError(f"Must be at most {longest} characters long")
    if _UNSTORABLE.search(value):
        raise ValidationError("Must not hold NUL or lone surrogates")
    return value
