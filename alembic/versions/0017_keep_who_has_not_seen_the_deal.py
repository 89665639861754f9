"""Keep who has not seen the deal"""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    # Null for the games in play, which therefore count as seen.
    op.add_column("games", sa.Column("unseen", sa.ARRAY(sa.SmallInteger())))
    op.add_column("games", sa.Column("edits", sa.Integer(), server_default="0", nullable=False))
