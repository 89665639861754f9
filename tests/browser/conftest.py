import pytest
from playwright.sync_api import expect, sync_playwright

pytest.register_assert_rewrite("tests.browser.visitor")

from tests.browser.visitor import PATIENCE_MS, Visitor  # noqa: E402
from tests.support.processes import program  # noqa: E402

# This list replaces Playwright's own.
UNWANTED_FEATURES = [
    # These call out.
    "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints",
    "PreconnectToSearch,HttpsUpgrades",
    # These start processes for every window, or hold back input after a navigation.
    "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    "SpareRendererForSitePerProcess,PaintHolding",
]
FLAGS = [
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
    "--no-proxy-server",
]
# Nobody looks at the pixels, and a quarter as many are quicker to paint.
PHONE = {
    "viewport": {"width": 390, "height": 760},
    "device_scale_factor": 0.5,
    "reduced_motion": "reduce",
}


# Not for the whole session: Playwright keeps an event loop running in this thread.
@pytest.fixture(scope="module")
def chromium():
    path = program("chromium-headless-shell", "chromium", "chromium-browser")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium, server, cleanup):
    """Open a browser of its own, as this player and at this game if they are given."""
    visitors = []

    def open_browser(player=None, game=None, *, at=server, path=None, **options):
        context = cleanup.enter_context(chromium.new_context(**PHONE | options))
        visitors.append(visitor := Visitor(context.new_page(), at.url))
        address = [player and f"token={player.token}", game and f"game={game['id']}"]
        visitor.page.goto(at.url + (path or "/#" + "&".join(filter(None, address))))
        return visitor

    yield open_browser
    for visitor in visitors:
        visitor.check_conduct()
