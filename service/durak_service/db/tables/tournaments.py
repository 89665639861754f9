"""Tournaments, their entrants and their games."""

from sqlalchemy import ARRAY, JSON, Boolean, Column, Index, Integer, SmallInteger, Table, Text, func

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

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Id, primary_key=True),
    required("version", Integer, server_default="1"),
    required("status", Text),
    # The version at which the status last changed.
    required("status_version", Integer, server_default="1"),
    required("name", Text),
    required("creator_id", Id),
    Column("app_id", Id),
    # The app whose players alone may join. Empty if anyone may.
    required("members_of", Id),
    required("format", SmallInteger),
    required("options", JSON),
    required("seat_count", SmallInteger),
    required("public", Boolean),
    required("starts_at", Timestamp),
    required("ends_at", Timestamp),
    counter("player_count"),
    counter("games_in_play"),
    Column("due_at", Timestamp),
    counter("attempts"),
    created_at(),
    # Its creator is banned or gone.
    switch("hidden"),
    partial_index(
        "tournaments_listed",
        "members_of",
        "status",
        "created_at",
        "id",
        where="public AND NOT hidden",
    ),
    partial_index("tournaments_due", "due_at", where="due_at IS NOT NULL"),
    Index("tournaments_of_creator", "creator_id", "status"),
    postgresql_with={"fillfactor": 50},
)

entrants = Table(
    "entrants",
    metadata,
    Column("tournament_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True),
    # From 1, in the order of joining.
    required("number", Integer),
    *map(counter, ("safe", "fool", "draws")),
    switch("paused"),
    Column("game_id", Id),
    required("free_since", Timestamp, server_default=func.now()),
    required("last_opponents", ARRAY(Id), server_default="{}"),
    # The tournament's version at which their game or pause last changed.
    counter("version"),
    # It may count towards their limit. Their next join clears those that no longer do.
    required("is_current", Boolean, server_default="true"),
    Index("entrants_by_player", "player_id", "is_current"),
    postgresql_with={"fillfactor": 70},
)

# People whose rated game has ended, and whose tournaments have yet to be woken.
freed_players = Table(
    "freed_players",
    metadata,
    Column("id", Id, primary_key=True),
    required("player_ids", ARRAY(Id)),
)

tournament_games = Table(
    "tournament_games",
    metadata,
    Column("tournament_id", Id, primary_key=True),
    Column("created_at", Timestamp, primary_key=True),
    Column("game_id", Id, primary_key=True),
    Index("tournament_games_by_game", "game_id"),
)
