"""The operator's commands on a large database."""

import asyncio
import json
import subprocess
from contextlib import suppress
from statistics import median
from time import perf_counter

from psycopg.conninfo import conninfo_to_dict

from tests.benchmarks.archive import pack_all, peak_memory
from tests.benchmarks.bystander import standing_by
from tests.benchmarks.stage import lay_tables, share_out
from tests.benchmarks.wire import crowd
from tests.support.processes import DURAK, durak, environment, sql

_ID = "translate(left(md5('{}' || ({})), 24), '0189', 'wxyz')"
# Old, packed copies of one game. Each pair of players has ten, so most players have none.
_FILL = f"""
    INSERT INTO players (id, name, created_at)
        SELECT {_ID.format("player", "n")}, (ARRAY['Игрок ', 'Player '])[n % 2 + 1] || n,
               '2020-01-01'
        FROM generate_series(0, {{games}} + 1) n ORDER BY 1;
    INSERT INTO games (id, version, format, snapshot, status, variant, public, player_ids,
                       turn_since, attempts, created_at, updated_at, pack, packed)
        SELECT {_ID.format("game", "n")}, version, format, snapshot, status, variant, public,
               ARRAY[{_ID.format("player", "n / 10 * 2")},
                     {_ID.format("player", "n / 10 * 2 + 1")}],
               '2020-01-01', 0, '2020-01-01', '2020-01-01', pack, packed
        FROM games, generate_series(1, {{games}}) n;
    INSERT INTO results (player_id, finished_at, game_id, variant, outcome, rated, fixed_deal,
                         earns_points)
        SELECT unnest(player_ids), turn_since, id, variant, 'draw', false, false, false
        FROM games WHERE created_at = '2020-01-01' ORDER BY 1, 3;
"""
_AND_ALL_THAT_PRUNE_MEETS = """
    INSERT INTO player_games (game_id, player_id, status, created_at)
        SELECT id, unnest(player_ids), status, created_at FROM games ON CONFLICT DO NOTHING;
    INSERT INTO stats SELECT DISTINCT player_id, variant, 0, 0, 10, 0, 0 FROM results
        ON CONFLICT DO NOTHING;
    INSERT INTO tokens (hash, player_id, id)
        SELECT sha256(id::bytea), id, id FROM players WHERE created_at = '2020-01-01';
"""


async def _fill(server, games, more=""):
    await crowd(server.port, share_out(await lay_tables(server.port, 1), 1))
    await pack_all(server)
    for statement in (_FILL.format(games=games) + more, "VACUUM ANALYZE", "CHECKPOINT"):
        sql(server.database_url, statement)


async def census(stage):
    """With the default timeout, as behind a pooler, where the role's own timeout holds too."""
    count = stage.size(1_000_000, 20)
    with stage.server() as server:
        await _fill(server, count)
    url, name = server.database_url, conninfo_to_dict(server.database_url)["dbname"]
    sql(url, f"ALTER ROLE durak IN DATABASE {name} SET statement_timeout = '3s'")
    for words in ("stats --since 2020-01-01", "players list --name игрок"):
        began = perf_counter()
        done = durak(*words.split(), DATABASE_URL=url, DURAK_DIRECT_DATABASE_URL=url)
        took = f"{perf_counter() - began:.1f} s with {count:,} players and games"
        stage.judge(f"Exit status of durak {words}", done.returncode, 0, "", took)


async def prune(stage):
    few, many = stage.size((10_000, 100_000), (20, 40))
    peaks = []
    for count in (few, many):
        with stage.server() as server:
            await _fill(server, count, _AND_ALL_THAT_PRUNE_MEETS)
            quiet = await _quiet_moves(stage, server)
            async with standing_by(server) as beside:
                began = perf_counter()
                deleted, peak = await _prune(server)
                took = perf_counter() - began
            quiet += await _quiet_moves(stage, server)
        assert deleted["games"] == count
        peaks.append(peak)
    stage.note(f"{many:,} games and {deleted['players']:,} players", f"deleted in {took:.0f} s")
    busy, calm = (median(wait.ms for wait in waits) for waits in (beside, quiet))
    detail = f"{busy:.2f} ms against {calm:.2f} ms"
    stage.judge("An action's median beside durak prune / alone", busy / calm, 1.5, detail=detail)
    least, most = peaks
    detail = f"{most:.1f} MB against {least:.1f} MB"
    stage.judge(f"Peak memory pruning {many:,} games / {few:,}", most / least, 1.1, detail=detail)


async def _quiet_moves(stage, server):
    async with standing_by(server) as waits:
        await asyncio.sleep(stage.size(4, 0.1))
    return waits


async def _prune(server):
    command, peak = [DURAK, "prune", "--before", "2021-01-01"], 0
    settings = environment(DATABASE_URL=server.database_url)
    with subprocess.Popen(
        command, env=settings, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as pruning:
        while pruning.poll() is None:
            # A process that has just ended has no memory to tell of.
            with suppress(TypeError):
                peak = peak_memory(pruning)
            await asyncio.sleep(0.1)
        return json.load(pruning.stdout), peak
