"""`durak connect`: an arena bot as a player on a server."""

import re
import signal
from functools import partial
from pathlib import Path
from typing import Any

import click

from durak_engine.errors import Invalid
from durak_service.cli.arena import with_a_flag_for_each_rule
from durak_service.config import Fatal
from durak_service.ids import ID_PATTERN


def _id_in(context: click.Context, parameter: click.Parameter, typed: str | None) -> str | None:
    if typed and not (found := re.findall(rf"\b{ID_PATTERN}\b", typed.lower())):
        raise click.BadParameter("must be a tournament's id, or a link to it")
    return found[-1] if typed else None


@click.command(context_settings={"show_default": True})
@click.argument("bot")
@click.option("--url", default="http://127.0.0.1:8000", help="The server.")
@click.option("--name", help="For a new player.  [default: BOT]")
@click.option(
    "--token-file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where its token is kept.  [default: in your state folder, by URL and BOT]",
)
@click.option("--tournament", metavar="ID", callback=_id_in, help="Play in this one, then stop.")
@click.option(
    "--seek",
    type=click.IntRange(0, 100),
    is_flag=False,
    flag_value=1,
    default=0,
    metavar="[N]",
    help="Keep N rated games going by quick-join, with the options below.",
)
@click.option("--seats", default=2, help="At a table that it seeks.")
@click.option("--seconds-per-move", default=60, help="The clock that it seeks.")
@with_a_flag_for_each_rule
def connect(
    bot: str,
    url: str,
    name: str | None,
    token_file: Path | None,
    tournament: str | None,
    seek: int,
    seats: int,
    seconds_per_move: int,
    **rules: Any,
) -> None:
    """Play BOT on a server, and accept every invitation.

    A BOT is any that `durak arena` takes. It prints its player's id, for others to invite.

    \b
        durak connect my_bot:play --url https://durak.example
        durak connect my_bot:play --seek 4
    """
    from durak_engine.arena.entrants import load
    from durak_service.client.identity import sign_in, usual_token_file
    from durak_service.client.player import Aims, Player
    from durak_service.client.server import Refusal, Server, address_in

    report = partial(click.echo, err=True)
    try:
        server = Server(address_in(url), report)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--url") from None
    clock = {"seconds_per_move": seconds_per_move}
    wish = {"rated": True, "rules": rules, "seat_count": seats, "clock": clock}
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        player = Player(server, load(bot), Aims(seek, wish, tournament), report)
        me = sign_in(server, name or bot, token_file or usual_token_file(server.address, bot))
        click.echo(me["id"])
        report(f"Playing as {me['name']} at {server.address}. Stop with Ctrl-C")
        try:
            player.play()
        finally:
            player.step_out()
    except (Invalid, Refusal) as error:
        raise Fatal(str(error)) from None
    except KeyboardInterrupt:
        report("Stopped")
