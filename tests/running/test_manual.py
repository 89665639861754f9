"""The docs' examples, run as they are written. A `#>` line is what the commands above it print."""

import json
import os
import re
import subprocess
from dataclasses import fields
from pathlib import Path

import pytest

from durak_service.config import Settings, variable_of
from durak_service.problems import KINDS
from tests.support.manual import shell_block, shell_blocks
from tests.support.processes import DURAK, ROOT, environment, open_folder, program

PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


def run(script, server, folder=None):
    program("curl"), program("jq")
    path = f"{Path(DURAK).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script.replace("http://127.0.0.1:8000", server.url)],
        env=environment(PATH=path, DATABASE_URL=server.database_url),
        cwd=folder,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout


def test_the_readme_plays_a_whole_game_and_prints_the_stats(server):
    moves, brace, stats = run(shell_block("README.md", "curl"), server).partition("{")
    assert len(moves.splitlines()) > 3
    assert json.loads(brace + stats)["played"] == 1


@pytest.mark.parametrize(
    "page", ["walkthrough", "errors", "platforms", "languages", "public-server", "ratings", "data"]
)
def test_a_page_prints_what_it_says(server, page):
    script = "".join(shell_blocks(f"docs/{page}.md"))
    assert run(script, server).splitlines() == re.findall("^#> (.*)", script, re.MULTILINE)


def test_the_backup_commands_work(server, masha):
    with open_folder() as folder:
        run(shell_block("docs/deployment.md", "durak backup"), server, folder)
        assert (folder / "durak.dump").stat().st_mode & 0o077 == 0
        assert (folder / "restored/postgres/PG_VERSION").exists()


def test_every_setting_is_documented_with_its_default():
    rows = dict(re.findall(r"^\| `(\w+)` \|(.*?)\|", (ROOT / "docs/settings.md").read_text(), re.M))
    assert set(rows) == {variable_of(setting.name) for setting in fields(Settings)}
    for setting in fields(Settings):
        if type(setting.default) in (int, float) and setting.name != "log_level":
            assert float(rows[variable_of(setting.name)]) == setting.default


def test_every_problem_code_is_documented():
    page = (ROOT / "docs/errors.md").read_text()
    assert [code for code in KINDS if f"`{code}`" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
