"""`durak players`, `durak games` and `durak tournaments`. Each command prints JSON."""

import json

import click

from durak_service.cli.session import with_services

_player = click.argument("player_id", metavar="ID")
_game = click.argument("game_id", metavar="ID")


@click.group()
def players() -> None:
    """Look at a player, and ban, rename or delete them."""


@players.command("show")
@_player
def show_player(player_id: str) -> None:
    """Show a player, their bans and their unfinished games."""
    _run("show_player", player_id)


@players.command()
@_player
def ban(player_id: str) -> None:
    """Let them only read, and close their games."""
    _run("ban_player", player_id)


@players.command()
@_player
def unban(player_id: str) -> None:
    """Lift the operator's ban. An app's own stays."""
    _run("unban_player", player_id)


@players.command()
@_player
@click.argument("name", required=False)
def rename(player_id: str, name: str | None) -> None:
    """Give them NAME, or a made-up one."""
    _run("rename_player", player_id, name)


@players.command()
@_player
def delete(player_id: str) -> None:
    """End their tokens, erase their name, and close their games, for good."""
    _run("delete_player", player_id)


@click.group()
def games() -> None:
    """Look at a game, or stop it."""


@games.command("show")
@_game
def show_game(game_id: str) -> None:
    """Show a game as a spectator sees it."""
    _run("show_game", game_id)


@games.command()
@_game
def cancel(game_id: str) -> None:
    """Cancel a game. It counts for nobody."""
    _run("cancel_game", game_id)


@click.group()
def tournaments() -> None:
    """Stop a tournament."""


@tournaments.command("cancel")
@click.argument("tournament_id", metavar="ID")
def cancel_tournament(tournament_id: str) -> None:
    """Cancel a tournament. Its games in play go on."""
    from durak_service.tournaments.organising import cancel
    from durak_service.tournaments.store import read_tournament

    with with_services() as services, services.db.transaction():
        known = read_tournament(services.db, tournament_id.strip().lower()).id
        cancel(services.db, known, by=None)
    click.echo(json.dumps({"id": known, "status": "cancelled"}, indent=2))


def _run(command: str, given_id: str, *arguments: str | None) -> None:
    from durak_service.moderation.operator import Operator

    with with_services() as services:
        operator = Operator(services.db, services.writer, services.settings)
        shown = getattr(operator, command)(given_id.strip().lower(), *arguments)
    click.echo(json.dumps(shown, indent=2, ensure_ascii=False))
