"""The commands that the docs print, for tests to run."""

import re

from tests.support.processes import ROOT


def shell_blocks(page):
    return re.findall(r"^```sh\n(.*?)^```", (ROOT / page).read_text(), re.DOTALL | re.MULTILINE)


def shell_block(page, holding):
    (block,) = [block for block in shell_blocks(page) if holding in block]
    return block
