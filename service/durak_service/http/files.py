"""Serving the files that ship with the package."""

import gzip
import mimetypes
import os
from functools import lru_cache
from pathlib import Path
from typing import cast

from flask import Response, request, send_from_directory
from werkzeug.exceptions import NotFound
from werkzeug.security import safe_join
from werkzeug.wsgi import FileWrapper

from durak_service.http.context import client_address
from durak_service.pacing import paced

# The files are small and have ETags. These headers add only ways to fail: werkzeug crashes on some
# dates, and answers a failed precondition with the file itself.
_IGNORED = ("IF_MODIFIED_SINCE", "IF_UNMODIFIED_SINCE", "IF_MATCH", "IF_RANGE", "RANGE")


def serve_file(folder: Path, name: str) -> Response:
    for header in _IGNORED:
        request.environ.pop(f"HTTP_{header}", None)
    response = send_from_directory(folder, name)
    # Under gevent, Python copies the file block by block, after the request's turn has ended.
    blocks = cast(FileWrapper, response.response)
    response.response = paced(blocks, client_address(), per_slice=8)
    response.direct_passthrough = False
    response.call_on_close(blocks.close)
    return response


def serve_small_file(folder: Path, name: str) -> Response:
    """It is read whole at each request, so an edit shows at once."""
    path = safe_join(str(folder), name)
    if not (path and os.path.isfile(path)):  # noqa: PTH113 (Path raises for a long name)
        raise NotFound
    mimetype = mimetypes.guess_type(name)[0] or "application/octet-stream"
    return serve_compressed(Path(path).read_bytes(), mimetype)


def serve_compressed(content: bytes, mimetype: str) -> Response:
    """Only for what ships with the package, since each content's gzipped form is kept."""
    zipped = request.accept_encodings["gzip"] > 0
    response = Response(_zipped(content) if zipped else content, mimetype=mimetype)
    if zipped:
        response.content_encoding = "gzip"
    response.add_etag()
    if request.if_none_match.contains_weak(response.get_etag()[0] or ""):
        response.status_code = 304
    response.vary.add("Accept-Encoding")
    response.cache_control.no_cache = True
    return response


@lru_cache(maxsize=512)
def _zipped(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
