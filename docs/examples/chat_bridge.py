"""Durak in a chat, with no database and no open connection.

    flask --app chat_bridge run --port 9000

The chat platform calls /start and /click, and takes our messages at CHAT_URL. Swap those three
for your platform's own. Give Durak the /webhook address with `durak apps create`.

A message holds a hand, so show it only to the user in `to`. It holds names too, so send it as
plain text, with mentions off.
"""

import hashlib
import hmac
import json
import os
from typing import Any
from urllib.parse import quote

import urllib3
from flask import Flask, abort, request
from standardwebhooks import Webhook, WebhookVerificationError

DURAK_URL, APP_KEY = os.environ["DURAK_URL"].rstrip("/"), os.environ["DURAK_APP_KEY"]
CHAT_URL, CHAT_SECRET = os.environ["CHAT_URL"], os.environ["CHAT_SECRET"]
signatures = Webhook(os.environ["DURAK_WEBHOOK_SECRET"])

MOST_BUTTONS = 25  # In one message on Discord, and in one block on Slack.
AWAY = "The game server is not answering. Try again in a moment"
# Other refusals come with a sentence that is fit to show.
NOTICES = {
    "stale_version": "That button is out of date",
    "not_seated": "You are not in this game",
    "unauthorized": "You are not in this game",
}

app = Flask(__name__)
# Repeating a POST is safe, since each has a key or a message id. The pauses are short, whatever
# Retry-After says, because a chat waits only a few seconds for its answer.
retries = urllib3.Retry(
    3,
    allowed_methods=None,
    status_forcelist=[500, 502, 503, 504],
    backoff_factor=0.1,
    respect_retry_after_header=False,
)
http = urllib3.PoolManager(retries=retries, timeout=10)


class Refused(Exception):
    def __init__(self, code: str, detail: str) -> None:
        self.code, self.detail = code, detail


@app.errorhandler(Refused)
def show_refusal(refusal: Refused) -> dict[str, str]:
    app.logger.warning("%s: %s", refusal.code, refusal.detail)
    return {"notice": NOTICES.get(refusal.code, refusal.detail)}


def durak(method: str, path: str, body: object, user: str = "", key: object = None) -> Any:
    headers = {"Authorization": f"Bearer {APP_KEY}"}
    if user:
        headers["Durak-Player"] = user
    if key:
        # As a hash, it fits a header whatever it is made of.
        headers["Idempotency-Key"] = hashlib.sha256(json.dumps(key).encode()).hexdigest()
    try:
        reply = http.request(method, DURAK_URL + path, json=body, headers=headers)
        data = reply.json()
    except (urllib3.exceptions.HTTPError, ValueError) as error:
        app.logger.error("%s %s: %s", method, path, error)
        raise Refused("unavailable", AWAY) from error
    if reply.status >= 400:
        raise Refused(data["code"], data["detail"])
    return data


def from_chat() -> Any:
    if not hmac.compare_digest(
        request.headers.get("Chat-Secret", "").encode(), CHAT_SECRET.encode()
    ):
        abort(401)
    return request.get_json()


def player_id(user: str, name: str) -> Any:
    path = f"/v1/app/players/{quote(user, safe='')}"
    try:
        return durak("PUT", path, {"name": name})["id"]
    except Refused as refusal:
        if refusal.code != "invalid_request":
            raise
        # A chat allows names that Durak does not. Without one, Durak makes one up.
        return durak("PUT", path, {})["id"]


@app.post("/start")
def start() -> dict[str, str]:
    """`{"id": "message id", "chat": "…", "users": [{"id", "name"}]}`. The first user asked."""
    command = from_chat()
    # Telegram's ids are numbers, and a user may be mentioned twice.
    chat, names = str(command["chat"]), {str(u["id"]): u["name"] for u in command["users"]}
    _, *guests = (player_id(user, name) for user, name in names.items())
    others = [{"type": "player", "player_id": guest} for guest in guests] or [{"type": "bot"}]
    game = {"seats": [{"type": "me"}, *others], "ref": chat}
    # A message's id is unique only within its chat.
    durak("POST", "/v1/games", game, user=next(iter(names)), key=[chat, command["id"]])
    return {"notice": "Dealing"}


@app.post("/click")
def click() -> dict[str, str]:
    """`{"user": "…", "data": "the button's data"}`."""
    press = from_chat()
    try:
        game_id, version, move = (quote(part, safe="") for part in press["data"].split(":"))
    except ValueError:
        return {"notice": NOTICES["stale_version"]}
    # The version refuses a stale button, and the key makes a double click count once.
    path = f"/v1/games/{game_id}/actions?expected_version={version}"
    durak("POST", path, {"id": move}, user=str(press["user"]), key=press["data"])
    return {"notice": "Played"}


@app.post("/webhook")
def webhook() -> tuple[str, int]:
    try:
        payload: Any = signatures.verify(request.get_data(), dict(request.headers))
    except (WebhookVerificationError, ValueError):
        abort(401)
    # A game with no ref began somewhere else, such as in a browser.
    if payload["type"] == "game.updated" and (data := payload["data"])["ref"]:
        for player in data["players"]:
            if player["you"]:
                tell(data["ref"], player["external_id"], data["game"], player["you"])
    return "", 204


def tell(chat: str, user: str, game: Any, you: Any) -> None:
    position = f"{game['id']}:{game['version']}"
    buttons = [{"label": m["label"], "data": f"{position}:{m['id']}"} for m in you["legal_moves"]]
    # A rematch raises a finished game's version, which is no reason to tell its end again.
    news = f"{game['id']}:end" if game["result"] else position
    for first in range(0, len(buttons) or 1, MOST_BUTTONS):
        message = {
            # A repeated delivery gives the same id, by which the chat drops the copy.
            "id": f"{news}:{first}:{user}",
            "chat": chat,
            "to": user,
            "text": "More moves" if first else describe(game, you),
            "buttons": buttons[first : first + MOST_BUTTONS],
        }
        post_to_chat(message)


def post_to_chat(message: dict[str, Any]) -> None:
    """When this fails, so does the webhook, and Durak delivers it again."""
    headers = {"Chat-Secret": CHAT_SECRET}
    status = http.request("POST", CHAT_URL, json=message, headers=headers).status
    if status in (403, 404):
        # This user has blocked the bot or left. Trying again would hold up the others for ever.
        app.logger.warning("The chat answered %s for %s", status, message["id"])
    elif status >= 300:
        abort(502)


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
