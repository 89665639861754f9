"""One decorator that makes a function an operation: its auth, its input and its spec."""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any

import flask_smorest
from flask import Response
from marshmallow import Schema

from durak_service.http.auth import Access, admit
from durak_service.http.body import raw_body
from durak_service.http.parsing import Input, Parser
from durak_service.http.spec import describe_errors, header_refs, path_parameters, security_of

View = Callable[..., Response]

_NO_FIELDS = Input()


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()

    def operation(
        self,
        route: str,
        access: Access,
        *,
        body: type[Schema] | None = None,
        query: type[Schema] | None = None,
        reply: type[Schema] | None = None,
        status: int = 200,
        errors: Sequence[str] = (),
        sends: dict[str, Any] | None = None,
        returns: Any = None,
        headers: Iterable[str] = (),
        **doc: Any,
    ) -> Callable[[View], View]:
        """The view gets `visit` (unless access is NONE), then `body` and `query` if it has them.

        `errors` are the problem codes of its own, beyond those that its auth and input imply.
        `sends` and `returns` are the examples, and `headers` those of its reply.
        """
        method, rule = route.split()
        retryable = method == "POST" and rule.startswith("/v1/games")
        implied = ["invalid_request"] if body or query or method != "GET" else []
        implied += ["malformed_json", "request_timeout", "too_large"] * (method != "GET")
        implied += ["not_found"] * ("<" in rule) + ["idempotency_key_reused"] * retryable
        implied += ["unauthorized", "forbidden", "unavailable"] * (access is not Access.NONE)
        responses = {**describe_errors([*errors, *implied]), **doc.pop("responses", {})}
        parameters = [*doc.pop("parameters", ()), *["IdempotencyKey"] * retryable]
        parameters += ["DurakPlayer"] * (access in (Access.OPEN, Access.PLAYER))

        def decorate(view: View) -> View:
            first, *rest = view.__name__.split("_")
            wrapped = self.response(
                status,
                reply,
                example=returns,
                headers=header_refs([*headers, *["Idempotent-Replayed"] * retryable]),
            )(view)
            if query:
                wrapped = self.arguments(query(), location="query", arg_name="query")(wrapped)
            if body:
                examples = {name: {"value": value} for name, value in (sends or {}).items()}
                required = method != "POST" or getattr(body, "needs_a_field", False)
                wrapped = self.arguments(
                    body(), arg_name="body", required=required, examples=examples
                )(wrapped)
            guarded = _guard(wrapped, access, retryable, takes_body=bool(body) or method == "GET")
            # Set in place of `self.doc`, which would put one more call on every request.
            guarded._apidoc["manual_doc"] = {  # type: ignore[attr-defined]
                "operationId": first + "".join(map(str.title, rest)),
                "security": security_of(access),
                "responses": responses,
                "x-parameters": parameters,
                **doc,
            }
            self.route(rule, methods=[method], parameters=path_parameters(rule))(guarded)
            return view

        return decorate


def _guard(view: View, access: Access, retryable: bool, takes_body: bool) -> View:
    @wraps(view)
    def guarded(game_id: str | None = None, **arguments: Any) -> Response:
        if access is not Access.NONE:
            arguments["visit"] = admit(access, game_id, retryable)
        if not takes_body and raw_body():
            Blueprint.ARGUMENTS_PARSER.parse(_NO_FIELDS, location="json")
        return view(**arguments)

    return guarded
