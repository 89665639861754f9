"""`durak players`, `durak games` and `durak tournaments`. Each command prints JSON."""

import click

from durak_service.cli.session import print_json, with_services
from durak_service.cli.typed import id_of

MOST_PLAYERS_LISTED = 1000

_player, _game, _tournament = map(id_of, ("player", "game", "tournament"))
_name = click.argument("name", required=False)


@click.group()
def players() -> None:
    """Find and look at players, and help, ban, rename or delete them."""


@players.command("list")
@click.option("--name", metavar="TEXT", help="Any part of the name, in any letter case.")
@click.option("--most-blocked", is_flag=True, help="Those whom most others have blocked.")
@click.option(
    "--limit",
    type=click.IntRange(1, MOST_PLAYERS_LISTED),
    default=50,
    show_default=True,
    help="The most to print.",
)
def list_players(name: str | None, most_blocked: bool, limit: int) -> None:
    """List players, newest first."""
    if name is not None and not name.strip():
        raise click.BadParameter("Must not be blank", param_hint="'--name'")
    from durak_service.upkeep.search import find_players

    with with_services() as services:
        found = find_players(services.db, name or "", most_blocked, limit)
    print_json(found.players)
    if found.has_more:
        click.echo(f"There are more than these {limit}. Narrow --name, or raise --limit", err=True)


@players.command("show")
@_player
def show_player(player_id: str) -> None:
    """Show a player, with their bans, ratings and recent games."""
    from durak_service.upkeep.history import history_of

    with with_services() as services:
        shown = services.operator.show_player(player_id)
        print_json({**shown, **history_of(services.db, player_id)})


@players.command()
@_player
def token(player_id: str) -> None:
    """Give them a new token. It is shown only now."""
    _run("give_token", player_id)


@players.command()
@_player
def reset_rating(player_id: str) -> None:
    """Start their ratings afresh. Their stats stay."""
    _run("reset_rating", player_id)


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
@_name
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
    """Rename a tournament, or stop it."""


@tournaments.command("cancel")
@_tournament
def cancel_tournament(tournament_id: str) -> None:
    """Cancel a tournament, and take it off the list. Its games in play go on."""
    from durak_service.tournaments.organising import cancel_and_unlist

    with with_services() as services:
        cancel_and_unlist(services.db, tournament_id)
        services.tell(tournament_id)
    print_json({"id": tournament_id, "status": "cancelled"})


@tournaments.command("rename")
@_tournament
@_name
def rename_tournament(tournament_id: str, name: str | None) -> None:
    """Give it NAME, or a made-up one."""
    from durak_service.tournaments.organising import rename

    with with_services() as services:
        name = rename(services.db, tournament_id, services.operator.checked_name(name))
        services.tell(tournament_id)
    print_json({"id": tournament_id, "name": name})


def _run(command: str, *arguments: str | None) -> None:
    with with_services() as services:
        print_json(getattr(services.operator, command)(*arguments))
