"""An app plays a game as one of its users, through openapi-generator's client `durak_api`."""

import os
import sys

from durak_api import ApiClient, AppPlayerInput, AppsApi, Configuration, GamesApi, NewGame, PlayApi

url = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
client = ApiClient(Configuration(url, access_token=os.environ["DURAK_APP_KEY"]))
apps, games, play = AppsApi(client), GamesApi(client), PlayApi(client)

user = apps.put_app_player("user-1", AppPlayerInput(name="Masha")).external_id
game = games.create_game(durak_player=user, new_game=NewGame(ref="chat-42"))
while game.you.to_act:
    game = play.play_action(game.id, game.you.legal_moves[0], durak_player=user)

played = apps.list_app_games(ref="chat-42", status="finished").items
print(f"The game is {game.status}. Played: {len(played)}")
