"""What an operator does to players and games."""

from functools import partial
from typing import Any
from unicodedata import category

from durak_service.config import Fatal, Settings
from durak_service.db.pool import Database
from durak_service.games.call import Lookup, read_call
from durak_service.games.present import SPECTATOR, game_for
from durak_service.games.writer import Writer
from durak_service.ids import is_id
from durak_service.lobby.lists import open_game_ids
from durak_service.moderation.bans import ban, unban
from durak_service.moderation.cancelling import stop_game
from durak_service.moderation.cleanups import begin_cleanup
from durak_service.players.deletion import delete_player
from durak_service.players.names import check_name
from durak_service.players.profile import edit_profile
from durak_service.players.store import find_player
from durak_service.times import rfc3339

Data = dict[str, Any]

_SHOWN = ("id", "name", "is_bot", "app_id", "external_id", "banned_by_operator", "banned_by_app")


class Operator:
    def __init__(self, db: Database, writer: Writer, settings: Settings) -> None:
        self._db = db
        self._writer = writer
        self._settings = settings

    def show_player(self, player_id: str) -> Data:
        player = find_player(self._db, player_id)
        return {
            **{name: getattr(player, name) for name in _SHOWN},
            "created_at": rfc3339(player.created_at),
            "unfinished_game_ids": open_game_ids(self._db, player_id),
        }

    def ban_player(self, player_id: str) -> Data:
        ban(self._db, self._writer, find_player(self._db, player_id).id)
        return self.show_player(player_id)

    def unban_player(self, player_id: str) -> Data:
        unban(self._db, find_player(self._db, player_id).id)
        return self.show_player(player_id)

    def rename_player(self, player_id: str, name: str | None) -> Data:
        if name is not None:
            longest = self._settings.max_name_length
            if len(name) > longest or any(category(each) in ("Cc", "Cs") for each in name):
                raise Fatal(f"A name has at most {longest} characters, and no control characters")
            check_name(name)
        edit_profile(self._db, find_player(self._db, player_id).id, {"name": name})
        return self.show_player(player_id)

    def delete_player(self, player_id: str) -> Data:
        cleanup = delete_player(self._db, find_player(self._db, player_id).id)
        begin_cleanup(self._db, self._writer, cleanup)
        return {"id": player_id, "deleted": True}

    def show_game(self, game_id: str) -> Data:
        game = read_call(self._db, Lookup(game_id if is_id(game_id) else "")).game
        return {**game_for(game, SPECTATOR), "app_id": game.app_id, "ref": game.ref}

    def cancel_game(self, game_id: str) -> Data:
        self._writer.write_to(self.show_game(game_id)["id"], partial(stop_game, self._db))
        return self.show_game(game_id)
