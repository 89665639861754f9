"""What Prometheus reads. Under `durak serve` the values are shared by all web workers."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 60)

REQUESTS = Counter("durak_requests", "Requests answered", ["method", "route", "status"])
REQUEST_SECONDS = Histogram(
    "durak_request_seconds", "Time to a reply, waits included", ["route"], buckets=_SECONDS
)
OPEN_STREAMS = Gauge("durak_open_streams", "Open event streams", multiprocess_mode="livesum")
OPEN_WAITS = Gauge("durak_open_waits", "Requests held by `wait`", multiprocess_mode="livesum")
WAITING_FOR_A_TURN = Gauge(
    "durak_requests_waiting_for_a_turn",
    "Requests queued behind others of the same caller",
    multiprocess_mode="livesum",
)
POOL_WAIT_SECONDS = Histogram(
    "durak_pool_wait_seconds",
    "Waits for a database connection, when none was free",
    buckets=_SECONDS,
)

# This opens the counters' file now, while it is sure to be there, and not in a request.
REQUESTS.labels("GET", "/healthz", 200)
