"""Create the tables"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "apps",
        sa.Column("id", sa.Text(collation="C"), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("key_hash", sa.LargeBinary(), nullable=False),
        sa.Column("webhook_url", sa.Text(), nullable=True),
        sa.Column("webhook_secret", sa.Text(), nullable=False),
        sa.Column("webhook_on", sa.Boolean(), nullable=False),
        sa.Column(
            "created_at",
            sa.DateTime(timezone=True),
            server_default=sa.text("now()"),
            nullable=False,
        ),
        sa.Column("revoked_at", sa.DateTime(timezone=True), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("apps_pk")),
    )
    op.create_table(
        "events",
        sa.Column("game_id", sa.Text(collation="C"), nullable=False),
        sa.Column("last_seq", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("format", sa.SmallInteger(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("batch", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("game_id", "last_seq", name=op.f("events_pk")),
    )
    op.create_table(
        "receipts",
        sa.Column("player_id", sa.Text(collation="C"), nullable=False),
        sa.Column("idempotency_key", sa.Text(collation="C"), nullable=False),
        sa.Column("request_hash", sa.LargeBinary(), nullable=False),
        sa.Column("game_id", sa.Text(collation="C"), nullable=False),
        sa.Column("first_seq", sa.Integer(), nullable=False),
        sa.Column(
            "created_at",
            sa.DateTime(timezone=True),
            server_default=sa.text("now()"),
            nullable=False,
        ),
        sa.PrimaryKeyConstraint("player_id", "idempotency_key", name=op.f("receipts_pk")),
    )
    op.create_index("receipts_by_age", "receipts", ["created_at"], unique=False)
    op.create_table(
        "deliveries",
        sa.Column("id", sa.Text(collation="C"), nullable=False),
        sa.Column("app_id", sa.Text(collation="C"), nullable=False),
        sa.Column("game_id", sa.Text(collation="C"), nullable=False),
        sa.Column("first_seq", sa.Integer(), nullable=False),
        sa.Column("last_seq", sa.Integer(), nullable=False),
        sa.Column("attempt", sa.Integer(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("status_code", sa.Integer(), nullable=True),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("next_try_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column(
            "created_at",
            sa.DateTime(timezone=True),
            server_default=sa.text("now()"),
            nullable=False,
        ),
        sa.ForeignKeyConstraint(["app_id"], ["apps.id"], name=op.f("deliveries_app_id_fk")),
        sa.PrimaryKeyConstraint("id", name=op.f("deliveries_pk")),
    )
    op.create_index("deliveries_by_age", "deliveries", ["created_at"], unique=False)
    op.create_index("deliveries_of_app", "deliveries", ["app_id", "created_at", "id"], unique=False)
    op.create_table(
        "games",
        sa.Column("id", sa.Text(collation="C"), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("format", sa.SmallInteger(), nullable=False),
        sa.Column("snapshot", sa.JSON(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("variant", sa.Text(), nullable=False),
        sa.Column("public", sa.Boolean(), nullable=False),
        sa.Column("player_ids", sa.ARRAY(sa.Text(collation="C")), nullable=False),
        sa.Column("turn_player_id", sa.Text(collation="C"), nullable=True),
        sa.Column("turn_since", sa.DateTime(timezone=True), nullable=False),
        sa.Column("match_key", sa.Text(collation="C"), nullable=True),
        sa.Column("seeking_since", sa.DateTime(timezone=True), nullable=True),
        sa.Column("job", sa.Text(), nullable=True),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("app_id", sa.Text(collation="C"), nullable=True),
        sa.Column("ref", sa.Text(collation="C"), nullable=True),
        sa.Column(
            "created_at",
            sa.DateTime(timezone=True),
            server_default=sa.text("now()"),
            nullable=False,
        ),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["app_id"], ["apps.id"], name=op.f("games_app_id_fk")),
        sa.PrimaryKeyConstraint("id", name=op.f("games_pk")),
        postgresql_with={"fillfactor": 70},
    )
    op.create_index(
        "games_by_ref",
        "games",
        ["app_id", "ref", "status", "created_at", "id"],
        unique=False,
        postgresql_where=sa.text("ref IS NOT NULL"),
    )
    op.create_index(
        "games_due",
        "games",
        ["job", "due_at"],
        unique=False,
        postgresql_where=sa.text("job IS NOT NULL"),
    )
    op.create_index(
        "games_lobby",
        "games",
        ["status", "variant", "created_at", "id"],
        unique=False,
        postgresql_where=sa.text("public"),
    )
    op.create_index(
        "games_of_app",
        "games",
        ["app_id", "status", "created_at", "id"],
        unique=False,
        postgresql_where=sa.text("app_id IS NOT NULL"),
    )
    op.create_index(
        "games_seeking",
        "games",
        ["match_key", "seeking_since"],
        unique=False,
        postgresql_where=sa.text("match_key IS NOT NULL"),
    )
    op.create_table(
        "players",
        sa.Column("id", sa.Text(collation="C"), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("token_hash", sa.LargeBinary(), nullable=True),
        sa.Column("next_token_hash", sa.LargeBinary(), nullable=True),
        sa.Column("defaults", sa.JSON(), nullable=True),
        sa.Column("app_id", sa.Text(collation="C"), nullable=True),
        sa.Column("external_id", sa.Text(collation="C"), nullable=True),
        sa.Column(
            "created_at",
            sa.DateTime(timezone=True),
            server_default=sa.text("now()"),
            nullable=False,
        ),
        sa.Column("departing_since", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(["app_id"], ["apps.id"], name=op.f("players_app_id_fk")),
        sa.PrimaryKeyConstraint("id", name=op.f("players_pk")),
    )
    op.create_index(
        "players_by_external_id",
        "players",
        ["app_id", "external_id"],
        unique=True,
        postgresql_where=sa.text("external_id IS NOT NULL"),
    )
    op.create_index(
        "players_departing",
        "players",
        ["departing_since"],
        unique=False,
        postgresql_where=sa.text("departing_since IS NOT NULL"),
    )
    op.create_table(
        "standings",
        sa.Column("game_id", sa.Text(collation="C"), nullable=False),
        sa.Column("player_id", sa.Text(collation="C"), nullable=False),
        sa.Column("standing", sa.Text(), nullable=False),
        sa.Column(
            "created_at",
            sa.DateTime(timezone=True),
            server_default=sa.text("now()"),
            nullable=False,
        ),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("standings_game_id_fk")),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("standings_player_id_fk")),
        sa.PrimaryKeyConstraint("game_id", "player_id", name=op.f("standings_pk")),
    )
    op.create_index(
        "standings_of_player",
        "standings",
        ["player_id", "standing", "created_at", "game_id"],
        unique=False,
    )
    op.create_table(
        "stats",
        sa.Column("player_id", sa.Text(collation="C"), nullable=False),
        sa.Column("variant", sa.Text(), nullable=False),
        sa.Column("safe", sa.Integer(), nullable=False),
        sa.Column("fool", sa.Integer(), nullable=False),
        sa.Column("draws", sa.Integer(), nullable=False),
        sa.Column("current_streak", sa.Integer(), nullable=False),
        sa.Column("best_streak", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("stats_player_id_fk")),
        sa.PrimaryKeyConstraint("player_id", "variant", name=op.f("stats_pk")),
    )
    op.create_table(
        "webhook_cursors",
        sa.Column("game_id", sa.Text(collation="C"), nullable=False),
        sa.Column("app_id", sa.Text(collation="C"), nullable=False),
        sa.Column("delivered_seq", sa.Integer(), server_default="0", nullable=False),
        sa.Column("latest_seq", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("attempts", sa.Integer(), server_default="0", nullable=False),
        sa.Column("failing_since", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(["app_id"], ["apps.id"], name=op.f("webhook_cursors_app_id_fk")),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("webhook_cursors_game_id_fk")),
        sa.PrimaryKeyConstraint("game_id", "app_id", name=op.f("webhook_cursors_pk")),
    )
    op.create_index(
        "webhook_cursors_due",
        "webhook_cursors",
        ["app_id", "due_at"],
        unique=False,
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
