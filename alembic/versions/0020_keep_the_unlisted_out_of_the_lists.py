"""Keep what is unlisted out of the lists' indexes"""

from alembic import op

revision = "0020"
down_revision = "0019"

_BARRED = """deleted OR banned_by_operator OR banned_by_app
             OR app_id IN (SELECT id FROM apps WHERE revoked_at IS NOT NULL)"""
_CLOSED = "app_id IN (SELECT id FROM apps WHERE closed)"


def upgrade() -> None:
    op.drop_index("tournaments_listed")
    op.execute("ALTER TABLE tournaments ADD hidden boolean NOT NULL DEFAULT false")
    op.execute(
        f"""UPDATE tournaments SET hidden = true
            WHERE creator_id IN (SELECT id FROM players WHERE {_BARRED})"""
    )
    op.execute(
        """CREATE INDEX tournaments_listed ON tournaments (members_of, status, created_at, id)
           WHERE public AND NOT hidden"""
    )
    op.execute(
        f"""UPDATE ratings SET board = 'unlisted ' || board WHERE board IS NOT NULL
            AND player_id IN (SELECT id FROM players WHERE {_BARRED} OR {_CLOSED})"""
    )
    op.execute("DELETE FROM blocks WHERE blocked_id IN (SELECT id FROM players WHERE deleted)")

    op.execute('ALTER TABLE online_bots ADD audience text COLLATE "C", ADD created_at timestamptz')
    op.execute(
        f"""UPDATE online_bots SET (created_at, audience) = (
                SELECT created_at, CASE WHEN {_BARRED} THEN NULL WHEN {_CLOSED} THEN app_id
                                        ELSE '' END
                FROM players WHERE id = player_id)"""
    )
    op.execute("DELETE FROM online_bots WHERE created_at IS NULL")
    op.alter_column("online_bots", "created_at", nullable=False)
    op.create_index("online_bots_listed", "online_bots", ["audience", "created_at", "player_id"])
