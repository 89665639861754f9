"""Unguessable ids that are safe in a URL, on a command line and in any letter case."""

import re
import secrets
from base64 import b32encode

ID_PATTERN = "[a-z2-7]{24}"

is_id = re.compile(ID_PATTERN).fullmatch


def new_id() -> str:
    return b32encode(secrets.token_bytes(15)).decode().lower()
