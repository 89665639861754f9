"""A process that thinks: it calls the functions that it is sent, which need only the engine."""

import os
import pickle
import sys
from contextlib import suppress


def _serve(niceness: int) -> None:
    """Answer until the worker closes the pipe, which it also does by dying."""
    os.nice(niceness)
    with suppress(EOFError, BrokenPipeError):
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            pickle.dump(function(*arguments), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
