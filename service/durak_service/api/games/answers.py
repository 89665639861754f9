"""How routes write a game and answer with it."""

from functools import partial

from flask import Response

from durak_service.games.model import Update
from durak_service.games.present import encoded_update
from durak_service.games.visit import Visit
from durak_service.games.writer import Step
from durak_service.http.context import services
from durak_service.http.replies import reply
from durak_service.lobby.creating import Admit


def write(visit: Visit, step: Step, status: int = 200, lock: str | None = None) -> Response:
    return answer(visit, services().writer.write(visit, step, lock), status)


def answer(visit: Visit, update: Update, status: int = 200) -> Response:
    response = reply(encoded_update(update, visit.caller.player), status)
    if update.replayed:
        response.headers["Idempotent-Replayed"] = "true"
    if status == 201:
        response.headers["Location"] = f"/v1/games/{update.game.id}"
    return response


def allowance_of(visit: Visit) -> Admit:
    return partial(services().allowances.admit_game, visit.player.id)
