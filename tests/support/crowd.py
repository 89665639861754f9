"""Clients that keep playing through faults, and an audit of what they were told."""

import time
import uuid
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import httpx

from tests.support.api import Caller, path_of
from tests.support.processes import wait_until

ACTIONS = {"attack", "defend", "pass", "take", "done"}
# A fault follows `plays_on` at once, and should find requests in flight. Later, the crowd would
# only take the processor from whatever is starting again.
_HURRIED_MOVES, _PAUSE_SECONDS = 12, 0.1


class Client:
    def __init__(self, player):
        self.player = player
        self.told = defaultdict(list)
        self.moves = defaultdict(list)
        self.move_count = self.retries = 0
        self.hurries_until = _HURRIED_MOVES

    def play_until(self, stop):
        while not stop.is_set():
            game = self._insist("/v1/games", {"rules": {"deck_size": 24}})
            while game["status"] == "playing":
                move = game["you"]["legal_moves"][0]
                # No expected_version: only the key stands between a retry and a second move.
                game = self._insist(path_of(game, "actions"), move)
                self.moves[game["id"]].append(move["type"])
                self.move_count += 1
                if self.move_count > self.hurries_until:
                    stop.wait(_PAUSE_SECONDS)

    def _insist(self, path, body):
        key, deadline = str(uuid.uuid4()), time.monotonic() + 90
        while time.monotonic() < deadline:
            try:
                response = self.player.send("POST", path, body, key=key)
            except httpx.TransportError:
                pass
            else:
                if response.status_code != 503:
                    assert response.is_success, response.text
                    update = response.json()
                    self.told[update["id"]] += update["events"]
                    return update
                assert response.headers["Retry-After"]
            self.retries += 1
            time.sleep(0.05)
        raise AssertionError("the service did not recover")

    def audit(self):
        for game_id, told in self.told.items():
            stored = self.player.read({"id": game_id}, "events")["events"]
            assert stored == told
            mine = [e["type"] for e in stored if e["type"] in ACTIONS and e["seat"] == 0]
            assert mine == self.moves[game_id]
        games = self.player.get("/v1/me/games", limit=100)["items"]
        assert [game["id"] for game in games] == list(self.told)[::-1][:100]
        assert self.player.get("/v1/me/stats")["total"]["played"] == len(self.told)


class Crowd:
    """Leaving the `with` finishes every game, then checks that no move was lost or doubled."""

    def __init__(self, url, size=4, caller=Caller):
        self._clients = [Client(caller(url).new_player()) for _ in range(size)]
        self._stop = Event()
        self._threads = ThreadPoolExecutor(size)

    def __enter__(self):
        self._playing = [self._threads.submit(c.play_until, self._stop) for c in self._clients]
        self.plays_on()
        return self

    def __exit__(self, failure, *_):
        self._stop.set()
        self._threads.shutdown(wait=not failure)
        if not failure:
            for playing, client in zip(self._playing, self._clients, strict=True):
                playing.result()
                client.audit()

    @property
    def retries(self):
        return sum(client.retries for client in self._clients)

    @property
    def move_count(self):
        return sum(client.move_count for client in self._clients)

    def plays_on(self):
        """Wait until every client has made a few more moves."""
        goals = [client.move_count + 3 for client in self._clients]
        for playing, client, goal in zip(self._playing, self._clients, goals, strict=True):
            wait_until(lambda: playing.done() or client.move_count >= goal, 90, "moves")  # noqa: B023
            if playing.done():
                playing.result()
        self._hurry()

    def _hurry(self):
        for client in self._clients:
            client.hurries_until = client.move_count + _HURRIED_MOVES
