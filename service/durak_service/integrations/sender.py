"""One try at one webhook, bounded in time and in what it reads."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime

import gevent
import urllib3
from standardwebhooks import Webhook
from urllib3.exceptions import HTTPError, NameResolutionError, NewConnectionError, SSLError

from durak_service.integrations.outbox import Attempt

_MOST_REPLY_BYTES = 4096


class _TooSlow(BaseException):
    """Not an Exception, so that no handler inside urllib3 can swallow it."""


class Sender:
    def __init__(self, seconds: float, connections: int) -> None:
        self._seconds = seconds
        self._http = urllib3.PoolManager(num_pools=100, maxsize=connections, retries=False)

    def send(
        self,
        url: str,
        secrets: list[str],
        message_id: str,
        body: bytes,
        once_connected: Callable[[], None],
    ) -> Attempt:
        def lazily() -> Iterator[bytes]:
            once_connected()
            yield body

        now = datetime.now(UTC)
        headers = {
            "Content-Type": "application/json",
            "Content-Length": str(len(body)),
            "User-Agent": "durak-service",
            "webhook-id": message_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": " ".join(
                Webhook(each).sign(message_id, now, body.decode()) for each in secrets
            ),
        }
        response, failed = None, Attempt("failed")
        try:
            # One clock for the whole try, since a socket's timeout restarts with every byte.
            with gevent.Timeout(self._seconds, _TooSlow()):
                response = self._http.request(
                    "POST",
                    url,
                    body=lazily(),
                    headers=headers,
                    redirect=False,
                    preload_content=False,
                )
                response.read(_MOST_REPLY_BYTES, decode_content=False)
        except _TooSlow:
            failed = Attempt("failed", error="timeout", timeout=self._seconds)
        except (HTTPError, OSError) as failure:
            failed = Attempt("failed", error=_code_of(failure))
        if response is None:
            return failed

        # A reply that was read to its end has gone back to the pool. Any other is cut off.
        response.close()
        response.release_conn()
        if 200 <= response.status < 300:
            return Attempt("delivered", response.status)
        outcome = "gone" if response.status == 410 else "failed"
        return Attempt(outcome, response.status, "status", _retry_after(response))


def _retry_after(response: urllib3.BaseHTTPResponse) -> float | None:
    if response.status in (429, 503):
        with suppress(HTTPError, ValueError, OverflowError):
            return urllib3.Retry().get_retry_after(response)
    return None


def _code_of(failure: Exception) -> str:
    if isinstance(failure, NameResolutionError):
        return "host_name"
    if isinstance(failure, NewConnectionError):
        return "connect"
    if isinstance(failure, SSLError):
        return "tls"
    return "broken"
