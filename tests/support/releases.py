"""Earlier commits, installed from git history with the dependencies that they pinned."""

import fcntl
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.processes import ROOT, lacking, program

LAST_RELEASE = "34b5632"

_INSTALLED = Path(sys.prefix) / "releases"


def _output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def install(revision):
    """The `durak` command of that revision. It is built once, and kept inside our own venv."""
    git = (program("git"), "-C", ROOT)
    try:
        commit = _output(*git, "rev-parse", "--verify", f"{revision}^{{commit}}", text=True).strip()
    except subprocess.CalledProcessError:
        lacking(f"this checkout's history has no {revision}: try git fetch --unshallow")
    venv = _INSTALLED / commit[:12]
    venv.mkdir(parents=True, exist_ok=True)
    with (_INSTALLED / "lock").open("w") as lock, tempfile.TemporaryDirectory() as source:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (venv / "whole").exists():
            _output("tar", "-x", "-C", source, input=_output(*git, "archive", commit))
            _output(sys.executable, "-m", "venv", "--clear", "--without-pip", venv)
            pip = (sys.executable, "-m", "pip", "--python", venv / "bin/python", "install")
            _output(*pip, "--quiet", "--constraint", "constraints.txt", ".", cwd=source)
            (venv / "whole").touch()
    # A developer's PYTHONPATH would put today's code in its place.
    return (
        "env",
        "-u",
        "PYTHONPATH",
        str(venv / "bin/durak"),
    )
