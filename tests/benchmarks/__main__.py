import asyncio
import os
import platform
import sys
import traceback
from time import monotonic

import click

from tests.benchmarks.accuracy import accuracy, newcomer, rings
from tests.benchmarks.archive import export, filters, packing
from tests.benchmarks.backlogs import masters, pages, seating, sleeping, waiters
from tests.benchmarks.batching import batching, distant
from tests.benchmarks.blocks import blocks
from tests.benchmarks.coverage import coverage
from tests.benchmarks.environments import environments
from tests.benchmarks.flooding import floods
from tests.benchmarks.greedy import greedy
from tests.benchmarks.mixing import mixing
from tests.benchmarks.moves import busy, memory, moves, russian
from tests.benchmarks.pictures import pictures
from tests.benchmarks.platforms import platforms
from tests.benchmarks.programs import programs
from tests.benchmarks.push import idle, streams, webhooks
from tests.benchmarks.review import review
from tests.benchmarks.room import idle_rooms, room
from tests.benchmarks.scale import scale
from tests.benchmarks.sdk import sdk
from tests.benchmarks.sessions import sessions
from tests.benchmarks.stage import Stage
from tests.benchmarks.stakes import arena, leaderboard, rated
from tests.benchmarks.thinking import bots
from tests.benchmarks.upgrade import upgrade
from tests.benchmarks.upkeep import census, prune
from tests.support.processes import running_postgres, sql
from tests.support.releases import LAST_RELEASE

_OF_MOVES = (moves, busy, batching, distant, russian)
_OF_PLAY = (*_OF_MOVES, streams, idle, webhooks, bots, blocks, memory, scale)
_OF_FAIRNESS = (greedy, floods, seating, sleeping, waiters, masters, pages, pictures)
_OF_RATINGS = (accuracy, newcomer, rings, rated, leaderboard)
_OF_RESULTS = (arena, mixing, review, packing, export, filters, upgrade)
_OF_UPKEEP = (census, prune)
_OF_CLIENTS = (room, idle_rooms, platforms, sessions, sdk, programs, coverage, environments)
PARTS = {
    part.__name__: part
    for part in (*_OF_PLAY, *_OF_FAIRNESS, *_OF_RATINGS, *_OF_RESULTS, *_OF_UPKEEP, *_OF_CLIENTS)
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--quick", is_flag=True, help="Run everything at a tiny size, and judge nothing.")
@click.option("--baseline", default=LAST_RELEASE, help="The commit to compare an action with.")
def main(parts, quick, baseline):
    """Measure the service on a Postgres of its own. A missed target gives the exit status 1."""
    with running_postgres() as postgres:
        asked = "SELECT current_setting('server_version'), current_setting('fsync')"
        ((version, fsync),) = sql(postgres.cluster.url, asked)
        python = platform.python_version()
        print(
            f"{os.cpu_count()} cores, Python {python}, Postgres {version.split()[0]}, fsync {fsync}"
        )
        stage = Stage(postgres, quick, baseline)
        for name in parts or PARTS:
            _run(stage, name)
    if stage.missed:
        sys.exit("\nMissed:\n" + "\n".join(stage.missed))


def _run(stage, name):
    print(f"\n{name}", flush=True)
    began = monotonic()
    try:
        asyncio.run(PARTS[name](stage))
    except Exception:
        # The rest of so long a run is still worth having.
        traceback.print_exc()
        stage.missed.append(f"{name}, which failed")
    # Or their vacuuming would count as part of the next one's CPU.
    stage.postgres.drop_databases()
    stage.note("this part took", f"{monotonic() - began:.0f} s")


main()
