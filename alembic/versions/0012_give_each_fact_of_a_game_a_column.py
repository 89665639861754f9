"""Give each fact of a game a column"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

Id = sa.Text(collation="C")

# An ended game's notes mean nothing any more, so most rows are left as they are. `variant` had the
# app after it in a game for members only, and `job` had the format. Who had been silent held only
# for the version beside it.
_MOVE = """
    UPDATE games SET
        variant = split_part(variant, ' ', 1),
        members_of = split_part(variant, ' ', 2),
        job = split_part(job, ' ', 1),
        origin = notes ->> 'origin',
        kicked_ids = ARRAY(SELECT json_array_elements_text(notes -> 'kicked_ids')),
        awaited_ids = array_remove(
            turn_player_id || ARRAY(SELECT json_array_elements_text(notes -> 'asked_ids')), NULL
        ),
        has_open_seat = coalesce(match_key NOT LIKE '% full', false)
    WHERE status IN ('waiting', 'playing') OR variant LIKE '% %'
"""
_KEEP_SILENCE = """
    UPDATE games SET
        format = 4,
        snapshot = snapshot::jsonb || jsonb_build_object('silence', jsonb_build_object(
            'silent', notes -> 'silent',
            'no_shows', coalesce(notes -> 'no_shows', '[]'),
            'patience_ends', notes -> 'patience_ends'
        ))
    WHERE job IS NOT NULL AND status = 'playing' AND (notes ->> 'version')::integer = version
"""
_OLD_KEY = ("variant", "deck_size", "swap_six", "single_pass", "auto_done", "seats")
_DEFAULTS = {"variant=podkidnoy", "deck_size=36", "swap_six=0", "single_pass=0", "auto_done=0"}


def upgrade() -> None:
    for column in (
        sa.Column("members_of", Id, server_default="", nullable=False),
        sa.Column("origin", sa.Text()),
        sa.Column("awaited_ids", sa.ARRAY(Id), server_default="{}", nullable=False),
        sa.Column("kicked_ids", sa.ARRAY(Id), server_default="{}", nullable=False),
        sa.Column("has_open_seat", sa.Boolean(), server_default="false", nullable=False),
    ):
        op.add_column("games", column)
    op.drop_index("games_lobby")
    op.execute(_MOVE)
    op.execute(_KEEP_SILENCE)
    _rewrite_match_keys(op.get_bind())
    op.drop_column("games", "notes")
    op.drop_column("games", "turn_player_id")
    op.create_index(
        "games_lobby",
        "games",
        ["members_of", "status", "variant", "created_at", "id"],
        postgresql_where=sa.text("public"),
    )


def _rewrite_match_keys(connection: sa.Connection) -> None:
    seeking = sa.text("SELECT id, match_key FROM games WHERE match_key IS NOT NULL")
    if rows := [{"id": id, "key": _match_key(key)} for id, key in connection.execute(seeking)]:
        connection.execute(sa.text("UPDATE games SET match_key = :key WHERE id = :id"), rows)


def _match_key(old: str) -> str:
    """The old key had the values of `_OLD_KEY` and any clock, then `name=value` for the rest."""
    words = old.removesuffix(" full").split()
    names = (*_OLD_KEY, "seconds_per_move", "on_timeout")
    values = [word for word in words if "=" not in word]
    settings = {f"{name}={value}" for name, value in zip(names, values, strict=False)} - _DEFAULTS
    switched_on = {f"{name}=1": f"{name}=True" for name in _OLD_KEY[2:5]}
    pairs = [switched_on.get(word, word) for word in (*settings, *words[len(values) :])]
    return " ".join(sorted(pairs, key=lambda pair: pair.partition("=")[0]))
