"""The Flask application."""

from collections.abc import Callable
from typing import Any

from flask import Flask, Response

from durak_service.browser import routes as browser
from durak_service.config import Settings
from durak_service.games import play_routes, table_routes
from durak_service.http.body import receive_body
from durak_service.http.context import current_request
from durak_service.http.cors import allow_any_origin
from durak_service.http.observing import begin_request, end_request
from durak_service.http.replies import reply_to_errors
from durak_service.integrations import routes as integrations
from durak_service.live import routes as live
from durak_service.openapi import DurakApi
from durak_service.players import routes as players
from durak_service.rulebook import routes as rulebook
from durak_service.server import routes as operations
from durak_service.services import Services

_FEATURES = (players, table_routes, play_routes, live, rulebook, integrations, operations)


class DurakApp(Flask):
    def __init__(self, settings: Settings) -> None:
        super().__init__(__name__, static_folder=None)
        self.url_map.strict_slashes = False
        self.url_map.merge_slashes = False
        self.services = self.extensions["durak"] = Services(settings)
        self.api = DurakApi(self, [feature.blp for feature in _FEATURES])
        self.register_blueprint(browser.blp)
        self.before_request(self._before)
        self.after_request(self._after)
        reply_to_errors(self)

    def _before(self) -> None:
        current = current_request()
        begin_request(current.environ)
        receive_body(current.environ, self.services.settings)

    def _after(self, response: Response) -> Response:
        current = current_request()
        allow_any_origin(current, response)
        end_request(current, response)
        return response

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        # Nothing here is async, and Flask would check again at every decorator of every request.
        return func
