"""Owe an erasure for each deleted player"""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"

Id = sa.Text(collation="C")


def upgrade() -> None:
    op.create_table(
        "erasures",
        sa.Column("player_id", Id, nullable=False),
        sa.Column("status", sa.Text()),
        sa.Column("created_at", sa.DateTime(timezone=True)),
        sa.Column("game_id", Id),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("attempts", sa.Integer(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="erasures_pk"),
    )
    op.create_index("erasures_due", "erasures", ["due_at"])
    op.execute(
        "INSERT INTO erasures (player_id, due_at) SELECT id, now() FROM players WHERE deleted"
    )
    # The first release, serving beside the second, deleted players and knew of no language.
    op.execute("UPDATE players SET language = NULL WHERE deleted AND language IS NOT NULL")
