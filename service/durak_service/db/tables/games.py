"""Games, and what is needed to play and list them."""

from sqlalchemy import (
    ARRAY,
    JSON,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    SmallInteger,
    Table,
    Text,
    case,
    func,
)

from durak_service.db.tables.columns import (
    Id,
    Timestamp,
    counter,
    created_at,
    metadata,
    partial_index,
    required,
    switch,
)

# An untimed move changes no indexed column, so its update stays within the row's page.
games = Table(
    "games",
    metadata,
    Column("id", Id, primary_key=True),
    required("version", Integer),
    required("format", SmallInteger),
    required("snapshot", JSON),
    required("status", Text),
    required("variant", Text),
    required("public", Boolean),
    # The app whose players alone may sit. Empty if anyone may.
    required("members_of", Id, server_default=""),
    Column("origin", Text),
    required("player_ids", ARRAY(Id)),
    required("awaited_ids", ARRAY(Id), server_default="{}"),
    required("kicked_ids", ARRAY(Id), server_default="{}"),
    required("turn_since", Timestamp),
    # While quick-join may seat people here: the settings, and the time of the last change.
    Column("match_key", Id),
    Column("seeking_since", Timestamp),
    switch("has_open_seat"),
    # Someone who sits there wants no `is_bot` player.
    switch("bars_bots"),
    # What the server owes this game, when at the latest, and how often a worker has tried.
    Column("job", Text),
    Column("due_at", Timestamp),
    required("attempts", Integer),
    # Whose turns its jobs take: the player or app that created it. An ended game needs none.
    Column("owner_id", Id),
    Column("app_id", Id, ForeignKey("apps.id")),
    Column("ref", Text(collation="C")),
    created_at(),
    required("updated_at", Timestamp),
    # Its snapshot and events, compressed, and whether nothing has been written to it since.
    Column("pack", LargeBinary),
    switch("packed"),
    # For an ended game, the time of its last write or of the last try at packing it.
    Column("unpacked_since", Timestamp),
    # The seats that have not been shown their cards, where that matters. Null if there are none.
    Column("unseen", ARRAY(SmallInteger)),
    # Counts the changes that leave `version` alone. A write that was decided before one loses.
    counter("edits"),
    partial_index(
        "games_to_pack",
        "unpacked_since",
        where="status IN ('finished', 'cancelled') AND NOT packed",
    ),
    partial_index(
        "games_lobby", "members_of", "status", "variant", "created_at", "id", where="public"
    ),
    partial_index("games_seeking", "match_key", "seeking_since", where="match_key IS NOT NULL"),
    partial_index("games_due", "job", "due_at", where="job IS NOT NULL"),
    partial_index(
        "games_of_app", "app_id", "status", "created_at", "id", where="app_id IS NOT NULL"
    ),
    partial_index(
        "games_by_ref", "app_id", "ref", "status", "created_at", "id", where="ref IS NOT NULL"
    ),
    partial_index(
        "games_hostless", "app_id", where="owner_id = app_id AND status IN ('waiting', 'playing')"
    ),
    # The rest of a page holds a row's next version. With less than this, a fifth packed game
    # would not fit.
    postgresql_with={"fillfactor": 75},
)
IS_RATED = func.json_extract_path_text(games.c.snapshot, "options", "rated").is_not(None)
# Null until then. A rematch writes to a finished game, but begins no turn in it.
ENDED_AT = case(
    (games.c.status == "finished", games.c.turn_since),
    (games.c.status == "cancelled", games.c.updated_at),
)

# The next two have no foreign keys, whose checks would be a large part of a move's cost.
# Their rows are written only by the statement that writes the game.
events = Table(
    "events",
    metadata,
    Column("game_id", Id, primary_key=True),
    Column("last_seq", Integer, primary_key=True, autoincrement=False),
    required("format", SmallInteger),
    required("at", Timestamp),
    required("batch", JSON),
)

receipts = Table(
    "receipts",
    metadata,
    Column("player_id", Id, primary_key=True),
    Column("idempotency_key", Id, primary_key=True),
    required("request_hash", LargeBinary),
    required("game_id", Id),
    required("first_seq", Integer),
    created_at(),
    Index("receipts_by_age", "created_at"),
)

# Which games concern a player. `status` is "invited", or else the game's.
player_games = Table(
    "player_games",
    metadata,
    Column("game_id", Id, ForeignKey("games.id"), primary_key=True),
    Column("player_id", Id, ForeignKey("players.id"), primary_key=True),
    required("status", Text),
    created_at(),
    Index("player_games_of_player", "player_id", "status", "created_at", "game_id"),
)

# When each player who has followed a waiting game was last there. It holds only games for which
# that matters, and only while they wait, so it is small and needs no index.
followers = Table(
    "followers",
    metadata,
    Column("game_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True),
    required("seen_at", Timestamp),
    postgresql_with={"fillfactor": 50},
)

# The spans in which some instance could take a move. A gap between two is an outage.
uptimes = Table(
    "uptimes",
    metadata,
    Column("since", Timestamp, primary_key=True),
    required("until", Timestamp),
)
