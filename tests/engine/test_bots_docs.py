"""The examples on the bots' page run as they are written."""

import re
import sys
from pathlib import Path

from click.testing import CliRunner

from durak_service.cli.arena import arena

DOCS = Path(__file__).parents[2] / "docs"


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / "bots.md").read_text("utf-8"), re.S)


def test_the_python_examples_run(capsys):
    bot, game = blocks("python")
    assert (DOCS / "examples/my_bot.py").read_text("utf-8").endswith(bot)
    exec(game, {})
    assert capsys.readouterr().out.startswith("Attack with ")


def test_the_example_bot_plays_in_the_arena(monkeypatch):
    monkeypatch.chdir(DOCS / "examples")
    monkeypatch.setattr(sys, "path", sys.path[:])
    (commands,) = blocks("sh")
    for command in commands.splitlines():
        words = command.removeprefix("durak arena ").split()
        result = CliRunner().invoke(arena, [*words, "--games", "8", "--jobs", "1"])
        assert result.exit_code == 0
        assert "my_bot:thrifty" in result.stdout
