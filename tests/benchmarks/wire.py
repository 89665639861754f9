"""A load generator that spends little CPU itself, since it shares the machine with the server."""

import asyncio
import json
import re
import secrets
import time
from contextvars import ContextVar
from typing import NamedTuple

SOURCE = ContextVar("source", default=None)
"""Another address for requests to come from. A caller with no token is known by it."""
_LENGTH = re.compile(rb"Content-Length: (\d+)")


class Exchange(NamedTuple):
    seconds: float
    status: int
    body: bytes


def request(method, path, token=None, body=None):
    content = b"" if body is None else json.dumps(body).encode()
    headers = {
        "Host": "durak",
        "Authorization": token and f"Bearer {token}",
        "Idempotency-Key": method == "POST" and secrets.token_hex(16),
        "Content-Type": content and "application/json",
        "Content-Length": len(content),
    }
    lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items() if value)
    return f"{method} {path} HTTP/1.1\r\n{lines}\r\n".encode() + content


async def converse(port, requests, after_each=None, refusals=()):
    """Send the requests one after another on one connection."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port, local_addr=SOURCE.get())
    exchanges = []
    for each in requests:
        began = time.perf_counter()
        writer.write(each)
        head = await reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(head)
        body = await reader.readexactly(int(length[1]) if length else 0)
        exchanges.append(Exchange(time.perf_counter() - began, int(head[9:12]), body))
        assert exchanges[-1].status < 300 or exchanges[-1].status in refusals, body
        if after_each:
            await after_each(exchanges[-1])
    writer.close()
    return exchanges


async def crowd(port, conversations, refusals=(), after_each=None):
    done = await asyncio.gather(
        *(converse(port, each, after_each, refusals) for each in conversations)
    )
    return [exchange for conversation in done for exchange in conversation]


async def fetch_all(port, requests, clients=8):
    """The JSON replies, in the order of the requests."""
    size = -(-len(requests) // clients)
    shares = [requests[at : at + size] for at in range(0, len(requests), size)]
    return [json.loads(exchange.body or "null") for exchange in await crowd(port, shares)]


class Stream(asyncio.Protocol):
    """An open event stream. `arrivals` holds the wall-clock time of each version."""

    def __init__(self):
        self.arrivals = {}
        self.opened, self.finished, self.closed = (asyncio.Event() for _ in range(3))

    @classmethod
    async def open(cls, port, path):
        loop = asyncio.get_running_loop()
        transport, stream = await loop.create_connection(cls, "127.0.0.1", port)
        transport.write(request("GET", path))
        stream.close = transport.close
        await asyncio.wait_for(stream.opened.wait(), 60)
        return stream

    def data_received(self, data):
        for version in re.findall(rb"\nid: (\d+)\n", data):
            self.arrivals[int(version)] = time.time()
            self.opened.set()
        if b'"status":"finished"' in data:
            self.finished.set()
        if (b"\n" + data).endswith(b"\n0\r\n\r\n"):
            self.closed.set()

    def connection_lost(self, _):
        self.closed.set()
