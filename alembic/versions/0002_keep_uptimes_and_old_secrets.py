"""Keep uptimes, an app's old webhook secret, and its receiver's pause"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "uptimes",
        sa.Column("since", sa.DateTime(timezone=True), nullable=False),
        sa.Column("until", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("since", name=op.f("uptimes_pk")),
    )
    # The restart that brings this release is an outage too, from the last timed move on.
    op.execute(
        """INSERT INTO uptimes SELECT min(turn_since), max(updated_at)
           FROM games WHERE job = 'clock' HAVING count(*) > 0"""
    )
    op.add_column("apps", sa.Column("old_webhook_secret", sa.Text()))
    op.add_column("apps", sa.Column("old_secret_until", sa.DateTime(timezone=True)))
    op.add_column("apps", sa.Column("webhook_paused_until", sa.DateTime(timezone=True)))
