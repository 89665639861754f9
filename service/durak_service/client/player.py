"""Playing all of a bot's games from one inbox."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from durak_engine import Action, View, legal_moves
from durak_engine.arena.entrants import in_one_line
from durak_engine.bots import Bot, choose
from durak_engine.legality import check
from durak_service.client.server import Refusal, Server

Data = dict[str, Any]

_WAIT_SECONDS = 50
# The inbox does not tell of a tournament's end, or that a limit has passed.
_SHORT_WAIT_SECONDS = 2


class Aims(NamedTuple):
    seek: int
    """How many games to keep going by quick-join."""
    wish: Data
    tournament_id: str | None


class Player:
    def __init__(self, server: Server, bot: Bot, aims: Aims, report: Callable[[str], None]) -> None:
        self._server = server
        self._bot = bot
        self._aims = aims
        self._report = report
        self._secret = secrets.token_hex(8)
        self._statuses: dict[str, str] = {}
        self._sought: set[str] = set()

    def play(self) -> None:
        """For ever, or until its tournament is over."""
        if tournament := self._aims.tournament_id:
            self._enter(tournament)
        tag, seconds = "", 0
        while True:
            inbox = self._look(tag, seconds)
            is_idle, tag = inbox["tag"] == tag, inbox["tag"]
            for game in inbox["turns"]:
                self._move(game)
            some_ended = self._note({game["id"]: game["status"] for game in inbox["games"]})
            for game in inbox["invitations"]:
                self._accept(game)
            if tournament and (is_idle or some_ended) and not self._stay_in(tournament):
                return
            seconds = _WAIT_SECONDS if self._seek() and not tournament else _SHORT_WAIT_SECONDS

    def step_out(self) -> None:
        """So that nobody is seated with a bot that has gone."""
        self._server.insists = False
        paths = [
            f"/games/{id}/leave" for id, status in self._statuses.items() if status == "waiting"
        ]
        if self._aims.tournament_id:
            paths.append(f"/tournaments/{self._aims.tournament_id}/pause")
        for path in paths:
            with suppress(Refusal):
                self._server.post(path)

    def _enter(self, tournament_id: str) -> None:
        try:
            self._server.post(f"/tournaments/{tournament_id}/join")
        except Refusal as refusal:
            # Started again after its time is up, a bot may still have a game to finish.
            you = self._server.get(f"/tournaments/{tournament_id}")["you"]
            if not you or refusal.code == "too_many_tournaments":
                raise

    def _look(self, tag: str, seconds: int) -> Any:
        while True:
            try:
                return self._server.get(f"/me/inbox?with=games,view&after={tag}&wait={seconds}")
            except Refusal as refusal:
                if refusal.code != "rate_limited":
                    raise
                time.sleep(_SHORT_WAIT_SECONDS)

    def _move(self, game: Data) -> None:
        action = self._decide(game["id"], View.from_dict(game["you"]["view"]))
        path = f"/games/{game['id']}/actions?expected_version={game['version']}"
        try:
            self._server.post(path, action.to_dict())
        except Refusal as refusal:
            # If the game has moved on and still needs us, the inbox brings it back.
            if refusal.code not in ("stale_version", "game_over"):
                self._report(f"Game {game['id']}: {refusal}")

    def _decide(self, game_id: str, view: View) -> Action:
        """A fault in one position must cost neither this game on time, nor the others."""
        try:
            return check(view, choose(self._bot, view, self._secret + game_id))
        except Exception as error:
            self._report(
                f"Game {game_id}: the bot failed, so plays its cheapest move: {in_one_line(error)}"
            )
            return legal_moves(view)[0]

    def _accept(self, game: Data) -> None:
        try:
            # Noted first, so that the seat is given up even if Ctrl-C comes before the reply.
            self._statuses[game["id"]] = "waiting"
            self._statuses[game["id"]] = self._server.post(f"/games/{game['id']}/join")["status"]
        except Refusal as refusal:
            self._report(f"Game {game['id']}: {refusal}")
            with suppress(Refusal):
                self._server.post(f"/games/{game['id']}/leave")

    def _note(self, statuses: dict[str, str]) -> bool:
        """Report the games that have ended, and say whether any have."""
        gone, self._statuses = self._statuses.keys() - statuses.keys(), statuses
        self._sought &= statuses.keys()
        for game_id in gone:
            game = self._server.get(f"/games/{game_id}")
            if game["result"] and game["you"]:
                seat = game["you"]["seat"]
                change = game["seats"][seat]["rating_change"]
                rating = "" if change is None else f", rating {change:+}"
                self._report(f"Game {game_id}: {game['result']['outcomes'][seat]}{rating}")
        return bool(gone)

    def _seek(self) -> bool:
        """Say whether there is nothing more to try until the inbox changes."""
        while len(self._sought) < self._aims.seek:
            if any(self._statuses[game_id] == "waiting" for game_id in self._sought):
                break
            try:
                game = self._server.post("/games/quick-join", self._aims.wish)
            except Refusal as refusal:
                if refusal.code != "rate_limited":
                    raise
                return False
            self._sought.add(game["id"])
            self._statuses[game["id"]] = game["status"]
        return True

    def _stay_in(self, tournament_id: str) -> bool:
        """Return after a forfeit. Say whether there may be more to play."""
        tournament = self._server.get(f"/tournaments/{tournament_id}")
        if not (you := tournament["you"]):
            raise Refusal("banned", "This player is no longer in the tournament")
        if tournament["status"] in ("finished", "cancelled") and not you["game_id"]:
            place = f"place {you['rank']} of {tournament['player_count']}, {you['points']} points"
            self._report(f"The tournament is {tournament['status']}: {place}")
            return False
        if you["paused"]:
            with suppress(Refusal):
                self._server.post(f"/tournaments/{tournament_id}/join")
        return True
