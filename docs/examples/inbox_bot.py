"""A bot that accepts every invitation and plays all its games at once, from one inbox.

    python inbox_bot.py [URL]

It prints its id for others to invite. Set DURAK_TOKEN to come back as the same player.
"""

import json
import os
import sys
import time
import uuid
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"


def call(path: str, token: str = "", body: object = None) -> Any:
    """Send a request until it is answered. Every try has the same key, so it counts once."""
    headers = {"Idempotency-Key": str(uuid.uuid4())}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    while True:
        try:
            with urlopen(Request(URL + path, data, headers), timeout=60) as response:
                return json.load(response)
        except HTTPError as error:
            if error.code == 409:
                return None  # The game moved on. The inbox will bring it back if it needs us.
            if error.code < 500 and error.code != 429:
                sys.exit(json.load(error)["detail"])
            time.sleep(int(error.headers.get("Retry-After", 1)))
        except (OSError, HTTPException):
            time.sleep(1)


def choose(game: dict[str, Any]) -> object:
    """Your strategy goes here. The first legal move is the cheapest card."""
    return game["you"]["legal_moves"][0]


def main() -> None:
    token = os.environ.get("DURAK_TOKEN") or call("/v1/players", body={"name": "Robot"})["token"]
    print(call("/v1/me", token)["id"], flush=True)
    tag = ""
    while True:
        inbox = call(f"/v1/me/inbox?wait=50&after={tag}", token)
        tag = inbox["tag"]
        for game in inbox["invitations"]:
            call(f"/v1/games/{game['id']}/join", token, {})
        for game in inbox["turns"]:
            path = f"/v1/games/{game['id']}/actions?expected_version={game['version']}"
            call(path, token, choose(game))


if __name__ == "__main__":
    main()
