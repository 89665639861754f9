import json
from importlib.resources import files

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.support.api import Caller
from tests.support.contract import OPERATIONS, SPEC, check_schema
from tests.support.receiver import App

FUZZED = schemathesis.openapi.from_dict(SPEC).exclude(path_regex="/stream$|/metrics$")


def test_the_committed_spec_is_the_one_served(anyone):
    served = anyone.get("/openapi.json", headers={"Host": "127.0.0.1:8000"})
    assert served == SPEC, "it is stale: run make openapi"
    assert SPEC["openapi"] == "3.1.0"
    FUZZED.validate()


def test_the_served_spec_names_the_address_that_it_came_from(anyone):
    assert anyone.get("/openapi.json")["servers"] == [{"url": anyone.url}]


@pytest.mark.parametrize(("host", "url"), [("", "/"), ("a b", "/"), ("xn--zz", "http://xn--zz")])
def test_an_odd_host_header_still_gets_the_spec(anyone, host, url):
    assert anyone.get("/openapi.json", headers={"Host": host})["servers"] == [{"url": url}]


@pytest.mark.parametrize("header", ["X-Forwarded-For", "X-Forwarded-Proto", "Forwarded", "Via"])
def test_behind_a_proxy_the_spec_does_not_guess_the_scheme(anyone, header):
    assert anyone.get("/openapi.json", headers={header: "proxy"})["servers"] == [{"url": "/"}]


def test_no_webhook_shares_a_tag_with_a_route():
    """openapi-generator would write the webhook's class over the routes'."""
    of_routes = {tag for *_, operation in OPERATIONS for tag in operation["tags"]}
    for webhook in SPEC["webhooks"].values():
        assert of_routes.isdisjoint(webhook["post"]["tags"])


def test_an_importer_is_given_no_header_value_to_send():
    for parameter in SPEC["components"]["parameters"].values():
        assert parameter["example"] == ""
        # Generated clients would send a default on every call.
        assert "default" not in parameter["schema"]


@pytest.mark.parametrize("operation", [o for *_, o in OPERATIONS], ids=lambda o: o["operationId"])
def test_an_operation_is_described_with_examples_that_fit(operation):
    assert operation["operationId"].isalpha()
    assert operation["summary"]
    assert "security" in operation
    if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
        assert body["examples"]
        for example in body["examples"].values():
            check_schema(body["schema"], example["value"])
    for response in operation["responses"].values():
        if reply := response.get("content", {}).get("application/json"):
            check_schema(reply["schema"], reply["example"])


def test_the_spec_leaves_room_to_grow():
    schemas = SPEC["components"]["schemas"]
    assert "oneOf" not in json.dumps(schemas)
    for name in ("Game", "Update", "Action", "Event", "Problem", "Rules", "Seat", "Result"):
        assert "additionalProperties" not in schemas[name]
        assert '"enum"' not in json.dumps(schemas[name])


def test_the_docs_page_loads_only_from_this_server(anyone):
    page = anyone.send("GET", "/docs").text
    assert "//" not in page
    script = files("flask_swagger_ui") / "dist" / "swagger-ui-bundle.js"
    assert anyone.send("GET", f"/docs/{script.name}").content == script.read_bytes()


@pytest.fixture(scope="module")
def app(server):
    return App(server)


# Schemathesis' own `parametrize` gives all operations one test id, and xdist would run only one.
@pytest.mark.parametrize(
    "operation", [each.ok() for each in FUZZED.get_all_operations()], ids=lambda each: each.label
)
@settings(max_examples=15)
@given(data=st.data())
@pytest.mark.slow
def test_no_generated_request_breaks_the_contract(server, app, operation, data):
    case = data.draw(st.one_of(*(operation.as_strategy(generation_mode=m) for m in GenerationMode)))
    caller = app if case.path.startswith("/v1/app") else Caller(server.url).new_player()
    # Half of the requests go to a real game, to get past the 404.
    if len(str((case.path_parameters or {}).get("game_id", ""))) % 2:
        case.path_parameters["game_id"] = (app.player("7") if caller is app else caller).create()[
            "id"
        ]
    if isinstance(case.query, dict) and "wait" in case.query:
        case.query["wait"] = 0
    if case.headers and "Durak-Player" in case.headers:
        del case.headers["Durak-Player"]
    case.call_and_validate(
        base_url=server.url,
        headers=caller.headers,
        checks=[
            not_a_server_error,
            checks.status_code_conformance,
            checks.content_type_conformance,
            checks.response_headers_conformance,
            checks.response_schema_conformance,
        ],
    )
