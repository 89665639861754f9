"""What every command that needs the database begins with."""

import json
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from durak_engine import Invalid
from durak_service.config import Fatal, Settings, load_settings
from durak_service.db.cluster import Cluster
from durak_service.logs import configure_logs
from durak_service.problems import Problem

if TYPE_CHECKING:
    from durak_service.services import Services


@contextmanager
def with_database(
    create: bool = True, check: bool = True
) -> Iterator[tuple[Settings, Cluster | None]]:
    """The settings, with `database_url` filled in from the embedded cluster if it is unset."""
    settings = load_settings()
    configure_logs(settings.log_level)
    if settings.database_url:
        if check:
            from durak_service.db.urls import check_urls

            check_urls(settings)
        yield settings, None
        return
    # As an exception, SIGTERM lets the cluster be stopped on the way out.
    signal.signal(signal.SIGTERM, lambda signum, _: sys.exit(128 + signum))
    cluster = Cluster(settings.data_dir)
    if not create and not os.path.lexists(cluster.data):
        raise Fatal(f"There is no database in {cluster.folder}, and DATABASE_URL is not set")
    with cluster.running() as url:
        yield replace(settings, database_url=url, direct_database_url=None), cluster


def bring_up_to_date(settings: Settings) -> bool:
    """Say whether it had to be migrated. Most starts need not, and so never load Alembic."""
    from durak_service.db.schema import is_up_to_date

    if is_up_to_date(settings.unpooled_url):
        return False
    from durak_service.db.migrate import migrate

    return migrate(settings.unpooled_url, has_pooler=settings.direct_database_url is not None)


def prepare_database(settings: Settings) -> None:
    from durak_service.db.urls import check_urls

    check_urls(settings)
    bring_up_to_date(settings)


@contextmanager
def with_services(create: bool = False, patience: float = 120) -> Iterator["Services"]:
    """For an operator's command, whose refusals end it with one line.

    With DATABASE_URL forgotten, a new and empty database would give answers that look true.
    """
    from durak_service.services import Services

    with with_database(create) as (settings, _):
        bring_up_to_date(settings)
        # An app may have very many games, and nobody is waiting for a move here.
        patience = max(settings.database_timeout, patience)
        services = Services(replace(settings, database_timeout=patience))
        try:
            yield services
        except (Problem, Invalid) as refusal:
            raise Fatal(str(refusal)) from None
        finally:
            services.close()


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2, ensure_ascii=False))
