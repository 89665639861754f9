"""The bot's player, whose token is kept so that it comes back as the same one."""

import os
from hashlib import blake2b
from pathlib import Path
from typing import Any

from platformdirs import user_state_path

from durak_service.client.server import Refusal, Server
from durak_service.config import Fatal


def usual_token_file(address: str, bot: str) -> Path:
    """One for each bot on each server."""
    name = blake2b(f"{address} {bot}".encode(), digest_size=8).hexdigest()
    return user_state_path("durak") / f"bot-{name}.token"


def sign_in(server: Server, name: str, file: Path) -> Any:
    """Return the profile. `DURAK_TOKEN` comes before the file."""
    given = os.environ.get("DURAK_TOKEN", "").strip()
    try:
        server.token = given or _kept_token(server, name, file)
    except (OSError, UnicodeError) as error:
        raise Fatal(f"Cannot keep the token in {file}: {error}") from None
    source = "DURAK_TOKEN" if given else file
    if not (server.token.isascii() and server.token.isprintable()):
        raise Fatal(f"{source} must hold a token and nothing else")
    try:
        return server.get("/me")
    except Refusal as refusal:
        if refusal.code != "unauthorized":
            raise
        raise Fatal(f"{refusal}. To start as a new player, remove {source}") from None


def _kept_token(server: Server, name: str, file: Path) -> str:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(mode=0o600)
    if not (token := file.read_text(encoding="utf-8-sig").strip()):
        token = server.post("/players", {"name": name, "is_bot": True})["token"]
        file.write_text(f"{token}\n")
    return token
