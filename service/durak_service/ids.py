"""Unguessable ids that are safe in a URL, on a command line and in any letter case."""

import re
import secrets
from base64 import b32encode
from bisect import bisect_left

ID_PATTERN = "[a-z2-7]{24}"
_IN_ORDER = "234567abcdefghijklmnopqrstuvwxyz"

is_id = re.compile(ID_PATTERN).fullmatch


def new_id() -> str:
    return b32encode(secrets.token_bytes(15)).decode().lower()


def share_before(id: str) -> float:
    """About what share of all ids sort before this one, since they are random."""
    return sum(bisect_left(_IN_ORDER, each) / 32**place for place, each in enumerate(id[:3], 1))
