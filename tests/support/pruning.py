"""Making games and players so old that a prune of a shared server takes them and no others."""

from tests.support.api import seat_all
from tests.support.commands import operate
from tests.support.processes import sql

LONG_AGO = "2010-01-01"
_BY = "interval '40 years'"


def finished(*players, **body):
    return players[0].do(seat_all(players, **body), "resign")


def age_games(server, *games):
    statement = f"""
        WITH _ AS (UPDATE results SET finished_at = finished_at - {_BY} WHERE game_id = ANY(%s))
        UPDATE games SET turn_since = turn_since - {_BY}, updated_at = updated_at - {_BY}
        WHERE id = ANY(%s)"""
    sql(server.database_url, statement, *[[game["id"] for game in games]] * 2)


def age_players(server, *players):
    statement = f"""UPDATE players
        SET created_at = created_at - {_BY}, last_used_at = last_used_at - {_BY}
        WHERE id = ANY(%s)"""
    sql(server.database_url, statement, [player.id for player in players])


def prune(server, *flags, before=LONG_AGO):
    return operate(server, "prune", "--before", before, *flags)


def remaining(server, table, things):
    """Those of these games or players that still have their row."""
    ids = [each["id"] if isinstance(each, dict) else each.id for each in things]
    found = sql(server.database_url, f"SELECT id FROM {table} WHERE id = ANY(%s)", ids)
    return [thing for thing, id in zip(things, ids, strict=True) if (id,) in found]
