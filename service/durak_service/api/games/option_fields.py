"""The fields of declared options, in requests and in replies."""

from collections.abc import Iterable, Mapping
from typing import Any

from marshmallow import fields, validate

from durak_engine.options import Option
from durak_service.http.fields import Flag, Whole, Word, about
from durak_service.http.shapes import flag, number, text

Fields = dict[str, fields.Field[Any]]


def input_fields(declared: Mapping[str, Option], **options: Any) -> Fields:
    return {name: _input(option, **options) for name, option in declared.items()}


def reply_fields(declared: Mapping[str, Option]) -> Fields:
    return {name: _reply(option) for name, option in declared.items()}


def word_for(option: Option, description: str, **options: Any) -> Word:
    metadata = about(description, option.default)
    return Word(option.values, option.aliases, metadata=metadata, **options)


def number_for(option: Option, description: str, **options: Any) -> Whole:
    known = validate.OneOf(list(option.values), error=option.refusal)
    return Whole(validate=known, metadata=about(description), **options)


def _input(option: Option, **options: Any) -> fields.Field[Any]:
    default = option.default
    if option.is_switch:
        description = f"{option.summary} {option.values[default]} by default."
        return Flag(metadata=about(description), **options)
    if isinstance(default, int):
        return number_for(option, f"{default} by default.", **options)
    words = (f"`{word}`" + " (the default)" * (word == default) for word in option.values)
    return word_for(option, _one_of(words), **options)


def _reply(option: Option) -> Any:
    if option.is_switch:
        return flag(option.summary)
    if isinstance(option.default, int):
        return number(_one_of(map(str, option.values)))
    return text(f"Known values: {', '.join(f'`{word}`' for word in option.values)}.")


def _one_of(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} or {last}."
