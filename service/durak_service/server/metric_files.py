"""The mapped files in which web workers share their metrics. Play goes on without them."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from shutil import rmtree
from typing import Any

from durak_service.config import Settings
from durak_service.logs import log

METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_KINDS = ("counter", "histogram", "gauge_livesum")
# Several times what every route with every status takes.
_FILE_BYTES = 512 * 1024


@contextmanager
def metrics_folder(settings: Settings) -> Iterator[None]:
    supervisor, folder = os.getpid(), None
    os.environ.pop(METRICS_FOLDER, None)
    if settings.metrics_token:
        try:
            folder = os.environ[METRICS_FOLDER] = tempfile.mkdtemp(prefix="durak-metrics-")
        except OSError as error:
            _go_without(error)
    try:
        yield
    finally:
        if folder and os.getpid() == supervisor:
            rmtree(folder, ignore_errors=True)


def reserve_files() -> None:
    """Run it before prometheus_client loads. It would map sparse files, and writing to one of
    those on a full disk kills the process."""
    if not (folder := os.environ.get(METRICS_FOLDER)):
        return
    files = [Path(folder, f"{kind}_{os.getpid()}.db") for kind in _KINDS]
    try:
        Path(folder).mkdir(mode=0o700, exist_ok=True)
        for file in files:
            if not file.exists():
                file.write_bytes(bytes(_FILE_BYTES))
    except OSError as error:
        _go_without(error)
        for file in files:
            with suppress(OSError):
                file.unlink()


def forget_gauges(supervisor: Any, worker: Any) -> None:
    if folder := os.environ.get(METRICS_FOLDER):
        with suppress(OSError):
            Path(folder, f"gauge_livesum_{worker.pid}.db").unlink()


def _go_without(error: OSError) -> None:
    os.environ.pop(METRICS_FOLDER, None)
    log.warning("metrics cover one web process at a time: TMPDIR is unusable", error=str(error))
