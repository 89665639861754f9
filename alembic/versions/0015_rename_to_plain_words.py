"""Rename to plain words"""

from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.alter_column("games", "put_away", new_column_name="packed")
    op.alter_column("games", "filed_at", new_column_name="unpacked_since")
    op.execute("ALTER INDEX games_to_put_away RENAME TO games_to_pack")
    op.alter_column("meetings", "company", new_column_name="people_hash")
    op.rename_table("standings", "player_games")
    op.alter_column("player_games", "standing", new_column_name="status")
    op.execute("ALTER INDEX standings_of_player RENAME TO player_games_of_player")
    for name in ("pk", "game_id_fk", "player_id_fk"):
        op.execute(
            f"ALTER TABLE player_games RENAME CONSTRAINT standings_{name} TO player_games_{name}"
        )
