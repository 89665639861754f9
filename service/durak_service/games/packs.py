"""The packed form of an ended game. Every later release must go on reading it.

It is the stored JSON as it was, so no rule is needed to open it: the snapshot on one line, and on
the next a list of `[milliseconds since the write before, events]`, all under zlib. The dictionary
is part of the format, so never edit it.
"""

import zlib
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from durak_engine import Event

_DICTIONARY = Path(__file__).with_name("pack_dictionary.bin").read_bytes()
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(milliseconds=1)


class Write(NamedTuple):
    last_seq: int
    at: datetime
    """To the millisecond, as replies show it."""
    batch: list[Event]


def pack(snapshot: dict[str, Any], writes: list[Write]) -> bytes:
    ticks = [(write.at - _EPOCH) // _TICK for write in writes]
    steps = [
        (tick - before, write.batch)
        for write, tick, before in zip(writes, ticks, [0, *ticks], strict=False)
    ]
    packer = zlib.compressobj(9, zdict=_DICTIONARY)
    return packer.compress(orjson.dumps(snapshot) + b"\n" + orjson.dumps(steps)) + packer.flush()


def snapshot_in(packed: bytes) -> dict[str, Any]:
    snapshot: dict[str, Any] = orjson.loads(_lines(packed)[0])
    return snapshot


def writes_in(packed: bytes) -> list[Write]:
    writes, seq, at = [], 0, _EPOCH
    for ticks, batch in orjson.loads(_lines(packed)[1]):
        seq, at = seq + len(batch), at + ticks * _TICK
        writes.append(Write(seq, at, batch))
    return writes


def _lines(packed: bytes) -> list[bytes]:
    return zlib.decompressobj(zdict=_DICTIONARY).decompress(packed).split(b"\n", 1)
