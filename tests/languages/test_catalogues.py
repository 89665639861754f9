"""Every sentence has a translation that fits it."""

import ast
import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from durak_engine.messages import say_count
from durak_service.languages import LANGUAGES, is_translated, known
from durak_service.languages.__main__ import FOLDER, extract
from tests.support.processes import ROOT

FILES = sorted(FOLDER.glob("*.po"))


@pytest.fixture(scope="module")
def extracted():
    return extract()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def listing(catalogue):
    return {
        (each.context, *forms(each.id)): {file for file, _ in each.locations}
        for each in catalogue
        if each.id
    }


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_catalogue_is_current_and_whole(extracted, file):
    with file.open("rb") as written:
        catalogue = read_po(written, abort_invalid=True)
    assert listing(catalogue) == listing(extracted), "run: make languages"
    for each in filter(lambda each: each.id, catalogue):
        assert is_translated(each), each.id
        assert len(forms(each.string)) == (catalogue.num_plurals if each.pluralizable else 1)
        for form in forms(each.string):
            assert placeholders(form) == placeholders(forms(each.id)[-1]), form


def test_babel_finds_every_sentence_in_the_code(extracted):
    """It passes over a call that it cannot read, and that sentence would stay English."""
    found = {text for key in listing(extracted) for text in key}
    written = set()
    for file in (*(ROOT / "engine").rglob("*.py"), *(ROOT / "service").rglob("*.py")):
        for call in ast.walk(ast.parse(file.read_text())):
            name = isinstance(call, ast.Call) and getattr(call.func, "id", "")
            if name in ("say", "say_in", "say_count"):
                written.add(ast.literal_eval(call.args[name != "say"]))
    for file in (ROOT / "service").rglob("*.js"):
        calls = re.findall(r"(?<![\w.])t(?:In|Count)?\(\s*(\S[^\"]*\"?)", file.read_text())
        if file.name != "language.js":
            written.update(map(ast.literal_eval, calls))
    assert len(written) > 400
    assert written - found == set()


def test_the_tables_russian_has_no_latin_letter():
    entries = known("ru").catalogue.entries.values()
    texts = [form for each in entries if ".js" in " ".join(each.files) for form in each.forms]
    assert len(texts) > 100
    assert [text for text in texts if re.search("[A-Za-z]", re.sub("{.*?}", "", text))] == []


def test_russian_counts_in_three_forms():
    said = [
        known("ru").say(say_count("{count} card", "{count} cards", count))
        for count in (1, 2, 5, 11, 12, 21, 24, 36, 52)
    ]
    assert ", ".join(said) == (
        "1 карта, 2 карты, 5 карт, 11 карт, 12 карт, 21 карта, 24 карты, 36 карт, 52 карты"
    )
    assert [each.tag for each in LANGUAGES] == ["en", *(file.stem for file in FILES)]
