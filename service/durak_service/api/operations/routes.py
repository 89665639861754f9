"""Routes for load balancers and Prometheus."""

import os
from collections.abc import Iterator
from functools import cache
from hmac import compare_digest

from flask import Response, request
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    REGISTRY,
    CollectorRegistry,
    Metric,
    generate_latest,
)
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector
from sqlalchemy import func, select

from durak_engine.messages import say
from durak_service.db.query import Query
from durak_service.http.auth import Access
from durak_service.http.blueprint import Blueprint
from durak_service.http.context import services
from durak_service.http.replies import reply
from durak_service.http.shapes import Reply, text
from durak_service.jobs.leases import overdue
from durak_service.problems import Problem, Unavailable

blp = Blueprint("operations", __name__, description="Health checks and metrics.")

_OK = {"status": "ok"}
_READ_ONLY = Query(select(func.current_setting("transaction_read_only") == "on"))


class Health(Reply):
    status = text("`ok`.")


@blp.operation("GET /healthz", Access.NONE, reply=Health, returns=_OK)
def get_health() -> Response:
    """Check that the process is alive"""
    return reply(_OK)


@blp.operation("GET /readyz", Access.NONE, reply=Health, errors=["unavailable"], returns=_OK)
def get_readiness() -> Response:
    """Check that the database takes writes and the server is not stopping"""
    if services().hub.closed:
        raise Unavailable(say("The server is stopping"))
    if services().db.read(_READ_ONLY)[0][0]:
        raise Unavailable(say("The database is read-only"))
    return reply(_OK)


@blp.operation(
    "GET /metrics",
    Access.NONE,
    errors=["unauthorized", "not_found"],
    security=[{"metricsToken": []}],
    responses={
        200: {
            "content": {
                "text/plain": {"schema": {"type": "string"}, "example": "durak_open_streams 2.0\n"}
            }
        }
    },
)
def get_metrics() -> Response:
    """Read this instance's Prometheus metrics

    404 while `DURAK_METRICS_TOKEN` is unset.
    """
    token = services().settings.metrics_token
    if token is None:
        raise Problem("not_found", say("Metrics are off until DURAK_METRICS_TOKEN is set"))
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not compare_digest(
        given.encode("latin-1"), os.fsencode(token)
    ):
        raise Problem("unauthorized", say("Send DURAK_METRICS_TOKEN as the bearer token"))

    registry = CollectorRegistry()
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(REGISTRY)
    registry.register(_DatabaseCollector())
    return Response(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)


@cache
def _overdue() -> Query:
    return overdue(services().jobs)


class _DatabaseCollector(Collector):
    def collect(self) -> Iterator[Metric]:
        counts = GaugeMetricFamily("durak_overdue_jobs", "Jobs over 2 s late", labels=["job"])
        oldest = GaugeMetricFamily(
            "durak_oldest_job_late_seconds", "How late the oldest job is", labels=["job"]
        )
        try:
            for row in services().db.read(_overdue()):
                counts.add_metric([row.job], row.how_many)
                oldest.add_metric([row.job], row.seconds)
        except Unavailable:
            pass  # the other metrics matter most during an outage
        yield from (counts, oldest)
        yield GaugeMetricFamily("durak_database_up", "Whether it answered", bool(counts.samples))
