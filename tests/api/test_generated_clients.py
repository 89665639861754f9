"""The spec is the SDK: run the commands that docs/clients.md gives."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.manual import shell_block
from tests.support.processes import ROOT, environment


def run_in(folder, script, server, *tools):
    shutil.copy(ROOT / "openapi/openapi.json", folder)
    for example in (ROOT / "docs/examples").glob("generated_client.*"):
        shutil.copy(example, folder)
    path = os.pathsep.join([*map(str, tools), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-euc", script.replace("http://127.0.0.1:8000", server.url)],
        cwd=folder,
        env=environment(PATH=path),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == 0, done.stdout
    assert "warn" not in done.stdout.lower()
    assert done.stdout.endswith("The game is finished. Played: 1\n")


def test_the_python_client_type_checks_and_plays(server, tmp_path):
    script = shell_block("docs/clients.md", "openapi-python-client generate")
    run_in(tmp_path, script, server, Path(sys.executable).parent)


def test_the_typescript_client_type_checks_and_plays(server, tmp_path, node_modules):
    (tmp_path / "node_modules").symlink_to(node_modules)
    run_in(tmp_path, shell_block("docs/clients.md", "npx openapi-typescript"), server)
