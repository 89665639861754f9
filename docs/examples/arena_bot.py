"""A bot that plays one tournament from start to finish, and prints how it did.

    python arena_bot.py TOURNAMENT_ID [URL]

It plays as a new player, or as the one whose token is in DURAK_TOKEN. It needs httpx.
"""

import os
import sys
import time
import uuid
from typing import Any

import httpx

URL = sys.argv[2].rstrip("/") if len(sys.argv) > 2 else "http://127.0.0.1:8000"
API = httpx.Client(base_url=f"{URL}/v1", timeout=60)


def call(method: str, path: str, body: object = None, **query: object) -> Any:
    """Send a request until it is answered, always with the same key. None for a conflict."""
    key = {"Idempotency-Key": str(uuid.uuid4())}
    while True:
        try:
            reply = API.request(method, path, json=body, params=query, headers=key)
            if reply.is_success:
                return reply.json()
            if reply.status_code == 409:
                return None
            if reply.status_code < 500 and reply.status_code != 429:
                sys.exit(reply.text)
        except httpx.TransportError as error:
            print(f"{URL} cannot be reached: {error}", file=sys.stderr)
        time.sleep(1)


def choose(game: dict[str, Any]) -> object:
    """Your strategy goes here. The first legal move is the cheapest card."""
    return game["you"]["legal_moves"][0]


def play(path: str) -> None:
    game = call("GET", path)
    while game["status"] == "playing":
        if game["you"]["to_act"]:
            moved = call("POST", f"{path}/actions", choose(game), expected_version=game["version"])
            game = moved or call("GET", path)
        else:
            game = call("GET", f"{path}/events", after=game["version"], wait=50)


def main(path: str) -> None:
    token = os.environ.get("DURAK_TOKEN", "").strip()
    token = token or call("POST", "/players", {"name": "Arena bot", "is_bot": True})["token"]
    API.headers["Authorization"] = f"Bearer {token}"
    # Once its time is up nobody can join, but a bot that was restarted may have a game to finish.
    arena = call("POST", f"{path}/join") or call("GET", path)
    if not arena["you"]:
        sys.exit("That tournament is full or over")
    while arena["you"]["game_id"] or arena["status"] in ("upcoming", "running"):
        if game_id := arena["you"]["game_id"]:
            play(f"/games/{game_id}")
        elif arena["you"]["paused"]:
            # A forfeit on time pauses a player.
            call("POST", f"{path}/join")
        arena = call("GET", path, after=arena["version"], wait=50)
    print("Place {rank}, with {points} points from {played} games".format(**arena["you"]))


if __name__ == "__main__":
    main(f"/tournaments/{sys.argv[1]}") if sys.argv[1:] else sys.exit(__doc__)
