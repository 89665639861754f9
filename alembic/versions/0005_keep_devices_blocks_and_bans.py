"""Keep devices, blocks, bans, bots that are online, and an app's options"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

Id = sa.Text(collation="C")
Moment = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "blocks",
        sa.Column("player_id", Id, nullable=False),
        sa.Column("blocked_id", Id, nullable=False),
        sa.Column("created_at", Moment, server_default=sa.func.now(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "blocked_id", name=op.f("blocks_pk")),
    )
    op.create_table(
        "app_bans",
        sa.Column("app_id", Id, nullable=False),
        sa.Column("external_id", Id, nullable=False),
        sa.ForeignKeyConstraint(["app_id"], ["apps.id"], name=op.f("app_bans_app_id_fk")),
        sa.PrimaryKeyConstraint("app_id", "external_id", name=op.f("app_bans_pk")),
    )
    op.create_table(
        "cleanups",
        sa.Column("id", Id, nullable=False),
        sa.Column("player_id", Id, nullable=False),
        sa.Column("other_id", Id),
        sa.Column("due_at", Moment, nullable=False),
        sa.Column("attempts", sa.Integer(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("cleanups_pk")),
    )
    op.create_table(
        "online_bots",
        sa.Column("player_id", Id, nullable=False),
        sa.Column("asked_at", Moment, nullable=False),
        sa.PrimaryKeyConstraint("player_id", name=op.f("online_bots_pk")),
    )
    op.add_column("players", sa.Column("devices", sa.JSON()))
    for table, names in (
        ("players", ("is_bot", "banned_by_operator", "banned_by_app")),
        ("apps", ("closed", "lock_names")),
    ):
        for name in names:
            op.add_column(
                table, sa.Column(name, sa.Boolean(), server_default="false", nullable=False)
            )
