"""Keep a deleted member's external id, and mark the tokens that apps hand out"""

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    op.add_column("players", sa.Column("former_external_id", sa.Text(collation="C")))
    op.add_column("tokens", sa.Column("lent", sa.Boolean(), server_default="false", nullable=False))
    # Only a device's token can have a label.
    op.execute(
        """UPDATE tokens SET lent = true FROM players
           WHERE players.id = player_id AND app_id IS NOT NULL AND label IS NULL"""
    )
