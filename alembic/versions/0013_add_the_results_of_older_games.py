"""Add the results of games that the first release ended"""

import sqlalchemy as sa
from alembic import op

from durak_service.logs import log

revision = "0013"
down_revision = "0012"

_BATCH = 20_000

_UNFILED = sa.text("""
    SELECT id FROM games
    WHERE status IN ('finished', 'cancelled') AND NOT put_away AND filed_at IS NULL
""")
# None of them is packed or rated. Their day before packing begins now.
_FILE = sa.text("""
    WITH game AS (
        UPDATE games SET filed_at = now() WHERE id = ANY(:ids)
        RETURNING id, status, variant, turn_since, app_id, ref, snapshot::jsonb AS data
    )
    INSERT INTO results (player_id, finished_at, game_id, variant, outcome, team, rated,
                         fixed_deal, app_id, ref, earns_points)
    SELECT seat ->> 'player_id', date_trunc('milliseconds', turn_since), id, variant,
           data #> '{state,result,outcomes}' ->> (place::integer - 1),
           CASE WHEN data @> '{"rules": {"teams": true}}' THEN (place - 1) % 2 END,
           false, data ? 'fixed_deal', seat ->> 'app_id',
           CASE WHEN seat ->> 'app_id' IS NOT DISTINCT FROM app_id THEN ref END,
           NOT data ? 'fixed_deal'
               AND NOT (data #>> '{state,result,reason}' IN ('resigned', 'timeout')
                        AND (data #>> '{state,bout}')::integer < 3)
               AND count(seat ->> 'app_id') OVER (PARTITION BY id, seat ->> 'app_id') > 1
    FROM game, jsonb_array_elements(data -> 'seats') WITH ORDINALITY AS _ (seat, place)
    WHERE status = 'finished' AND seat ? 'player_id'
    ON CONFLICT DO NOTHING
""")


def upgrade() -> None:
    connection = op.get_bind()
    ids = connection.scalars(_UNFILED).all()
    for done in range(0, len(ids), _BATCH):
        if done:
            log.info("migrating", games_done=done, games=len(ids))
        connection.execute(_FILE, {"ids": ids[done : done + _BATCH]})
