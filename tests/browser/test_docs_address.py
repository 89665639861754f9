from playwright.sync_api import expect

from tests.browser.chromium import IDLE_PAGE
from tests.support.contract import SPEC


def test_the_docs_page_calls_its_own_server_whatever_the_spec_names(visit, server):
    page = visit(path=IDLE_PAGE).page
    spec = {**SPEC, "paths": {}, "components": {}, "webhooks": {}}
    page.route("**/openapi.json", lambda route: route.fulfill(json=spec))
    page.goto(f"{server.url}/docs")
    expect(page.locator(".servers select")).to_have_value(server.url)
