"""How routes write a game and answer with it."""

from collections.abc import Sequence
from functools import partial

from flask import Response

from durak_service.games.model import Update
from durak_service.games.present import encoded_update
from durak_service.games.visit import Visit
from durak_service.games.writer import Step
from durak_service.http.context import services, viewer_of
from durak_service.http.replies import written_reply
from durak_service.lobby.creating import Admit


def write(visit: Visit, step: Step, status: int = 200, locks: Sequence[str] = ()) -> Response:
    return answer(visit, services().writer.write(visit, step, locks), status)


def answer(visit: Visit, update: Update, status: int = 200) -> Response:
    body = encoded_update(update, viewer_of(visit.caller))
    return written_reply(body, status, f"/v1/games/{update.game.id}", update.replayed)


def allowance_of(visit: Visit) -> Admit:
    return partial(services().allowances.admit_game, visit.player.id)
