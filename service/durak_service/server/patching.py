"""gevent's patching, made quick."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import metadata


@contextmanager
def plugins_listed_once() -> Iterator[None]:
    """At each of its 25 steps, `patch_all` would search every installed package for plugins."""
    search = metadata.entry_points
    metadata.entry_points = search().select
    try:
        yield
    finally:
        metadata.entry_points = search
