"""The long-lived parts of a web process, wired together."""

from functools import cached_property

from durak_service.config import Settings
from durak_service.db.pool import Database
from durak_service.games.writer import Writer
from durak_service.live.hub import Hub
from durak_service.lobby.allowances import Allowances


class Services:
    """Each part is made on first use, so that the spec can be printed with no database."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @cached_property
    def db(self) -> Database:
        return Database(self.settings)

    @cached_property
    def hub(self) -> Hub:
        return Hub(self.db, self.settings)

    @cached_property
    def writer(self) -> Writer:
        return Writer(self.db, self.settings, self.hub.announce)

    @cached_property
    def allowances(self) -> Allowances:
        return Allowances(self.db, self.settings)
