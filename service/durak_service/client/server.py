"""Requests that are sent until they are answered."""

import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import urllib3
from urllib3.exceptions import HTTPError, LocationValueError

_LONGEST_PAUSE = 4
_TIMEOUT = urllib3.Timeout(connect=10, read=65)


class Refusal(Exception):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


def address_in(typed: str) -> str:
    """The server's address, from that of its table, its API or its docs."""
    try:
        url = urllib3.util.parse_url(typed.strip() if "://" in typed else f"http://{typed.strip()}")
    except LocationValueError:
        url = None
    if not (url and url.host and url.scheme in ("http", "https")):
        raise ValueError("must be an address such as http://127.0.0.1:8000")
    path = (url.path or "").rstrip("/").removesuffix("/v1").removesuffix("/docs")
    return url._replace(path=path, query=None, fragment=None).url


class Server:
    def __init__(self, address: str, report: Callable[[str], None]) -> None:
        self.address = address
        self.token = ""
        self.insists = True
        self._report = report
        self._http = urllib3.PoolManager(retries=False, timeout=_TIMEOUT)

    def get(self, path: str) -> Any:
        return self._call("GET", path, None)

    def post(self, path: str, body: object = None) -> Any:
        return self._call("POST", path, body)

    def _call(self, method: str, path: str, body: object) -> Any:
        """Every try has the same key, so it counts once."""
        headers = {"Idempotency-Key": str(uuid.uuid4())}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        pause = 0.25
        while True:
            try:
                url = f"{self.address}/v1{path}"
                reply = self._http.request(method, url, json=body, headers=headers)
            except HTTPError as error:
                trouble = f"{self.address} cannot be reached ({type(error).__name__})"
            else:
                if reply.status < 500 and reply.status != 408:
                    return self._read(reply)
                trouble = f"{self.address} answered {reply.status}"
            if not self.insists:
                raise Refusal("unavailable", trouble)
            if pause in (0.25, _LONGEST_PAUSE / 2):
                self._report(f"{trouble}. Trying again")
            time.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    def _read(self, reply: urllib3.BaseHTTPResponse) -> Any:
        with suppress(ValueError, LookupError, TypeError):
            answer = reply.json()
            if reply.status < 300:
                return answer
            raise Refusal(answer["code"], answer["detail"])
        raise Refusal("not_durak", f"{self.address} is no Durak server: it answered {reply.status}")
