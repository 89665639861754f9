"""Keep results, ratings and tournaments"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

Id = sa.Text(collation="C")
Moment = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "entrants",
        sa.Column("tournament_id", Id, nullable=False),
        sa.Column("player_id", Id, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("safe", sa.Integer(), server_default="0", nullable=False),
        sa.Column("fool", sa.Integer(), server_default="0", nullable=False),
        sa.Column("draws", sa.Integer(), server_default="0", nullable=False),
        sa.Column("paused", sa.Boolean(), server_default="false", nullable=False),
        sa.Column("game_id", Id),
        sa.Column("free_since", Moment, server_default=sa.func.now(), nullable=False),
        sa.Column("last_opponents", sa.ARRAY(Id), server_default="{}", nullable=False),
        sa.PrimaryKeyConstraint("tournament_id", "player_id", name=op.f("entrants_pk")),
        postgresql_with={"fillfactor": 70},
    )
    op.create_table(
        "meetings",
        sa.Column("company", sa.LargeBinary(), nullable=False),
        sa.Column("game_id", Id, nullable=False),
        sa.Column("at", Moment, nullable=False),
        sa.PrimaryKeyConstraint("company", "game_id", name=op.f("meetings_pk")),
    )
    op.create_index("meetings_by_age", "meetings", ["at"])
    op.create_table(
        "ratings",
        sa.Column("player_id", Id, nullable=False),
        sa.Column("variant", sa.Text(), nullable=False),
        sa.Column("value", sa.Double(), nullable=False),
        sa.Column("deviation", sa.Double(), nullable=False),
        sa.Column("shown", sa.Integer(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("played_at", Moment, nullable=False),
        sa.Column("board", Id),
        sa.PrimaryKeyConstraint("player_id", "variant", name=op.f("ratings_pk")),
    )
    op.create_index(
        "ratings_by_age", "ratings", ["played_at"], postgresql_where=sa.text("board IS NOT NULL")
    )
    op.create_index(
        "ratings_ranked",
        "ratings",
        ["board", "shown", "player_id"],
        postgresql_where=sa.text("board IS NOT NULL"),
    )
    op.create_table(
        "results",
        sa.Column("player_id", Id, nullable=False),
        sa.Column("finished_at", Moment, nullable=False),
        sa.Column("game_id", Id, nullable=False),
        sa.Column("variant", sa.Text(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("team", sa.SmallInteger()),
        sa.Column("rated", sa.Boolean(), nullable=False),
        sa.Column("fixed_deal", sa.Boolean(), nullable=False),
        sa.Column("app_id", Id),
        sa.Column("ref", Id),
        sa.Column("earns_points", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "finished_at", "game_id", name=op.f("results_pk")),
    )
    op.create_index(
        "results_of_app",
        "results",
        ["app_id", "finished_at", "game_id"],
        postgresql_where=sa.text("app_id IS NOT NULL"),
    )
    op.create_table(
        "tournament_games",
        sa.Column("tournament_id", Id, nullable=False),
        sa.Column("created_at", Moment, nullable=False),
        sa.Column("game_id", Id, nullable=False),
        sa.PrimaryKeyConstraint(
            "tournament_id", "created_at", "game_id", name=op.f("tournament_games_pk")
        ),
    )
    op.create_table(
        "tournaments",
        sa.Column("id", Id, nullable=False),
        sa.Column("version", sa.Integer(), server_default="1", nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("creator_id", Id, nullable=False),
        sa.Column("app_id", Id),
        sa.Column("members_of", Id, nullable=False),
        sa.Column("format", sa.SmallInteger(), nullable=False),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.Column("seat_count", sa.SmallInteger(), nullable=False),
        sa.Column("public", sa.Boolean(), nullable=False),
        sa.Column("starts_at", Moment, nullable=False),
        sa.Column("ends_at", Moment, nullable=False),
        sa.Column("player_count", sa.Integer(), server_default="0", nullable=False),
        sa.Column("games_in_play", sa.Integer(), server_default="0", nullable=False),
        sa.Column("due_at", Moment),
        sa.Column("attempts", sa.Integer(), server_default="0", nullable=False),
        sa.Column("created_at", Moment, server_default=sa.func.now(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("tournaments_pk")),
        postgresql_with={"fillfactor": 50},
    )
    op.create_index(
        "tournaments_due", "tournaments", ["due_at"], postgresql_where=sa.text("due_at IS NOT NULL")
    )
    op.create_index(
        "tournaments_listed",
        "tournaments",
        ["members_of", "status", "created_at", "id"],
        postgresql_where=sa.text("public"),
    )
    op.create_index("tournaments_of_creator", "tournaments", ["creator_id", "status"])
    op.add_column("games", sa.Column("filed_at", Moment))
    op.add_column("games", sa.Column("pack", sa.LargeBinary()))
    op.add_column(
        "games", sa.Column("put_away", sa.Boolean(), server_default="false", nullable=False)
    )
