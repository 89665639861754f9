"""`durak stats`, `durak prune` and `durak compact`. Progress goes to stderr, and JSON to stdout."""

from datetime import datetime
from functools import partial
from time import monotonic

import click

from durak_service.cli.session import print_json, with_database, with_services
from durak_service.cli.typed import time_option
from durak_service.config import Fatal

_REPORT_SECONDS = 2
_LONGEST_COUNT_SECONDS = 3600

_report = partial(click.echo, err=True)


@click.command()
@time_option("--since", "Count from this time or date, such as 2026-03-01.")
@time_option("--until", "Count up to this one.")
def stats(since: datetime | None, until: datetime | None) -> None:
    """Count players, games and tournaments, and give the database's size."""
    if since and until and since > until:
        raise click.UsageError("--since must not be later than --until")
    from durak_service.upkeep.census import count_everything

    with with_services(patience=_LONGEST_COUNT_SECONDS) as services:
        print_json(count_everything(services.db, since, until))


@click.command()
@time_option("--before", "A date such as 2026-03-01, or a time with its zone.", required=True)
@click.option("--dry-run", is_flag=True, help="Only count what would be deleted.")
def prune(before: datetime, dry_run: bool) -> None:
    """Delete old games and unused players, while play goes on.

    It deletes the games that ended before TIME. It also deletes the players who have used no token
    since then and have no stats, game, invitation, tournament, ban or app. Stats and ratings stay.
    You can stop it at any moment, and run it again.
    """
    from durak_service.upkeep import pruning

    counts, reported = {"games": 0, "players": 0}, 0.0
    verb = "would be deleted" if dry_run else "deleted"
    with with_services() as services:
        try:
            for what, counts[what], share in pruning.prune(services.db, before, dry_run):
                if share == 1 or monotonic() > reported + _REPORT_SECONDS:
                    reported = monotonic()
                    _report(f"Looked at {int(100 * share)}% of the {what}: {counts[what]:,} {verb}")
        except KeyboardInterrupt:
            raise Fatal("Stopped before the end. Run it again to finish") from None
    if any(counts.values()) and not dry_run:
        _report("New games will use the freed space. To make the files smaller, see durak compact")
    print_json({"dry_run": dry_run, **counts})


@click.command()
def compact() -> None:
    """Give the database's free space back to the disk. Stop the server first."""
    from durak_service.db import compacting

    with with_database(create=False) as (settings, _):
        print_json(compacting.compact(settings, _report))
