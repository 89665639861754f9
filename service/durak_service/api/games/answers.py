"""How routes write a game and answer with it."""

from collections.abc import Sequence
from functools import partial

from flask import Response

from durak_service.games.call import Call
from durak_service.games.model import Update
from durak_service.games.present import encoded_update
from durak_service.games.writer import Step
from durak_service.http.context import services, viewer_of
from durak_service.http.replies import written_reply
from durak_service.lobby.creating import Admit


def write(call: Call, step: Step, status: int = 200, locks: Sequence[str] = ()) -> Response:
    return answer(call, services().writer.write(call, step, locks), status)


def answer(call: Call, update: Update, status: int = 200) -> Response:
    body = encoded_update(update, viewer_of(call.caller))
    return written_reply(body, status, f"/v1/games/{update.game.id}", update.replayed)


def quota_of(call: Call) -> Admit:
    return partial(services().quotas.admit_game, call.player.id)
