"""How long `durak migrate` keeps a server down, from the baseline's schema to this one."""

import asyncio
import json
import subprocess
from time import perf_counter

from psycopg.conninfo import conninfo_to_dict

from tests.support.api import AnyRelease, play_out, seat_all
from tests.support.processes import DURAK, environment, sql, wait_until
from tests.support.releases import install

_ID = "translate(left(md5({} || ({})), 24), '0189', 'wxyz')"
_COLUMNS = """SELECT table_name, array_agg(column_name::text ORDER BY ordinal_position)
              FROM information_schema.columns WHERE table_schema = 'public' GROUP BY 1"""
_SIZE = "SELECT pg_database_size(current_database()) / 1e9"


# In order of id, three of every six games make a chain. Each offer was written after the packing.
_CHAIN = """
    WITH listed AS (
        SELECT id, lead(id) OVER by_id AS next_id, row_number() OVER by_id AS place FROM games
        WINDOW by_id AS (ORDER BY id)
    ), offered AS (
        UPDATE games SET version = version + 1, updated_at = updated_at + interval '1 s'
        FROM listed WHERE games.id = listed.id AND place % 6 IN (1, 2) AND next_id IS NOT NULL
        RETURNING games.id, version, format, updated_at, next_id
    )
    INSERT INTO events (game_id, last_seq, format, at, batch)
    SELECT id, version, format, updated_at,
           json_build_array(json_build_object('type', 'rematch', 'game_id', next_id))
    FROM offered
"""


def _play(server, command, members_only):
    """A public game between two of an app's members."""
    settings = environment(DATABASE_URL=server.database_url)
    created = subprocess.check_output([*command, "apps", "create", "Club"], env=settings)
    app = AnyRelease(server.url, json.loads(created)["key"])
    for name in "ab":
        app.ok("PUT", f"/v1/app/players/{name}", {})
    players = [AnyRelease(app.url, app.token, None, {"Durak-Player": name}) for name in "ab"]
    game = play_out(seat_all(players, public=True, members_only=members_only), players)
    wait_until(lambda: sql(server.database_url, "SELECT 1 FROM games WHERE pack IS NOT NULL"))
    return game["id"], [seat["player_id"] for seat in game["seats"]]


def _with_one_game(stage, members_only):
    with stage.earlier_server(DURAK_PACK_AFTER_SECONDS=0) as server:
        return server.database_url, *_play(server, install(stage.baseline), members_only)


def _multiply(url, game_id, player_ids, games):
    """Copy the game and its players in every table that has them, whatever its other columns."""
    pairs = games // 20

    def player(old_id):
        return _ID.format(old_id, f"n % {pairs}")

    new_game, both = _ID.format("'game'", "n"), ", ".join(f"'{each}'" for each in player_ids)
    columns = dict(sql(url, _COLUMNS))

    def copy(table, where, count, **changed):
        values = ", ".join(changed.get(name, f'"{name}"') for name in columns[table])
        source = f"{table}, generate_series(1, {count}) n WHERE {where}"
        sql(url, f"INSERT INTO {table} SELECT {values} FROM {source} ORDER BY 1")

    new_id = player("id")
    own = {"id": new_id, "external_id": new_id, "token_hash": f"sha256({new_id}::bytea)"}
    copy("players", f"id IN ({both})", pairs, **own)
    seated = ", ".join(player(f"'{each}'") for each in player_ids)
    copy("games", f"id = '{game_id}'", games, id=new_game, player_ids=f"ARRAY[{seated}]")
    for table, names in columns.items():
        if {"game_id", "player_id"} <= set(names):
            mine = f"game_id = '{game_id}'"
            copy(table, mine, games, game_id=new_game, player_id=player("player_id"))
    sql(url, "VACUUM ANALYZE")


def _with_chains(postgres, url):
    copy = postgres.empty_database(f"TEMPLATE {conninfo_to_dict(url)['dbname']}")
    sql(copy, _CHAIN)
    sql(copy, "VACUUM ANALYZE")
    return copy


def _seconds(command, **options):
    began = perf_counter()
    subprocess.run(command, check=True, capture_output=True, **options)
    return perf_counter() - began


async def upgrade(stage):
    """Games for members only are the worst case, since their rows are rewritten."""
    games = stage.size(1_000_000, 100)
    kinds = (False, True)[: stage.size(2, 1)]
    models = [_with_one_game(stage, members_only) for members_only in kinds]
    await asyncio.gather(*(asyncio.to_thread(_multiply, *model, games) for model in models))
    urls = [url for url, *_ in models]
    cases = [_with_chains(stage.postgres, urls[0]), *urls][: stage.size(3, 1)]
    for kind, url in zip(("games, half in chains", "games", "members' games"), cases, strict=False):
        sql(url, "CHECKPOINT")
        ((size,),) = sql(url, _SIZE)
        pause = _seconds([DURAK, "migrate"], env=environment(DATABASE_URL=url))
        assert bool(sql(url, "SELECT 1 FROM series WHERE games = 3 LIMIT 1")) == (url not in urls)
        began = perf_counter()
        sql(url, "CREATE TABLE rewritten AS TABLE games")
        detail = f"{size:.1f} GB, {pause / (perf_counter() - began):.1f} times a copy of `games`"
        stage.judge(f"Migrating {games:,} finished {kind}", pause, 60, "s", detail)
        sql(stage.postgres.cluster.url, f"DROP DATABASE {conninfo_to_dict(url)['dbname']}")
