"""`make languages`: give every catalogue today's messages, keeping its translations."""

import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

import durak_engine
from durak_service.languages import is_translated

FOLDER = Path(__file__).parent
_SOURCES = (Path(durak_engine.__file__).parent, FOLDER.parent)
_METHODS = (("**.py", "python"), ("**.js", "javascript"))
_OPTIONS = {"**.js": {"jsx": False, "parse_template_string": True}}


def extract() -> Catalog:
    template = Catalog()
    for source in _SOURCES:
        # The table's `say` is no message, so each kind of file has its own functions.
        for method, (plain, within, counted) in zip(
            _METHODS, (("say", "say_in", "say_count"), ("t", "tIn", "tCount")), strict=True
        ):
            for file, _, english, _, context in extract_from_dir(
                source, [method], _OPTIONS, {plain: (1,), within: ((1, "c"), 2), counted: (1, 2)}
            ):
                template.add(english, locations=[(f"{source.name}/{file}", 0)], context=context)
    return template


def update(file: Path, template: Catalog) -> None:
    catalogue = Catalog(locale=file.stem, project="Durak", header_comment="#", fuzzy=False)
    if file.exists():
        with file.open("rb") as written:
            catalogue = read_po(written)
    catalogue.update(template, update_creation_date=False)
    with file.open("wb") as written:
        write_po(written, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    missing = sum(not is_translated(each) for each in catalogue if each.id)
    print(f"{file.name}: {missing} of {len(catalogue)} messages need a translator")


def main(tags: list[str]) -> None:
    try:
        new = [FOLDER / f"{Locale.parse(tag.replace('-', '_'))}.po" for tag in tags]
    except (UnknownLocaleError, ValueError) as error:
        sys.exit(f"That is no language tag: {error}")
    template = extract()
    for file in sorted({*FOLDER.glob("*.po"), *new}):
        update(file, template)


if __name__ == "__main__":
    main(sys.argv[1:])
