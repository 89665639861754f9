"""Pin each delivery, and keep its error as a code"""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"

# A delivery that is failing keeps the id and the events of its last try.
_PIN = """
    UPDATE webhook_cursors AS cursors SET pin = json_build_object(
        'last_seq', tried.last_seq, 'id_suffix', '', 'version', version, 'status', status,
        'updated_at', updated_at, 'turn_since', turn_since,
        'snapshot', CASE WHEN snapshot ->> 'fixed_deal' = 'true'
                         THEN (snapshot::jsonb - 'seed')::json ELSE snapshot END
    )
    FROM games, (
        SELECT app_id, game_id, first_seq, max(last_seq) AS last_seq
        FROM deliveries WHERE outcome <> 'delivered' GROUP BY 1, 2, 3
    ) AS tried
    WHERE (tried.app_id, tried.game_id) = (cursors.app_id, cursors.game_id)
      AND tried.first_seq = delivered_seq + 1 AND games.id = cursors.game_id
"""
_CODES = """
    UPDATE deliveries SET
        timeout = substring(error FROM '^No reply within (.+) s$')::float,
        error = CASE WHEN status_code IS NOT NULL THEN 'status'
                     WHEN starts_with(error, 'No reply') THEN 'timeout'
                     WHEN starts_with(error, 'The host') THEN 'host_name'
                     WHEN starts_with(error, 'Could not connect') THEN 'connect'
                     WHEN starts_with(error, 'The TLS') THEN 'tls'
                     ELSE 'broken' END
    WHERE error IS NOT NULL
"""


def upgrade() -> None:
    op.add_column("webhook_cursors", sa.Column("pin", sa.JSON()))
    op.execute(_PIN)
    op.create_index(
        "webhook_cursors_parked",
        "webhook_cursors",
        ["app_id"],
        postgresql_where=sa.text("due_at IS NULL AND latest_seq > delivered_seq"),
    )
    op.add_column(
        "deliveries", sa.Column("id_suffix", sa.Text(), server_default="", nullable=False)
    )
    op.add_column("deliveries", sa.Column("timeout", sa.Double()))
    op.execute(_CODES)
