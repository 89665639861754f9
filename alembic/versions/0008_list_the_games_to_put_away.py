"""List the ended games that the worker has yet to file and pack

The index is built while play goes on. That waits for older transactions, and holds up nobody.
"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    with op.get_context().autocommit_block():
        patience = op.get_bind().scalar(sa.text("SHOW lock_timeout"))
        op.execute("SET lock_timeout = 0")
        # A build that was cut short leaves an index that cannot be used.
        op.drop_index("games_to_put_away", if_exists=True, postgresql_concurrently=True)
        op.create_index(
            "games_to_put_away",
            "games",
            ["filed_at"],
            postgresql_where=sa.text("status IN ('finished', 'cancelled') AND NOT put_away"),
            postgresql_concurrently=True,
        )
        op.execute(f"SET lock_timeout = '{patience}'")
