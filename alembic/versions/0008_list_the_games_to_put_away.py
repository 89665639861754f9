"""List the ended games that are not packed"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    # If the second release was stopped while it built this, it left one that cannot be used.
    op.drop_index("games_to_put_away", if_exists=True)
    op.create_index(
        "games_to_put_away",
        "games",
        ["filed_at"],
        postgresql_where=sa.text("status IN ('finished', 'cancelled') AND NOT put_away"),
    )
