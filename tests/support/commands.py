"""An operator's commands, run in this process. Starting another costs more than most tests do."""

import json
import os

from click.testing import CliRunner

from durak_service.cli import main


def operate(server, *arguments):
    """What the command prints, or the one line with which it refuses."""
    settings = {name: None for name in os.environ if name.startswith("DURAK_")}
    settings["DATABASE_URL"] = server.database_url
    # By its group, since `main` tunes the process that it runs in.
    group, *rest = arguments
    done = CliRunner().invoke(main.commands[group], rest, env=settings, catch_exceptions=False)
    if done.exit_code == 0:
        return json.loads(done.stdout)
    (line,) = done.output.splitlines()
    return line
