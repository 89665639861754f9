"""Give late games a place in exports"""

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"

Id = sa.Text(collation="C")
Moment = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "unplaced_games",
        sa.Column("finished_at", Moment, nullable=False),
        sa.Column("game_id", Id, nullable=False),
        sa.Column("player_ids", sa.ARRAY(Id), nullable=False),
        sa.PrimaryKeyConstraint("finished_at", "game_id", name=op.f("unplaced_games_pk")),
    )
    op.create_table("last_place", sa.Column("at", Moment, nullable=False))
    # A table with no key needs this to be updated in a database that is published.
    op.execute("ALTER TABLE last_place REPLICA IDENTITY FULL")
    # The older games stay in the order of their ends, so the cursors that clients hold are good.
    op.execute("INSERT INTO last_place SELECT coalesce(max(finished_at), 'epoch') FROM results")
    op.add_column("results", sa.Column("late_at", Moment))
    for owner in ("player", "app"):
        op.create_index(
            f"late_results_of_{owner}",
            "results",
            [f"{owner}_id", "late_at", "game_id"],
            postgresql_where=sa.text("late_at IS NOT NULL"),
        )
