"""An operator's commands, run in this process. Starting another costs more than most tests do."""

import json
import os

from click.testing import CliRunner

from durak_service.cli import main


def operate(server, *arguments):
    """What the command prints, or the one line with which it refuses."""
    settings = {name: None for name in os.environ if name.startswith("DURAK_")}
    settings["DATABASE_URL"] = server.database_url
    # Without `main`'s own function, which tunes the process that it runs in.
    commands = type(main)(commands=main.commands)
    done = CliRunner().invoke(
        commands, [*map(str, arguments)], env=settings, catch_exceptions=False
    )
    if done.exit_code == 0:
        return json.loads(done.stdout)
    (line,) = done.output.splitlines()
    return line
