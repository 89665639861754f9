"""Keep analyses"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "analyses",
        sa.Column("id", sa.Text(collation="C"), nullable=False),
        sa.Column("player_id", sa.Text(collation="C"), nullable=False),
        sa.Column("format", sa.SmallInteger(), nullable=False),
        sa.Column("moves", sa.JSON(), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True)),
        sa.Column("attempts", sa.Integer(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("analyses_pk")),
    )
    for name, column in (("analyses_due", "due_at"), ("analyses_owed", "player_id")):
        op.create_index(name, "analyses", [column], postgresql_where=sa.text("due_at IS NOT NULL"))
