"""Owe every cleanup in one table"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.alter_column("cleanups", "other_id", new_column_name="blocked_id")
    op.alter_column("cleanups", "player_id", nullable=True)
    op.add_column("cleanups", sa.Column("app_id", sa.Text(collation="C")))
    op.add_column("cleanups", sa.Column("reason", sa.Text()))
    op.execute(
        "UPDATE cleanups SET reason = CASE WHEN blocked_id IS NULL THEN 'ban' ELSE 'block' END"
    )
    op.alter_column("cleanups", "reason", nullable=False)
    # A revoked app's members were marked in the same way, and their games are closed alike.
    op.execute(
        """INSERT INTO cleanups (id, reason, player_id, due_at)
           SELECT id, 'deletion', id, now() FROM players WHERE departing_since IS NOT NULL"""
    )
    op.drop_column("players", "departing_since")
