"""What any release stored opens, whole, in this one."""

import json

import pytest

from durak_service.games.snapshot import FORMAT
from tests.support.api import Caller, as_of_then, path_of, play_out
from tests.support.processes import ROOT, sql

STORED = ROOT / "tests/stored"


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_released_format_gives_the_same_replies_and_plays_on(postgres, launch, number):
    url = postgres.empty_database()
    sql(url, (STORED / f"format-{number}.sql").read_text())
    then = json.loads((STORED / f"format-{number}.json").read_text())
    # With no worker, nothing times out or expires for being old.
    anyone = Caller(launch("--no-worker", DATABASE_URL=url).url)

    for asked in then["replies"]:
        now = anyone.get(asked["path"], headers=asked["headers"])
        assert as_of_then(now, asked["reply"]) == asked["reply"]
    assert anyone.send("POST", **then["repeat"]).headers["Idempotent-Replayed"] == "true"
    for game in then["unfinished"]:
        players = [Caller(anyone.url, token) for token in game["tokens"]]
        assert play_out(anyone.read(game), players)["status"] == "finished"


def test_a_game_in_a_later_format_is_left_for_a_later_release(server, masha):
    game = masha.create()
    sql(server.database_url, "UPDATE games SET format = %s WHERE id = %s", FORMAT + 1, game["id"])
    assert "newer release" in masha.refused("POST", path_of(game, "resign"))["detail"]
