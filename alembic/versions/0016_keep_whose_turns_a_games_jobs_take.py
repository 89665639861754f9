"""Keep whose turns a game's jobs take"""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("games", sa.Column("owner_id", sa.Text(collation="C")))
    op.execute("UPDATE games SET owner_id = snapshot ->> 'creator_id' WHERE job IS NOT NULL")
