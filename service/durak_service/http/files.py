"""Serving the files that ship with the package."""

from pathlib import Path

from flask import Response, request, send_from_directory

# The files are small and have ETags. These headers add only ways to fail: werkzeug crashes on some
# dates, and answers a failed precondition with the file itself.
_IGNORED = ("IF_MODIFIED_SINCE", "IF_UNMODIFIED_SINCE", "IF_MATCH", "IF_RANGE", "RANGE")


def serve_file(folder: Path, name: str) -> Response:
    for header in _IGNORED:
        request.environ.pop(f"HTTP_{header}", None)
    return send_from_directory(folder, name)
