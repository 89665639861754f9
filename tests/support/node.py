"""The npm packages that some tests run, installed at the versions in tests/package.json."""

import fcntl
import os
import shutil
import subprocess

import pytest

from tests.support.processes import ROOT, program


@pytest.fixture(scope="session")
def node_modules(tmp_path_factory):
    # xdist's workers have one parent folder for each run, and install there once.
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "node"
    folder.mkdir(exist_ok=True)
    flags = ("--no-audit", "--no-fund", "--ignore-scripts", "--prefer-offline", "--loglevel=error")
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "package-lock.json").exists():
            shutil.copy(ROOT / "tests/package.json", folder)
            subprocess.run([program("npm"), "install", *flags], cwd=folder, check=True, timeout=240)
    return folder / "node_modules"
