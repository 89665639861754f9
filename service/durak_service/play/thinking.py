"""The process in which an expert thinks. It loads the engine and nothing else."""

import os
import pickle
import sys
from contextlib import suppress

from durak_engine.bots import BOTS, choose


def _serve() -> None:
    """Answer until the worker closes the pipe, which it also does by dying."""
    os.nice(5)
    with suppress(EOFError, BrokenPipeError):
        while True:
            view, secret = pickle.load(sys.stdin.buffer)
            pickle.dump(choose(BOTS["expert"], view, secret), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
