"""`durak apps`. Each command prints JSON."""

import json
from dataclasses import replace
from typing import Any

import click

from durak_service.cli.session import with_database
from durak_service.config import Fatal
from durak_service.problems import Unavailable


@click.group()
def apps() -> None:
    """Manage the platforms that bring their own players."""


@apps.command()
@click.argument("name")
@click.option("--webhook", metavar="URL", help="Where to send news of its players' games.")
def create(**arguments: Any) -> None:
    """Create an app. Its key and webhook secret are shown only now."""
    _run("create_app", arguments)


@apps.command("list")
def list_apps() -> None:
    """List all apps."""
    _run("list_apps", {})


@apps.command()
@click.argument("app_id", metavar="ID")
@click.option("--name", help="Rename it.")
@click.option("--webhook", metavar="URL", help="Set the webhook, and send all that is still owed.")
@click.option("--no-webhook", is_flag=True, help="Remove the webhook.")
@click.option("--new-key", is_flag=True, help="Replace its key, and end its players' tokens.")
@click.option("--new-secret", is_flag=True, help="Replace its webhook secret. Both sign for a day.")
@click.option("--end-old-secret", is_flag=True, help="Stop signing with the replaced one now.")
def update(**arguments: Any) -> None:
    """Change an app."""
    if arguments["webhook"] is not None and arguments["no_webhook"]:
        raise click.UsageError("Give --webhook or --no-webhook, not both")
    _run("update_app", arguments)


@apps.command()
@click.argument("app_id", metavar="ID")
def revoke(**arguments: Any) -> None:
    """End an app's key, its players' tokens and its webhook, for good."""
    _run("revoke_app", arguments)


def _run(operation: str, arguments: dict[str, Any]) -> None:
    from durak_service.db.migrate import migrate
    from durak_service.db.pool import Database
    from durak_service.integrations import apps as operations

    with with_database() as (settings, _):
        migrate(settings.unpooled_url)
        # An app may have very many games, and nobody is waiting for a move here.
        db = Database(replace(settings, database_timeout=max(settings.database_timeout, 120)))
        try:
            click.echo(json.dumps(getattr(operations, operation)(db, **arguments), indent=2))
        except Unavailable as problem:
            raise Fatal(problem.detail) from None
        finally:
            db.close()
