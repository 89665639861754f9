"""One JSON object for each line, on stderr, from our code and from libraries alike."""

import logging
import sys
from typing import Any

import orjson
import structlog
from structlog.processors import JSONRenderer, TimeStamper, add_log_level, format_exc_info

log = structlog.get_logger()


def configure_logs(level: int) -> None:
    shared: list[Any] = [add_log_level, TimeStamper(fmt="iso", key="time"), format_exc_info]
    structlog.configure(
        processors=[*shared, JSONRenderer(orjson.dumps)],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.BytesLoggerFactory(sys.stderr.buffer),
        cache_logger_on_first_use=True,
    )
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processor=JSONRenderer(), foreign_pre_chain=[structlog.stdlib.add_logger_name, *shared]
        )
    )
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
