"""The npm packages that some tests run, installed at the versions in tests/package.json."""

import shutil
import subprocess

import pytest

from tests.support.processes import ROOT, program


@pytest.fixture(scope="session")
def node_modules(tmp_path_factory):
    folder = tmp_path_factory.mktemp("node")
    shutil.copy(ROOT / "tests/package.json", folder)
    flags = ("--no-audit", "--no-fund", "--ignore-scripts", "--prefer-offline", "--loglevel=error")
    subprocess.run([program("npm"), "install", *flags], cwd=folder, check=True, timeout=240)
    return folder / "node_modules"
