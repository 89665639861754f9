"""List an app's players"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_index(
        "players_of_app",
        "players",
        ["app_id", "created_at", "id"],
        postgresql_where=sa.text("external_id IS NOT NULL"),
    )
