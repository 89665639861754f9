"""The stored form of a sentence, which can still be said in any language."""

from typing import Any

from durak_engine.messages import Message, Shown


def dump_sentence(value: Any) -> Any:
    """A message as `[template, plural, context, values]`, and cards as a list of one."""
    if isinstance(value, Message):
        values = {name: dump_sentence(each) for name, each in value.values.items()}
        return [value.template, value.plural, value.context, values]
    return [str(value)] if isinstance(value, Shown) else value


def load_sentence(stored: Any) -> Any:
    match stored:
        case [cards]:
            return Shown(cards)
        case [template, plural, context, values]:
            blank = Message()
            blank.template, blank.plural, blank.context = template, plural, context
            return blank.fill(**{name: load_sentence(each) for name, each in values.items()})
    return stored
