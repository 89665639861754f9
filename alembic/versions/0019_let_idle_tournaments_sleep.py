"""Let idle tournaments sleep, and keep what concerns each entrant"""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"

_ID = sa.Text(collation="C")


def upgrade() -> None:
    op.create_table(
        "freed_players",
        sa.Column("id", _ID, nullable=False),
        sa.Column("player_ids", sa.ARRAY(_ID), nullable=False),
        sa.PrimaryKeyConstraint("id", name="freed_players_pk"),
    )
    op.execute("ALTER TABLE tournaments ADD status_version integer NOT NULL DEFAULT 1")
    op.execute("UPDATE tournaments SET status_version = version WHERE version > 1")
    op.execute("ALTER TABLE entrants ADD version integer NOT NULL DEFAULT 0")
    op.execute("ALTER TABLE entrants ADD is_current boolean NOT NULL DEFAULT false")
    op.execute(
        """UPDATE entrants SET is_current = true WHERE tournament_id IN
           (SELECT id FROM tournaments WHERE status IN ('upcoming', 'running'))"""
    )
    op.execute("ALTER TABLE entrants ALTER is_current SET DEFAULT true")
    op.drop_index("entrants_by_player")
    op.create_index("entrants_by_player", "entrants", ["player_id", "is_current"])
