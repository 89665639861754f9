"""Reading an export."""

import json


def export(caller, path="/v1/me/export", **query):
    reply = caller.send("GET", path, **query)
    assert reply.headers["Content-Type"] == "application/x-ndjson", reply.text
    return [json.loads(line) for line in reply.text.splitlines()]


def ids(games):
    return [game["id"] for game in games]
