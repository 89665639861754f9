"""Reading what an operator types, and refusing it in one line."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

import click
from click.exceptions import NoArgsIsHelpError

from durak_engine import Invalid
from durak_service.config import Fatal
from durak_service.ids import is_id
from durak_service.times import read_time

Decorator = Callable[[Callable[..., None]], Callable[..., None]]


class OneLineErrors(click.Group):
    """click would print the usage and a hint above each of its own."""

    def make_context(self, *arguments: Any, **options: Any) -> click.Context:
        with _in_one_line():
            return super().make_context(*arguments, **options)

    def invoke(self, ctx: click.Context) -> Any:
        with _in_one_line():
            return super().invoke(ctx)


@contextmanager
def _in_one_line() -> Iterator[None]:
    try:
        yield
    except NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        raise click.UsageError(" ".join(error.format_message().split())) from None


def id_of(what: str) -> Decorator:
    """The argument `ID`. One that cannot be an id is refused before the database is touched."""

    def read(context: click.Context, parameter: click.Parameter, typed: str) -> str:
        if not is_id(tidied := typed.strip().lower()):
            raise Fatal(f"There is no such {what}. An id has 24 letters and digits")
        return tidied

    return click.argument(f"{what}_id", metavar="ID", callback=read)


def time_option(name: str, help: str, required: bool = False) -> Decorator:
    def read(context: click.Context, option: click.Parameter, typed: str | None) -> datetime | None:
        try:
            return None if typed is None else read_time(typed)
        except Invalid as error:
            raise click.BadParameter(error.message) from None

    return click.option(name, metavar="TIME", help=help, required=required, callback=read)
