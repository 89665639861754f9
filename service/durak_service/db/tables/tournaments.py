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
    partial_index("tournaments_listed", "members_of", "status", "created_at", "id", where="public"),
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
    Index("entrants_by_player", "player_id"),
    postgresql_with={"fillfactor": 70},
)

tournament_games = Table(
    "tournament_games",
    metadata,
    Column("tournament_id", Id, primary_key=True),
    Column("created_at", Timestamp, primary_key=True),
    Column("game_id", Id, primary_key=True),
    Index("tournament_games_by_game", "game_id"),
)
