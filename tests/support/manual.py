"""The examples and the links of the docs, for tests to run and follow."""

import re

from tests.support.processes import ROOT


def code_blocks(page, language):
    text = (ROOT / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def shell_blocks(page):
    return code_blocks(page, "sh")


def shell_block(page, holding):
    (block,) = [block for block in shell_blocks(page) if holding in block]
    return block


def links(page):
    """The page's links to files of the project, each with its `#anchor` if it has one."""
    return re.findall(r"\]\((?!https?:)([^)]+)\)", _prose(page))


def anchors(page):
    """The anchors that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.*)", _prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def _prose(page):
    text = (ROOT / page).read_text("utf-8")
    return re.sub(r"^```.*?^```", "", text, flags=re.DOTALL | re.MULTILINE)
