"""Keep each token in a row"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

Id = sa.Text(collation="C")

# A player's first token was `token_hash`, unless that had 31 bytes. `devices` held its id, label
# and time as `first`, and the other tokens as `later`. Those had ended if `beside` no longer named
# the first. The added microseconds keep tokens of one millisecond in their order.
_COPY = """
    WITH held AS (
        SELECT id AS player_id, coalesce(devices -> 'first' ->> 0, id) AS id,
               devices -> 'first' ->> 1 AS label,
               coalesce((devices -> 'first' ->> 2)::timestamptz,
                        date_trunc('milliseconds', created_at)) AS created_at,
               token_hash AS hash, next_token_hash AS next_hash
        FROM players WHERE length(token_hash) = 32
        UNION ALL
        SELECT id, token ->> 0, token ->> 1, (token ->> 2)::timestamptz + place * interval '1 us',
               decode(token ->> 3, 'hex'), decode(token ->> 4, 'hex')
        FROM players, json_array_elements(devices -> 'later') WITH ORDINALITY AS _ (token, place)
        WHERE coalesce(devices ->> 'beside', encode(token_hash, 'hex')) = encode(token_hash, 'hex')
    )
    INSERT INTO tokens (hash, player_id, id, label, created_at, pending)
    SELECT secret.hash, player_id, id, label, created_at, pending
    FROM held, LATERAL (VALUES (hash, false), (next_hash, true)) AS secret (hash, pending)
    WHERE secret.hash IS NOT NULL
"""


def upgrade() -> None:
    op.create_table(
        "tokens",
        sa.Column("hash", sa.LargeBinary(), nullable=False),
        sa.Column("player_id", Id, nullable=False),
        sa.Column("id", Id, nullable=False),
        sa.Column("label", sa.Text()),
        sa.Column(
            "created_at", sa.DateTime(timezone=True), server_default=sa.func.now(), nullable=False
        ),
        sa.Column("pending", sa.Boolean(), server_default="false", nullable=False),
    )
    op.execute(_COPY)
    op.create_primary_key("tokens_pk", "tokens", ["hash"])
    op.create_index("tokens_of_player", "tokens", ["player_id", "id", "pending"], unique=True)
    op.create_foreign_key("tokens_player_id_fk", "tokens", "players", ["player_id"], ["id"])

    op.add_column("players", sa.Column("stream_secret", sa.LargeBinary()))
    op.add_column(
        "players", sa.Column("deleted", sa.Boolean(), server_default="false", nullable=False)
    )
    op.execute(
        """UPDATE players SET stream_secret = token_hash, deleted = token_hash IS NULL
           WHERE app_id IS NOT NULL OR token_hash IS NULL"""
    )
    for name in ("token_hash", "next_token_hash", "devices"):
        op.drop_column("players", name)
