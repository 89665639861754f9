"""Earlier commits, run from git history with the dependencies that they pinned."""

import fcntl
import subprocess
import sys
from pathlib import Path

from tests.support.processes import ROOT, lacking, program, sql

RELEASES = ("34b5632", "9aef88b")
LAST_RELEASE = RELEASES[-1]
STORED = ROOT / "tests/stored"

_INSTALLED = Path(sys.prefix) / "releases"


def stored_database(postgres, name):
    """The URL of a copy of one in `tests/stored/`, not yet migrated."""
    url = postgres.empty_database()
    sql(url, (STORED / f"{name}.sql").read_text())
    return url


def _output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def _pins(folder):
    return set((folder / "constraints.txt").read_text().splitlines())


def install(revision):
    """The `durak` command of that revision. It is unpacked once, and kept inside our own venv."""
    git = (program("git"), "-C", ROOT)
    try:
        commit = _output(*git, "rev-parse", "--verify", f"{revision}^{{commit}}", text=True).strip()
    except subprocess.CalledProcessError:
        lacking(f"this checkout's history has no {revision}: try git fetch --unshallow")
    source, python = _INSTALLED / commit, sys.executable
    source.mkdir(parents=True, exist_ok=True)
    with (_INSTALLED / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (source / "unpacked").exists():
            _output("tar", "-x", "-C", source, input=_output(*git, "archive", commit))
            (source / "unpacked").touch()
        # It needs libraries of its own only if ours have moved on.
        if not _pins(source) <= _pins(ROOT):
            python = _own_python(source)
    path = f"PYTHONPATH={source / 'engine'}:{source / 'service'}"
    return ("env", path, str(python), "-P", "-m", "durak_service")


def _own_python(source):
    venv = source / ".venv"
    if not (venv / "whole").exists():
        _output(sys.executable, "-m", "venv", "--clear", "--without-pip", venv)
        pip = (sys.executable, "-m", "pip", "--python", venv / "bin/python", "install")
        _output(*pip, "--quiet", "--constraint", "constraints.txt", ".", cwd=source)
        (venv / "whole").touch()
    return venv / "bin/python"
