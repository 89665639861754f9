"""The servers under measurement, the games that are played on them, and the CPU meter."""

import sys
from contextlib import contextmanager, suppress
from functools import cache, partial
from statistics import median
from time import clock_gettime, perf_counter
from typing import NamedTuple

import psutil

from durak_engine import Rules, legal_moves, new_game, play, view
from durak_service.config import Settings
from tests.benchmarks.intervals import median_interval, verdict_on
from tests.benchmarks.wire import crowd, fetch_all, request
from tests.support.processes import ROOT, Command, Server, accepts, free_port, sql, wait_until
from tests.support.releases import install


class Cost(NamedTuple):
    """Of one request, in milliseconds."""

    service: float
    postgres: float
    per_second: float
    p50: float
    p99: float

    @property
    def cpu(self):
        return self.service + self.postgres


def middle(costs):
    return Cost(*map(median, zip(*costs, strict=True)))


class Stage:
    def __init__(self, postgres, quick, baseline):
        self.postgres, self.quick, self.baseline = postgres, quick, baseline
        self.rounds = self.size(7, 1)
        self.missed = []

    def size(self, full, quick):
        return quick if self.quick else full

    @contextmanager
    def server(self, *flags, **settings):
        settings = {
            "DURAK_METRICS_TOKEN": "metrics",
            "DURAK_RATE_LIMITS": "off",
            "DURAK_DATABASE_TIMEOUT": 30,
            **settings,
        }
        if "DATABASE_URL" not in settings:
            settings["DATABASE_URL"] = self.postgres.database()
        with Server(*flags, **settings) as server:
            server.ready()
            if "--no-worker" not in flags:
                server.wait_for_log("worker started")
            yield server

    def earlier_server(self, commit=None, **settings):
        """By default the baseline commit, on a database that it has made for itself."""
        url = self.postgres.empty_database()
        return self.server(command=install(commit or self.baseline), DATABASE_URL=url, **settings)

    @contextmanager
    def beside(self, commit):
        """This service, and that commit's."""
        with self.server() as server, self.earlier_server(commit) as earlier:
            yield server, earlier

    @contextmanager
    def floor(self, workers=1):
        url, port = self.postgres.empty_database(), free_port()
        sql(url, "CREATE TABLE floor (id int PRIMARY KEY, version int)")
        sql(url, "INSERT INTO floor SELECT generate_series(0, 9999), 0")
        flags = ["--worker-class=gevent", "--no-control-socket", f"--chdir={ROOT}"]
        flags += [f"--bind=127.0.0.1:{port}", f"--workers={workers}"]
        flags += [f"--keep-alive={Settings().keep_alive_seconds}", "tests.benchmarks.floor:app"]
        gunicorn = (sys.executable, "-m", "gunicorn")
        with Command(*flags, command=gunicorn, DATABASE_URL=url) as floor:
            floor.port = port
            wait_until(lambda: accepts(port))
            yield floor

    async def measure(self, server, conversations, settle=None, after_each=None):
        """Run the conversations at once, counting the CPU of all of `server` and of Postgres."""
        before = cpu_seconds(server.processes()), cpu_seconds(self.postgres.processes())
        began = perf_counter()
        exchanges = await crowd(server.port, conversations, after_each=after_each)
        elapsed = perf_counter() - began
        if settle:
            await settle()
        after = cpu_seconds(server.processes()), cpu_seconds(self.postgres.processes())
        times = sorted(exchange.seconds * 1000 for exchange in exchanges)
        service, postgres = (
            1000 * (b - a) / len(times) for a, b in zip(before, after, strict=True)
        )
        p50, p99 = (times[int(len(times) * share)] for share in (0.5, 0.99))
        return Cost(service, postgres, len(times) / elapsed, p50, p99)

    async def compare(self, *runs, rounds=None):
        """Warm each run up, then take turns, so that a change in the machine hits all alike."""
        for run in runs * (not self.quick):
            await run()
        return zip(
            *[[await run() for run in runs] for _ in range(rounds or self.rounds)], strict=True
        )

    async def judge_closely(self, name, run, baseline, most):
        """For two runs on one server, with a target within the noise. Returns the costs of both."""
        costs, baselines = await self._alternate(run, baseline, self.size(30, 2))
        self.judge_interval(name, ratios(costs, baselines), most)
        return costs, baselines

    async def over_restarts(self, start, play, rounds):
        """For each start of two servers, the costs of both.

        A process is a few per cent faster or slower than its twin for as long as it lives, which
        no number of rounds would show.
        """
        starts = []
        for _ in range(self.size(12, 1)):
            with start() as servers:
                for server in servers * (not self.quick):
                    # A server that has met a crowd has a full pool.
                    await play_games(self, server, games=8, clients=8)
                runs = (partial(play, self, server) for server in servers)
                starts.append(await self._alternate(*runs, self.size(rounds, 1)))
        return starts

    async def _alternate(self, run, baseline, rounds):
        """The two take turns at going first, since the database grows."""
        for warm_up in (run, baseline) * (not self.quick):
            await warm_up()
        costs, baselines = [], []
        for number in range(rounds):
            for each, results in [(run, costs), (baseline, baselines)][:: -1 if number % 2 else 1]:
                results.append(await each())
        return costs, baselines

    def judge_interval(self, name, found, most):
        """Only an interval that is wholly past the target is a miss."""
        low, high = interval = median_interval(found)
        detail = f"95% interval {low:.2f} to {high:.2f}, from {len(found)} ratios"
        target = f"x  (at most {most:g})"
        self._verdict(name, median(found), verdict_on(interval, most), target, detail)

    def judge_restarts(self, name, starts, most, of="cpu"):
        self.judge_interval(name, [ratio(*costs, of) for costs in starts], most)

    def judge(self, name, value, most, unit="x", detail=""):
        verdict = "ok" if value <= most else "MISSED"
        self._verdict(name, value, verdict, f"{unit:<3}(at most {most:g})", detail)

    def judge_at_least(self, name, value, least):
        verdict = "ok" if value >= least else "MISSED"
        self._verdict(name, value, verdict, f"   (at least {least:g})", "")

    def _verdict(self, name, value, verdict, target, detail):
        verdict = "" if self.quick else verdict
        print(f"{name:<58}{value:>8.2f} {target} {verdict}  {detail}", flush=True)
        if verdict == "MISSED":
            self.missed.append(name)

    def note(self, name, text):
        if isinstance(text, Cost):
            text = (
                f"{text.service:.3f} ms service + {text.postgres:.3f} ms Postgres, "
                f"{text.per_second:.0f}/s, p50 {text.p50:.2f} ms, p99 {text.p99:.2f} ms"
            )
        print(f"  {name}: {text}", flush=True)


def ratio(costs, baselines, of="cpu"):
    return median(ratios(costs, baselines, of))


def ratios(costs, baselines, of="cpu"):
    pairs = zip(costs, baselines, strict=True)
    return [getattr(cost, of) / max(getattr(base, of), 1e-9) for cost, base in pairs]


def cpu_seconds(processes):
    """Children that have ended are counted through their parents."""
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess, OSError):
            total += clock_gettime(_cpu_clock(process.pid)) + sum(process.cpu_times()[2:4])
    return total


def _cpu_clock(pid):
    """Linux's id for it. psutil counts in steps of 10 ms, which is too coarse for one game."""
    return ~pid << 3 | 2


@cache
def script(seed):
    """The moves of one whole game, worked out beforehand so that the client need not think."""
    state, moves = new_game(Rules(), 2, seed)[0], []
    while state.result is None:
        action = legal_moves(view(state, state.turn))[0]
        moves.append((state.turn, action.to_dict()))
        state, _ = play(state, state.turn, action)
    return moves


class Table(NamedTuple):
    id: str
    seed: str
    tokens: list
    stream_urls: list

    def moves(self):
        path = f"/v1/games/{self.id}/actions"
        return [request("POST", path, self.tokens[seat], move) for seat, move in script(self.seed)]


async def deal_secretly(server, how_many, **options):
    """Games between new people from the server's own seeds, which are then looked up."""
    tables = await lay_tables(server.port, how_many, seed=None, **options)
    secret = "SELECT id, snapshot ->> 'seed' FROM games WHERE id = ANY(%s)"
    seeds = dict(sql(server.database_url, secret, [table.id for table in tables]))
    return [table._replace(seed=seeds[table.id]) for table in tables]


async def lay_tables(port, how_many, tokens=None, language=None, **options):
    """Dealt games between two people, who are new unless `tokens` are given."""
    if tokens is None:
        signing_up = request("POST", "/v1/players", body=language and {"language": language})
        players = await fetch_all(port, [signing_up] * (2 * how_many))
        tokens = [player["token"] for player in players]
    hosts, guests = (tokens[side::2] * how_many for side in (0, 1))
    seeds = [str(number % 64) for number in range(how_many)]
    bodies = [
        {"seed": seed, "seats": [{"type": "me"}, {"type": "open"}], **options} for seed in seeds
    ]
    creations = [
        request("POST", "/v1/games", t, body) for t, body in zip(hosts, bodies, strict=False)
    ]
    games = await fetch_all(port, creations)
    joins = [
        request("POST", f"/v1/games/{g['id']}/join", t) for g, t in zip(games, guests, strict=False)
    ]
    return [
        Table(
            game["id"],
            seed,
            [host, guest],
            [game["you"]["stream_url"], joined["you"]["stream_url"]],
        )
        for game, joined, seed, host, guest in zip(
            games, await fetch_all(port, joins), seeds, hosts, guests, strict=False
        )
    ]


def share_out(tables, clients):
    return [
        [move for table in tables[n::clients] for move in table.moves()] for n in range(clients)
    ]


async def play_games(stage, server, games, clients, language=None):
    tables = await lay_tables(server.port, games, language=language)
    return await stage.measure(server, share_out(tables, clients))
