"""The schema as it is today. Alembic's migrations build it, and a test holds the two equal."""

from typing import Any

from sqlalchemy import (
    ARRAY,
    JSON,
    Boolean,
    Column,
    DateTime,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    Table,
    Text,
    func,
    text,
)

metadata = MetaData(
    naming_convention={
        "pk": "%(table_name)s_pk",
        "fk": "%(table_name)s_%(column_0_name)s_fk",
    }
)

# Ids are only ever compared for equality or paging, and bytes compare fastest.
Id = Text(collation="C")
Timestamp = DateTime(timezone=True)


def _required(name: str, kind: Any, *args: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, *args, nullable=False, **options)


def _created_at() -> Column[Any]:
    return _required("created_at", Timestamp, server_default=func.now())


def _switch(name: str) -> Column[Any]:
    return _required(name, Boolean, server_default="false")


def _counter(name: str) -> Column[Any]:
    return _required(name, Integer, server_default="0")


def _partial(name: str, *columns: str, where: str, unique: bool = False) -> Index:
    return Index(name, *columns, postgresql_where=text(where), unique=unique)


apps = Table(
    "apps",
    metadata,
    Column("id", Id, primary_key=True),
    _required("name", Text),
    _required("key_hash", LargeBinary),
    Column("webhook_url", Text),
    _required("webhook_secret", Text),
    _required("webhook_on", Boolean),
    _created_at(),
    Column("revoked_at", Timestamp),
    Column("old_webhook_secret", Text),
    Column("old_secret_until", Timestamp),
    # As its receiver asked, with Retry-After.
    Column("webhook_paused_until", Timestamp),
    _switch("closed"),
    _switch("lock_names"),
)

players = Table(
    "players",
    metadata,
    Column("id", Id, primary_key=True),
    # A name is kept nowhere else, so one write erases it. Deleting nulls all but the id.
    Column("name", Text),
    Column("token_hash", LargeBinary),
    Column("next_token_hash", LargeBinary),
    Column("defaults", JSON),
    Column("app_id", Id, ForeignKey(apps.c.id)),
    Column("external_id", Id),
    _created_at(),
    # Set from a player's deletion until the worker has seen all their games closed.
    Column("departing_since", Timestamp),
    Column("language", Text),
    # The tokens besides the one in `token_hash`, and the labels of all.
    Column("devices", JSON),
    _switch("is_bot"),
    _switch("banned_by_operator"),
    _switch("banned_by_app"),
    _partial("players_of_app", "app_id", "created_at", "id", where="external_id IS NOT NULL"),
    _partial(
        "players_by_external_id",
        "app_id",
        "external_id",
        where="external_id IS NOT NULL",
        unique=True,
    ),
    _partial("players_departing", "departing_since", where="departing_since IS NOT NULL"),
)

blocks = Table(
    "blocks",
    metadata,
    Column("player_id", Id, primary_key=True),
    Column("blocked_id", Id, primary_key=True),
    _created_at(),
)

# By external id, so that it outlives the member.
app_bans = Table(
    "app_bans",
    metadata,
    Column("app_id", Id, ForeignKey(apps.c.id), primary_key=True),
    Column("external_id", Id, primary_key=True),
)

# The games of a ban, or of a block of `other_id`, that have yet to be seen to.
cleanups = Table(
    "cleanups",
    metadata,
    Column("id", Id, primary_key=True),
    _required("player_id", Id),
    Column("other_id", Id),
    _required("due_at", Timestamp),
    _counter("attempts"),
)

online_bots = Table(
    "online_bots",
    metadata,
    Column("player_id", Id, primary_key=True),
    _required("asked_at", Timestamp),
)

# An untimed move changes no indexed column, so its update stays within the row's page.
games = Table(
    "games",
    metadata,
    Column("id", Id, primary_key=True),
    _required("version", Integer),
    _required("format", SmallInteger),
    _required("snapshot", JSON),
    _required("status", Text),
    # The lobby's shelf: the variant, and after it the app if only its members may see the game.
    _required("variant", Text),
    _required("public", Boolean),
    _required("player_ids", ARRAY(Id)),
    Column("turn_player_id", Id),
    _required("turn_since", Timestamp),
    # While quick-join may seat people here: the settings, and the time of the last change.
    Column("match_key", Id),
    Column("seeking_since", Timestamp),
    # What the server owes this game, when at the latest, and how often a worker has tried.
    Column("job", Text),
    Column("due_at", Timestamp),
    _required("attempts", Integer),
    Column("app_id", Id, ForeignKey(apps.c.id)),
    Column("ref", Text(collation="C")),
    _created_at(),
    _required("updated_at", Timestamp),
    # What ordinary games need beyond format 1. An older release would drop it from the snapshot.
    Column("notes", JSON),
    # When an ended game's results were filed. An older release leaves that to the worker.
    Column("filed_at", Timestamp),
    # Its snapshot and events, compressed, and whether nothing has been written to it since.
    Column("pack", LargeBinary),
    _switch("put_away"),
    _partial(
        "games_to_put_away",
        "filed_at",
        where="status IN ('finished', 'cancelled') AND NOT put_away",
    ),
    _partial("games_lobby", "status", "variant", "created_at", "id", where="public"),
    _partial("games_seeking", "match_key", "seeking_since", where="match_key IS NOT NULL"),
    _partial("games_due", "job", "due_at", where="job IS NOT NULL"),
    _partial("games_of_app", "app_id", "status", "created_at", "id", where="app_id IS NOT NULL"),
    _partial(
        "games_by_ref", "app_id", "ref", "status", "created_at", "id", where="ref IS NOT NULL"
    ),
    postgresql_with={"fillfactor": 70},
)

# The next two have no foreign keys, whose checks would be a large part of a move's cost.
# Their rows are written only by the statement that writes the game.
events = Table(
    "events",
    metadata,
    Column("game_id", Id, primary_key=True),
    Column("last_seq", Integer, primary_key=True, autoincrement=False),
    _required("format", SmallInteger),
    _required("at", Timestamp),
    _required("batch", JSON),
)

receipts = Table(
    "receipts",
    metadata,
    Column("player_id", Id, primary_key=True),
    Column("idempotency_key", Id, primary_key=True),
    _required("request_hash", LargeBinary),
    _required("game_id", Id),
    _required("first_seq", Integer),
    _created_at(),
    Index("receipts_by_age", "created_at"),
)

# Which games concern a player. `standing` is "invited", or else the game's status.
standings = Table(
    "standings",
    metadata,
    Column("game_id", Id, ForeignKey(games.c.id), primary_key=True),
    Column("player_id", Id, ForeignKey(players.c.id), primary_key=True),
    _required("standing", Text),
    _created_at(),
    Index("standings_of_player", "player_id", "standing", "created_at", "game_id"),
)

stats = Table(
    "stats",
    metadata,
    Column("player_id", Id, ForeignKey(players.c.id), primary_key=True),
    Column("variant", Text, primary_key=True),
    *(
        _required(counter, Integer)
        for counter in ("safe", "fool", "draws", "current_streak", "best_streak")
    ),
)

# How far each app has been told of each game. Payloads are built when they are sent.
webhook_cursors = Table(
    "webhook_cursors",
    metadata,
    Column("game_id", Id, ForeignKey(games.c.id), primary_key=True),
    Column("app_id", Id, ForeignKey(apps.c.id), primary_key=True),
    _counter("delivered_seq"),
    _required("latest_seq", Integer),
    Column("due_at", Timestamp),
    _counter("attempts"),
    Column("failing_since", Timestamp),
    _partial("webhook_cursors_due", "app_id", "due_at", where="due_at IS NOT NULL"),
)

deliveries = Table(
    "deliveries",
    metadata,
    Column("id", Id, primary_key=True),
    _required("app_id", Id, ForeignKey(apps.c.id)),
    _required("game_id", Id),
    _required("first_seq", Integer),
    _required("last_seq", Integer),
    _required("attempt", Integer),
    _required("outcome", Text),
    Column("status_code", Integer),
    Column("error", Text),
    Column("next_try_at", Timestamp),
    _created_at(),
    Index("deliveries_of_app", "app_id", "created_at", "id"),
    Index("deliveries_by_age", "created_at"),
)

# When each player who has followed a waiting game was last there. It holds only games for which
# that matters, and only while they wait, so it is small and needs no index.
followers = Table(
    "followers",
    metadata,
    Column("game_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True),
    _required("seen_at", Timestamp),
    postgresql_with={"fillfactor": 50},
)

# The spans in which some instance could take a move. A gap between two is an outage.
uptimes = Table(
    "uptimes",
    metadata,
    Column("since", Timestamp, primary_key=True),
    _required("until", Timestamp),
)

results = Table(
    "results",
    metadata,
    Column("player_id", Id, primary_key=True),
    Column("finished_at", Timestamp, primary_key=True),
    Column("game_id", Id, primary_key=True),
    _required("variant", Text),
    _required("outcome", Text),
    Column("team", SmallInteger),
    _required("rated", Boolean),
    _required("fixed_deal", Boolean),
    # The player's app, its label for the game, and whether that counts on its leaderboard.
    Column("app_id", Id),
    Column("ref", Text(collation="C")),
    _required("earns_points", Boolean),
    _partial("results_of_app", "app_id", "finished_at", "game_id", where="app_id IS NOT NULL"),
)

ratings = Table(
    "ratings",
    metadata,
    Column("player_id", Id, primary_key=True),
    Column("variant", Text, primary_key=True),
    _required("value", Double),
    _required("deviation", Double),
    _required("shown", Integer),
    _required("games", Integer),
    _required("played_at", Timestamp),
    # The leaderboard that it is on, if any.
    Column("board", Id),
    _partial("ratings_ranked", "board", "shown", "player_id", where="board IS NOT NULL"),
    _partial("ratings_by_age", "played_at", where="board IS NOT NULL"),
)

# The last day's rated games between people. `company` is a hash of who they were.
meetings = Table(
    "meetings",
    metadata,
    Column("company", LargeBinary, primary_key=True),
    Column("game_id", Id, primary_key=True),
    _required("at", Timestamp),
    Index("meetings_by_age", "at"),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Id, primary_key=True),
    _required("version", Integer, server_default="1"),
    _required("status", Text),
    _required("name", Text),
    _required("creator_id", Id),
    Column("app_id", Id),
    # The app whose players alone may join. Empty if anyone may.
    _required("members_of", Id),
    _required("format", SmallInteger),
    _required("options", JSON),
    _required("seat_count", SmallInteger),
    _required("public", Boolean),
    _required("starts_at", Timestamp),
    _required("ends_at", Timestamp),
    _counter("player_count"),
    _counter("games_in_play"),
    Column("due_at", Timestamp),
    _counter("attempts"),
    _created_at(),
    _partial("tournaments_listed", "members_of", "status", "created_at", "id", where="public"),
    _partial("tournaments_due", "due_at", where="due_at IS NOT NULL"),
    Index("tournaments_of_creator", "creator_id", "status"),
    postgresql_with={"fillfactor": 50},
)

entrants = Table(
    "entrants",
    metadata,
    Column("tournament_id", Id, primary_key=True),
    Column("player_id", Id, primary_key=True),
    # From 1, in the order of joining.
    _required("number", Integer),
    *map(_counter, ("safe", "fool", "draws")),
    _switch("paused"),
    Column("game_id", Id),
    _required("free_since", Timestamp, server_default=func.now()),
    _required("last_opponents", ARRAY(Id), server_default="{}"),
    postgresql_with={"fillfactor": 70},
)

tournament_games = Table(
    "tournament_games",
    metadata,
    Column("tournament_id", Id, primary_key=True),
    Column("created_at", Timestamp, primary_key=True),
    Column("game_id", Id, primary_key=True),
)

# `id` is `<game id>/<seat>`. It is ready once `due_at` is null.
analyses = Table(
    "analyses",
    metadata,
    Column("id", Id, primary_key=True),
    _required("player_id", Id),
    _required("format", SmallInteger),
    _required("moves", JSON),
    Column("due_at", Timestamp),
    _counter("attempts"),
    _partial("analyses_due", "due_at", where="due_at IS NOT NULL"),
    _partial("analyses_owed", "player_id", where="due_at IS NOT NULL"),
)
