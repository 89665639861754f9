"""How fast things may be created, and how many exports may run. A move is never limited."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import ceil
from time import time

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from durak_engine.messages import say_count
from durak_service.config import Settings
from durak_service.db.pool import Database
from durak_service.games.hostless import count_hostless_games
from durak_service.games.options import Options
from durak_service.players.callers import Player
from durak_service.players.game_counts import count_rated_games, count_unfinished
from durak_service.problems import Problem

_TOO_FAST = {
    "players": say_count(
        "You may create {count} player a minute", "You may create {count} players a minute"
    ),
    "sign-ins": say_count(
        "One address may sign in {count} time a minute",
        "One address may sign in {count} times a minute",
    ),
    "games": say_count(
        "You may create {count} game a minute", "You may create {count} games a minute"
    ),
    "pictures": say_count(
        "You may have {count} new picture drawn a minute",
        "You may have {count} new pictures drawn a minute",
    ),
}
APPS_SHARE_OF_PICTURES = 10
"""An app's key alone asks for all its chats, so it may have this many players' worth."""


def require_room_if_rated(db: Database, options: Options, player: Player, most: int) -> None:
    if options.rated and not player.is_bot and count_rated_games(db, player.id) >= most:
        detail = say_count(
            "A person may have {count} unfinished rated game. Finish one first",
            "A person may have {count} unfinished rated games. Finish one first",
            most,
        )
        raise Problem("rate_limited", detail, retry_after=60)


class Quotas:
    def __init__(self, db: Database, settings: Settings) -> None:
        self._db = db
        self._settings = settings
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._exporters: list[str] = []

    def admit_player(self, address: str) -> None:
        if self._settings.rate_limits:
            self._spend("players", self._settings.players_per_minute, address)

    def admit_sign_in(self, address: str) -> None:
        if self._settings.rate_limits:
            self._spend("sign-ins", self._settings.sign_ins_per_minute, address)

    def admit_tournament(self, player_id: str) -> None:
        if self._settings.rate_limits:
            self._spend("games", self._settings.games_per_minute, player_id)

    def admit_picture(self, owner: str, is_app: bool) -> None:
        if self._settings.rate_limits:
            share = APPS_SHARE_OF_PICTURES if is_app else 1
            self._spend("pictures", share * self._settings.pictures_per_minute, owner)

    def admit_game(self, player_id: str, options: Options, seated: Iterable[Player]) -> None:
        """Run it under the players' locks, or requests at one moment all take the last place."""
        self._require_room_for(seated, options)
        if self._settings.rate_limits:
            most = self._settings.max_unfinished_games
            if count_unfinished(self._db, player_id) >= most:
                detail = say_count(
                    "You have {count} unfinished game. Finish or leave one first",
                    "You have {count} unfinished games. Finish or leave one first",
                    most,
                )
                raise Problem("rate_limited", detail, retry_after=60)
            self._spend("games", self._settings.games_per_minute, player_id)

    def admit_hostless_game(self, app_id: str, options: Options, seated: Iterable[Player]) -> None:
        """Run it under the app's lock as well as the players'."""
        self._require_room_for(seated, options)
        most = self._settings.max_hostless_games
        if self._settings.rate_limits and count_hostless_games(self._db, app_id) >= most:
            detail = say_count(
                "This app has {count} unfinished game with no host. Cancel one first",
                "This app has {count} unfinished games with no host. Cancel one first",
                most,
            )
            raise Problem("rate_limited", detail, retry_after=60)

    @contextmanager
    def exporting(self, owner: str) -> Iterator[None]:
        most = self._settings.max_exports
        if self._settings.rate_limits and self._exporters.count(owner) >= most:
            detail = say_count(
                "You already have {count} export under way",
                "You already have {count} exports under way",
                most,
            )
            raise Problem("rate_limited", detail, retry_after=5)
        self._exporters.append(owner)
        try:
            yield
        finally:
            self._exporters.remove(owner)

    def _require_room_for(self, seated: Iterable[Player], options: Options) -> None:
        for player in seated:
            require_room_if_rated(self._db, options, player, self._settings.max_rated_games)

    def _spend(self, what: str, per_minute: int, spender: str) -> None:
        limit = RateLimitItemPerMinute(per_minute, namespace=what)
        if not self._limiter.hit(limit, spender):
            seconds = self._limiter.get_window_stats(limit, spender).reset_time - time()
            detail = _TOO_FAST[what].fill(count=per_minute)
            raise Problem("rate_limited", detail, retry_after=max(1, ceil(seconds)))
