"""What a move costs now that moves go to Postgres together, against the release before that."""

import sys
from contextlib import contextmanager
from functools import partial
from statistics import median
from time import perf_counter

import psycopg
from psycopg.conninfo import conninfo_to_dict

from tests.benchmarks.moves import play_alone, play_on_streams
from tests.benchmarks.stage import middle, ratio
from tests.support.processes import free_port, serving
from tests.support.releases import install

UNBATCHED = "9aef88b"
DELAY_SECONDS = 0.002


async def _now_and_then(stage, games, clients, rounds, workers=1, reach=lambda url: url):
    """The costs of each round. Both players of every game hold a stream."""
    postgres, earlier = stage.postgres, install(UNBATCHED)
    with (
        stage.server(DATABASE_URL=reach(postgres.database()), workers=workers) as server,
        stage.server(
            DATABASE_URL=reach(postgres.empty_database()), workers=workers, command=earlier
        ) as old,
    ):
        size = stage.size((games, clients), (2, min(clients, 2)))
        runs = (partial(play_on_streams, stage, each, *size) for each in (server, old))
        now, then = await stage.compare(*runs, rounds=stage.size(rounds, 1))
    stage.note(f"{clients} at once", middle(now))
    stage.note(f"the same at {UNBATCHED}", middle(then))
    return now, then


async def batching(stage):
    """A crowd's moves must be cheaper, and a lone client's no dearer."""
    for games, clients, workers, most in ((32, 16, 1, 0.8), (64, 64, 2, 0.85)):
        now, then = await _now_and_then(stage, games, clients, rounds=11, workers=workers)
        stage.judge(f"CPU of a move / at {UNBATCHED}, {clients} at once", ratio(now, then), most)
        stage.judge("Postgres' part of that", ratio(now, then, "postgres"), 0.65)
    stage.judge("p99 / p50 of those moves", median(cost.p99 / cost.p50 for cost in now), 3)
    starts = await stage.over_restarts(partial(stage.beside, UNBATCHED), play_alone, rounds=12)
    stage.judge_restarts(f"CPU of a lone client's move / at {UNBATCHED}", starts, 1.05)
    stage.judge_restarts("Its median time", starts, 1.05, of="p50")


@contextmanager
def _far_away(postgres):
    port = free_port()
    relay = [sys.executable, "-m", "tests.benchmarks.delay"]
    with serving([*relay, str(port), str(postgres.socket_path), str(DELAY_SECONDS)], port):
        yield lambda url: f"postgres://durak@127.0.0.1:{port}/{conninfo_to_dict(url)['dbname']}"


def _round_trip(url):
    with psycopg.connect(url, autocommit=True) as connection:
        began = perf_counter()
        for _ in range(100):
            connection.execute("SELECT")
        return (perf_counter() - began) / 100


async def distant(stage):
    """Moves a second with a delay on the way to Postgres."""
    with _far_away(stage.postgres) as reach:
        stage.note(
            "a round trip", f"{1000 * _round_trip(reach(stage.postgres.cluster.url)):.1f} ms"
        )
        for games, clients in stage.size(((32, 16), (64, 64)), ((2, 2),)):
            now, then = await _now_and_then(stage, games, clients, rounds=3, reach=reach)
            stage.note("moves a second", f"{ratio(now, then, 'per_second'):.2f} times as many")
