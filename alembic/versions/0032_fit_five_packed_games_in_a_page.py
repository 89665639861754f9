"""Fit five packed games in a page"""

from alembic import op

revision = "0032"
down_revision = "0031"


def upgrade() -> None:
    op.execute("ALTER TABLE games SET (fillfactor = 75)")
