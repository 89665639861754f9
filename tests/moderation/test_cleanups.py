"""The worker closes the games that a killed process left open."""

from contextlib import contextmanager

import psycopg
import pytest

from tests.support.api import ME, OPEN
from tests.support.processes import BLOCKED, Command, sql, wait_until
from tests.support.receiver import App


@contextmanager
def held(server, tables):
    """Keep the tables from being written, and give a way to wait until somebody tries."""
    url = server.database_url
    with psycopg.connect(url) as holder:
        ids = [table["id"] for table in tables]
        holder.execute("SELECT FROM games WHERE id = ANY(%s) FOR UPDATE", [ids])
        yield lambda: wait_until(lambda: sql(url, BLOCKED)[0][0])


def test_after_a_deletion(server, launch, anyone, masha, background):
    doomed = launch("--no-worker", DATABASE_URL=server.database_url, DURAK_DATABASE_TIMEOUT=20)
    games = [masha.create() for _ in range(2)]
    with held(server, games) as wait_for_a_writer:
        background(masha.at(doomed).send, "DELETE", "/v1/me")
        wait_for_a_writer()
        doomed.kill()
        assert masha.refused("GET", "/v1/me")["status"] == 401
    wait_until(lambda: {anyone.read(game)["status"] for game in games} == {"finished"})


@pytest.mark.parametrize("command", [["revoke"], ["update", "--closed"]], ids=" ".join)
def test_after_an_app_is_revoked_or_closed(server, anyone, command):
    app = App(server)
    tables = [app.player(name).create(seats=[ME, OPEN]) for name in "ab"]
    with (
        held(server, tables) as wait_for_a_writer,
        Command("apps", *command, app.id, DATABASE_URL=server.database_url) as doomed,
    ):
        wait_for_a_writer()
        doomed.kill()
    wait_until(lambda: {anyone.read(table)["status"] for table in tables} == {"cancelled"})
