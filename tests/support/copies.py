"""Many finished games, quickly."""

from tests.support.processes import sql

_COPY = """
    CREATE TEMP TABLE copies AS
        SELECT translate(left(md5('{model}' || n), 24), '0189', 'wxyz') AS new_id,
               (n / 7 + 1) * interval '1 min' AS earlier
        FROM generate_series(1, {count}) n;
    INSERT INTO games (id, version, format, snapshot, status, variant, public, player_ids,
                       turn_since, attempts, created_at, updated_at, unpacked_since, pack, packed,
                       app_id)
        SELECT new_id, version, format, snapshot, status, variant, public, player_ids,
               turn_since - earlier, 0, created_at - earlier, updated_at - earlier,
               unpacked_since, pack, packed, app_id
        FROM games, copies WHERE id = '{model}';
    INSERT INTO events
        SELECT new_id, last_seq, format, at - earlier, batch FROM events, copies
        WHERE game_id = '{model}' ORDER BY 1, 2;
    INSERT INTO results
        SELECT player_id, finished_at - earlier, new_id, variant, outcome, team, rated, fixed_deal,
               app_id, ref, earns_points
        FROM results, copies WHERE game_id = '{model}';
"""


def copy_game(url, game_id, count):
    """Each seven of the copies ended at one moment, a minute before the last seven."""
    sql(url, _COPY.format(model=game_id, count=count))
