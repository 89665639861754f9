"""Keep who follows a waiting game, and notes on a game outside its snapshot"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "followers",
        sa.Column("game_id", sa.Text(collation="C"), nullable=False),
        sa.Column("player_id", sa.Text(collation="C"), nullable=False),
        sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("game_id", "player_id", name=op.f("followers_pk")),
        postgresql_with={"fillfactor": 50},
    )
    op.add_column("games", sa.Column("notes", sa.JSON()))
