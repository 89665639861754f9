"""Durak in a chat, with no database and no open connection.

    flask --app chat_bridge run --port 9000

The chat platform calls /start and /click, and takes our messages at CHAT_URL. Swap those three
for your platform's own. Give Durak the /webhook address with `durak apps create`.
"""

import hmac
import os
from typing import Any
from urllib.parse import quote

import urllib3
from flask import Flask, abort, request
from standardwebhooks import Webhook, WebhookVerificationError

DURAK_URL, APP_KEY = os.environ["DURAK_URL"], os.environ["DURAK_APP_KEY"]
CHAT_URL, CHAT_SECRET = os.environ["CHAT_URL"], os.environ["CHAT_SECRET"]
signatures = Webhook(os.environ["DURAK_WEBHOOK_SECRET"])

app = Flask(__name__)
# Repeating a POST is safe here, since each has an Idempotency-Key.
retries = urllib3.Retry(5, allowed_methods=None, status_forcelist=[503], backoff_factor=0.2)
http = urllib3.PoolManager(retries=retries, timeout=10)


def durak(method: str, path: str, body: object, user: str = "", key: str = "") -> Any:
    headers = {"Authorization": f"Bearer {APP_KEY}", "Durak-Player": user, "Idempotency-Key": key}
    given = {name: value for name, value in headers.items() if value}
    response = http.request(method, DURAK_URL + path, json=body, headers=given)
    if response.status >= 400:
        # Every refusal has a sentence that is fit to show, and has changed nothing.
        abort(app.make_response({"notice": response.json()["detail"]}))
    return response.json()


def from_chat() -> Any:
    if not hmac.compare_digest(
        request.headers.get("Chat-Secret", "").encode(), CHAT_SECRET.encode()
    ):
        abort(401)
    return request.get_json()


@app.post("/start")
def start() -> dict[str, str]:
    """`{"id": "message id", "chat": "…", "users": [{"id", "name"}]}`. The first user asked."""
    command = from_chat()
    _, *guests = (
        durak("PUT", f"/v1/app/players/{quote(user['id'], safe='')}", {"name": user["name"]})
        for user in command["users"]
    )
    others = [{"type": "player", "player_id": guest["id"]} for guest in guests] or [{"type": "bot"}]
    game = {"seats": [{"type": "me"}, *others], "ref": command["chat"]}
    durak("POST", "/v1/games", game, user=command["users"][0]["id"], key=command["id"])
    return {"notice": "Dealing"}


@app.post("/click")
def click() -> dict[str, str]:
    """`{"user": "…", "data": "the button's data"}`."""
    press = from_chat()
    game_id, version, move = (quote(part, safe="") for part in press["data"].split(":"))
    # The version refuses a stale button, and the key makes a double click count once.
    path = f"/v1/games/{game_id}/actions?expected_version={version}"
    durak("POST", path, {"id": move}, user=press["user"], key=press["data"])
    return {"notice": "Played"}


@app.post("/webhook")
def webhook() -> tuple[str, int]:
    try:
        payload: Any = signatures.verify(request.get_data(), dict(request.headers))
    except (WebhookVerificationError, ValueError):
        abort(401)
    if payload["type"] == "game.updated":
        data = payload["data"]
        for player in data["players"]:
            if player["you"]:
                tell(data["ref"], player["external_id"], data["game"], player["you"])
    return "", 204


def tell(chat: str | None, user: str, game: Any, you: Any) -> None:
    position = f"{game['id']}:{game['version']}"
    message = {
        # A repeated delivery gives the same id, by which the chat drops the copy.
        "id": f"{position}:{user}",
        "chat": chat,
        "to": user,
        "text": describe(game, you),
        "buttons": [
            {"label": m["label"], "data": f"{position}:{m['id']}"} for m in you["legal_moves"]
        ],
    }
    sent = http.request("POST", CHAT_URL, json=message, headers={"Chat-Secret": CHAT_SECRET})
    if sent.status >= 300:
        abort(502)  # Durak will deliver it again.


def describe(game: Any, you: Any) -> str:
    if game["result"]:
        durak_seat = game["result"]["durak"]
        return (
            "A draw" if durak_seat is None else f"{game['seats'][durak_seat]['name']} is the durak"
        )
    if game["status"] != "playing":
        return f"The game is {game['status']}"
    table = " ".join(f"{pair['attack']}/{pair['defense'] or '?'}" for pair in game["table"])
    return (
        f"Trumps: {game['trump_suit']}. Stock: {game['stock_count']}. Table: {table or 'empty'}\n"
        f"Your hand: {' '.join(you['hand'])}\n{game['seats'][game['turn']]['name']} to move"
    )
