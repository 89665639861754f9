"""An export that is cut never looks whole, even through a proxy that speaks HTTP/1.0."""

import json
import signal
import socket

import httpx
import pytest

from tests.support.api import HTTP, Caller, play_out
from tests.support.copies import copy_game
from tests.support.exports import export
from tests.support.processes import sql
from tests.support.proxies import nginx


def stalled(cleanup, port, player):
    """A download over HTTP/1.0 that has begun, and is not being read."""
    client = cleanup.enter_context(socket.socket())
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.connect(("127.0.0.1", port))
    head = f"GET /v1/me/export HTTP/1.0\r\nAuthorization: Bearer {player.token}\r\n\r\n"
    client.sendall(head.encode())
    assert client.recv(12).endswith(b" 200")
    return cleanup.enter_context(client.makefile("rb"))


def test_whatever_cuts_an_export_it_ends_in_a_broken_line(server, launch, masha, cleanup):
    url = server.database_url
    copy_game(url, play_out(masha.create(), [masha])["id"], 119)
    # A server of its own, since the shared one must log no crash.
    own = launch("--no-worker", DATABASE_URL=url)
    proxy, _ = cleanup.enter_context(nginx(own, own, http_version="1.0"))
    me = Caller(proxy, masha.token)
    whole = export(me)
    assert whole == sorted(whole, key=lambda each: (each["finished_at"], each["id"]))
    assert len(whole) == 120

    spoil = "UPDATE games SET pack = %s, packed = %s WHERE id = %s"
    sql(url, spoil, b"not a pack", True, whole[30]["id"])
    with pytest.raises(httpx.RemoteProtocolError):
        export(masha.at(own))
    *lines, broken = me.send("GET", "/v1/me/export").text.split("\n")
    assert (list(map(json.loads, lines)), broken) == (whole[:30], '{"cut_short": "internal"')
    at_once = HTTP.get(f"{proxy}/v1/me/export?after={whole[29]['id']}", headers=me.headers)
    assert at_once.status_code == 500
    sql(url, spoil, None, False, whole[30]["id"])

    reader = stalled(cleanup, own.port, masha)
    with masha.at(own).stream(masha.create()["you"]["stream_url"]) as updates:
        own.process.send_signal(signal.SIGTERM)
        # A stream ends as soon as the server begins to stop.
        list(updates)
    assert reader.read().endswith(b'}\n{"cut_short": "unavailable"')
    assert own.process.wait(30) == 0

    own.start()
    reader = stalled(cleanup, own.port, masha)
    own.kill()
    with pytest.raises(ConnectionResetError):
        reader.read()
