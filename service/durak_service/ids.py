"""Unguessable ids that are safe in a URL, on a command line and in any letter case."""

import secrets
from base64 import b32encode

ID_PATTERN = "[a-z2-7]{24}"


def new_id() -> str:
    return b32encode(secrets.token_bytes(15)).decode().lower()
