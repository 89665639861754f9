"""Hold a reply to the committed spec: a documented status, and exactly the documented fields."""

import json
import re
from functools import cache

from jsonschema_rs import Draft202012Validator

from tests.support.processes import ROOT

SPEC = json.loads((ROOT / "openapi/openapi.json").read_text())
OPERATIONS = [
    (method.upper(), path, operation)
    for path, item in SPEC["paths"].items()
    for method, operation in item.items()
    if method != "parameters"
]
_PATTERNS = {path: re.compile(re.sub("{.+?}", "[^/]+", path)) for path in SPEC["paths"]}

# Clients must allow fields that the spec lacks. Our own replies must have none.
_CLOSED = {
    name: {**schema, "additionalProperties": False}
    for name, schema in SPEC["components"]["schemas"].items()
}


@cache
def _validator(reference):
    schema = {"$ref": reference, "components": {"schemas": _CLOSED}}
    return Draft202012Validator(schema, validate_formats=True)


def check_schema(schema, data):
    _validator(schema["$ref"]).validate(data)


def check_reply(response):
    request, status = response.request, response.status_code
    asked = request.url.path
    kind = response.headers.get("Content-Type", "")
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    if status >= 400:
        assert kind == "application/problem+json", response.text
        assert status != 500, response.text
        check_schema({"$ref": "#/components/schemas/Problem"}, response.json())
    for method, path, operation in OPERATIONS:
        if method == request.method and _PATTERNS[path].fullmatch(asked):
            assert str(status) in operation["responses"], f"{method} {path}: {response.text}"
            content = operation["responses"][str(status)].get("content", {})
            if status >= 400:
                assert response.json()["code"] in content[kind]["examples"], response.text
            elif kind == "application/json":
                check_schema(content[kind]["schema"], response.json())
