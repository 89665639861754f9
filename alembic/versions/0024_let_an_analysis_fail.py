"""Let an analysis fail"""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.add_column("analyses", sa.Column("failed_at", sa.DateTime(timezone=True)))
