import pytest
from playwright.sync_api import expect

pytest.register_assert_rewrite("tests.browser.visitor")

from tests.browser.chromium import Windows, running_chromium  # noqa: E402
from tests.browser.visitor import PATIENCE_MS, Visitor  # noqa: E402


@pytest.fixture(scope="session")
def shared_chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with running_chromium() as running:
        yield running


@pytest.fixture(scope="module")
def chromium(shared_chromium):
    browser, driving = shared_chromium
    with driving():
        yield browser


@pytest.fixture(scope="session")
def windows(shared_chromium, server):
    browser, _ = shared_chromium
    return Windows(browser, server.url)


@pytest.fixture
def visit(chromium, windows, server, cleanup):
    """Open a browser of its own, as this player and at this game if they are given."""
    visitors = []

    def open_browser(player=None, game=None, *, at=server, path=None, **options):
        visitor = Visitor(cleanup.enter_context(windows.open(**options)), at.url)
        visitors.append(visitor)
        cleanup.callback(visitor.leave)
        address = [player and f"token={player.token}", game and f"game={game['id']}"]
        visitor.page.goto(at.url + (path or "/#" + "&".join(filter(None, address))))
        return visitor

    yield open_browser
    for visitor in visitors:
        visitor.check_conduct()
