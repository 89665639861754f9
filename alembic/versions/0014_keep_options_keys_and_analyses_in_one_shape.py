"""Keep saved options, idempotency keys and analyses in one shape"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

# A key was stored as it was sent, in quotes or not. If both were, the bare one stands.
_UNQUOTE = r"""
    CREATE TEMPORARY TABLE quoted (LIKE receipts) ON COMMIT DROP;
    WITH taken AS (
        DELETE FROM receipts WHERE idempotency_key ~ '^"([^"\\]|\\["\\])*"$' RETURNING *
    )
    INSERT INTO quoted SELECT * FROM taken;
    UPDATE quoted SET idempotency_key =
        regexp_replace(left(substr(idempotency_key, 2), -1), '\\(.)', '\1', 'g');
    INSERT INTO receipts SELECT * FROM quoted ON CONFLICT DO NOTHING
"""
_SPLIT_OPTIONS = sa.text("""
    SELECT id, defaults FROM players WHERE defaults::text ~ '"(rules [23]|later seats)"'
""")


def upgrade() -> None:
    connection = op.get_bind()
    for statement in _UNQUOTE.split(";"):
        op.execute(statement)

    split = connection.execute(_SPLIT_OPTIONS)
    if rows := [{"id": id, "saved": json.dumps(_joined(saved))} for id, saved in split]:
        store = sa.text("UPDATE players SET defaults = CAST(:saved AS json) WHERE id = :id")
        connection.execute(store, rows)

    op.add_column("analyses", sa.Column("game_id", sa.Text(collation="C")))
    op.execute("UPDATE analyses SET game_id = split_part(id, '/', 1)")
    op.alter_column("analyses", "game_id", nullable=False)
    op.create_index("analyses_of_game", "analyses", ["game_id", "player_id"], unique=True)


def _joined(saved: dict[str, Any]) -> dict[str, Any]:
    """Newer rules had keys of their own, and `seats` had `expert` in the place of `master`."""
    newer_rules = {**saved.pop("rules 2", {}), **saved.pop("rules 3", {})}
    if "rules" in saved:
        saved["rules"].update(newer_rules)
    seats = saved.pop("later seats", [])
    disguised = [
        {**each, "level": "expert"} if each["level"] == "master" else each for each in seats
    ]
    # Otherwise the first release has changed them since.
    if seats and disguised == saved.get("seats"):
        saved["seats"] = seats
    return saved
