"""A bot that accepts every invitation and plays all its games at once, from one inbox.

    python inbox_bot.py [URL]

It prints its id, for others to invite, and is listed among the bots online while it runs.
On its first run it also prints its token: set DURAK_TOKEN to that, and it comes back as the same
player, to the same games.
"""

import json
import os
import sys
import time
import uuid
from contextlib import suppress
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8000"


class Refused(Exception):
    """The same request would get the same answer."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def call(path: str, token: str = "", body: object = None) -> Any:
    """Send a request until it is answered. Every try has the same key, so it counts once."""
    headers = {"Idempotency-Key": str(uuid.uuid4()), "Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    pause = 1
    while True:
        try:
            with urlopen(Request(URL + path, data, headers), timeout=60) as response:
                return json.load(response)
        except HTTPError as error:
            # A proxy's own error page is no problem reply.
            is_problem = error.headers.get_content_type() == "application/problem+json"
            trouble = json.load(error)["detail"] if is_problem else f"{URL} answered {error.code}"
            if error.code < 500 and error.code not in (408, 429):
                raise Refused(trouble) from None
            if (asked := error.headers.get("Retry-After", "")).isdecimal():
                pause = max(1, int(asked))
        except (OSError, HTTPException) as error:
            trouble = f"{URL} cannot be reached: {error}"
        say(f"{trouble}. Trying again in {pause} s")
        time.sleep(pause)
        pause = min(2 * pause, 8)


def choose(game: dict[str, Any]) -> object:
    """Your strategy goes here. The first legal move is the cheapest card."""
    return game["you"]["legal_moves"][0]


def post_to(game: dict[str, Any], route: str, token: str, body: object) -> None:
    try:
        call(f"/v1/games/{game['id']}/{route}", token, body)
    except Refused as refusal:
        # One game must not stop the others. The inbox brings it back if it still needs us.
        say(f"Game {game['id']}: {refusal}")


def play() -> None:
    if not (token := os.environ.get("DURAK_TOKEN", "")):
        token = call("/v1/players", body={"name": "Robot", "is_bot": True})["token"]
        say(f"Keep this secret, and set it to come back as the same player: DURAK_TOKEN={token}")
    print(call("/v1/me", token)["id"], flush=True)
    tag = ""
    while True:
        inbox = call(f"/v1/me/inbox?wait=50&after={tag}", token)
        tag = inbox["tag"]
        for game in inbox["turns"]:
            post_to(game, f"actions?expected_version={game['version']}", token, choose(game))
        for game in inbox["invitations"]:
            post_to(game, "join", token, {})


def main() -> None:
    with suppress(KeyboardInterrupt):
        try:
            play()
        except Refused as refusal:
            sys.exit(str(refusal))


if __name__ == "__main__":
    main()
