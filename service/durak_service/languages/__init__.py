"""The languages that replies are said in. Each but English is a gettext catalogue beside this."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from gettext import c2py
from pathlib import Path
from typing import Any, NamedTuple

from durak_engine.cards import show
from durak_engine.messages import Coded, Message, Shown, say_in

TAG = re.compile(r"(?=.{2,35}$)[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*")

_FOLDER = Path(__file__).parent
_COURT = (
    say_in("on a card", "J"),
    say_in("on a card", "Q"),
    say_in("on a card", "K"),
    say_in("on a card", "A"),
)


class Entry(NamedTuple):
    forms: tuple[str, ...]
    files: tuple[str, ...]
    """Those that use it."""


class Catalogue(NamedTuple):
    entries: Mapping[tuple[str | None, str], Entry]
    """By context and English."""
    form_for: Callable[[int], int]


class Language:
    """English, in which every message is written already."""

    def __init__(self, tag: str) -> None:
        self.tag = tag

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue({}, lambda count: int(count != 1))

    def say(self, text: str) -> str:
        return text

    def translate(self, data: Any) -> Any:
        """JSON data, with each message in it said in this language."""
        return data


class _Translated(Language):
    def __init__(self, file: Path) -> None:
        super().__init__(file.stem.replace("_", "-"))
        self._file = file

    @cached_property
    def catalogue(self) -> Catalogue:
        # Read as it is written, so that no install needs a build step, and only if it is spoken.
        from babel.messages.pofile import read_po

        with self._file.open("rb") as file:
            written = read_po(file)
        entries = {}
        for message in written:
            if message.id and is_translated(message):
                english, forms = _forms(message.id), _forms(message.string)
                files = tuple(name for name, _ in message.locations)
                entries[message.context, english[0]] = Entry(forms, files)
        return Catalogue(entries, c2py(written.plural_expr))

    def say(self, text: str) -> str:
        if isinstance(text, Message):
            entries, form_for = self.catalogue
            if entry := entries.get((text.context, text.template)):
                form = entry.forms[form_for(text.values["count"]) if text.plural else 0]
                return form.format_map({name: self.say(v) for name, v in text.values.items()})
        elif isinstance(text, Shown | Coded):
            return (show(text) if isinstance(text, Coded) else text).translate(self._court)
        return text

    def translate(self, data: Any) -> Any:
        if isinstance(data, dict):
            return {name: self.translate(value) for name, value in data.items()}
        return list(map(self.translate, data)) if isinstance(data, list) else self.say(data)

    @cached_property
    def _court(self) -> dict[int, str]:
        return {ord(letter): self.say(letter) for letter in _COURT}


ENGLISH = Language("en")
LANGUAGES = (ENGLISH, *map(_Translated, sorted(_FOLDER.glob("*.po"))))
_BY_TAG = {language.tag.lower(): language for language in LANGUAGES}


def tidy_tag(text: str) -> str | None:
    """`ru_RU.UTF-8`, as a system names its locale, is `ru-RU`. None if it is no language tag."""
    tag = text.strip().partition(".")[0].replace("_", "-")
    return tag if TAG.fullmatch(tag) else None


def known(tag: str | None) -> Language | None:
    """`ru-RU` is Russian, unless it has a catalogue of its own."""
    while tag:
        if language := _BY_TAG.get(tag.lower()):
            return language
        tag = tag.rpartition("-")[0]
    return None


def is_translated(message: Any) -> bool:
    return all(_forms(message.string or "")) and not message.fuzzy


def _forms(text: Any) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)
