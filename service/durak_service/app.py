"""The Flask application."""

from collections.abc import Callable
from typing import Any

from flask import Flask
from flask_cors import CORS

from durak_service.browser import routes as browser
from durak_service.config import Settings
from durak_service.games import play_routes, table_routes
from durak_service.http.body import receive_body
from durak_service.http.observing import begin_request, end_request
from durak_service.http.replies import reply_to_errors
from durak_service.http.spec import REPLY_HEADERS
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

        self.before_request(begin_request)
        self.before_request(receive_body)
        self.after_request(end_request)
        reply_to_errors(self)
        exposed = [*REPLY_HEADERS, "X-Request-Id"]
        CORS(self, send_wildcard=True, expose_headers=exposed, max_age=86400)

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        # Nothing here is async, and Flask would check again at every decorator of every request.
        return func
