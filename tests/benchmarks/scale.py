"""Requests must cost the same with a million games stored as with ten thousand."""

from contextlib import ExitStack
from functools import partial

from tests.benchmarks.stage import lay_tables, middle, play_games, ratio, share_out
from tests.benchmarks.wire import crowd, fetch_all, request
from tests.support.processes import sql

# Copies of one finished game, each with its last row of events, a key and two players' list rows.
# There is a player for every ten games. The measured player sits in one game of every hundred.
# Three tenths are public. Of every hundred and one, one is waiting and one is playing.
_FILL = """
    CREATE FUNCTION pg_temp.id_of(kind text, n bigint) RETURNS text IMMUTABLE LANGUAGE sql
        RETURN translate(left(md5(kind || n), 24), '0189', 'wxyz');
    INSERT INTO players (id, name)
        SELECT pg_temp.id_of('player', n), 'Player ' || n FROM generate_series(0, {players}) n;
    INSERT INTO tokens (hash, player_id, id)
        SELECT sha256(id::bytea), id, id FROM players
        WHERE id NOT IN (SELECT player_id FROM tokens);
    INSERT INTO games (id, version, format, snapshot, status, variant, public, player_ids,
                       turn_since, attempts, job, due_at, created_at, updated_at)
        SELECT pg_temp.id_of('game', n), version, format, snapshot,
               CASE n % 101 WHEN 0 THEN 'waiting' WHEN 1 THEN 'playing' ELSE 'finished' END,
               (ARRAY['classic', 'podkidnoy', 'perevodnoy'])[n % 3 + 1], n / 101 % 10 < 3,
               ARRAY[CASE WHEN n % 100 = 0 AND n % 101 > 1 THEN '{me}'
                          ELSE pg_temp.id_of('player', n % {players}) END,
                     pg_temp.id_of('player', n % {players} + 1)],
               turn_since, 0, CASE WHEN n % 101 < 2 THEN 'expiry' END,
               CASE WHEN n % 101 < 2 THEN now() + interval '1 day' END,
               created_at - n * interval '1 s', updated_at
        FROM games, generate_series(1, {games}) n WHERE id = '{model}';
    INSERT INTO player_games
        SELECT id, unnest(player_ids), status, created_at
        FROM games WHERE id <> '{model}' ORDER BY 1;
    INSERT INTO events
        SELECT games.id, last_seq, events.format, at, batch FROM games, events
        WHERE games.id <> '{model}' AND game_id = '{model}' AND last_seq = version ORDER BY 1;
    INSERT INTO receipts
        SELECT player_ids[2], md5(id), decode(md5(id), 'hex'), id, 1, now()
        FROM games ORDER BY 1, 2;
"""


async def _fill(server, games):
    (model,) = await lay_tables(server.port, 1)
    await crowd(server.port, share_out([model], 1))
    token = model.tokens[0]
    (me,) = await fetch_all(server.port, [request("GET", "/v1/me", token)])
    sql(
        server.database_url,
        _FILL.format(games=games, players=games // 10, me=me["id"], model=model.id),
    )
    sql(server.database_url, "VACUUM ANALYZE")
    sql(server.database_url, "CHECKPOINT")
    await fetch_all(
        server.port, [request("POST", "/v1/games", token, {"seed": "1"}) for _ in range(10)]
    )
    return token


async def scale(stage):
    few, many = stage.size((10_000, 1_000_000), (200, 400))
    with ExitStack() as stack:
        servers = [stack.enter_context(stage.server("--no-worker")) for _ in range(2)]
        tokens = [await _fill(*each) for each in zip(servers, (few, many), strict=True)]

        def reads(path):
            return [
                partial(
                    stage.measure, server, [[request("GET", path, token)] * stage.size(100, 2)] * 4
                )
                for server, token in zip(servers, tokens, strict=True)
            ]

        games, clients = stage.size((16, 16), (1, 1))
        for name, runs in {
            "an action": [partial(play_games, stage, each, games, clients) for each in servers],
            "my games": reads("/v1/me/games"),
            "the lobby": reads("/v1/games"),
            "the inbox": reads("/v1/me/inbox"),
        }.items():
            small, large = await stage.compare(*runs)
            detail = f"{middle(large).cpu:.2f} ms against {middle(small).cpu:.2f} ms"
            title = f"CPU of {name} with {many:,} games / {few:,}"
            stage.judge(title, ratio(large, small), 1.25, detail=detail)
