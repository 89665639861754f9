"""Keep what pruning goes by"""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    time = sa.DateTime(timezone=True)
    # Everyone counts as here today. As a default, that rewrites no row.
    op.add_column("players", sa.Column("last_used_at", time, server_default=sa.func.now()))
    op.alter_column("players", "last_used_at", server_default=None)
    op.add_column("players", sa.Column("ratings_reset_at", time))
    op.create_index("blocks_of_blocked", "blocks", ["blocked_id"])
    op.create_index("entrants_by_player", "entrants", ["player_id"])
    op.create_index("tournament_games_by_game", "tournament_games", ["game_id"])
