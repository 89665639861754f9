"""What happened in a finished game: its deal and its moves."""

from collections.abc import Iterator

from durak_engine import Action, Deal, Event
from durak_engine.deal import complete, shuffle
from durak_engine.events import action_in
from durak_service.games.model import Game, Update
from durak_service.pacing import paced


def deal_of(game: Game) -> Deal:
    if game.deal:
        return complete(game.rules, game.deal)
    assert game.seed is not None
    return shuffle(game.rules, len(game.seats), game.seed, game.first_attacker)


def moves_in(update: Update) -> Iterator[tuple[Event, Action, bool]]:
    """Each action with its event, and whether the clock played it."""
    late = None
    for event in paced(update.events, update.game.id, per_slice=1000):
        if event["type"] == "timed_out":
            late = event["seat"]
        elif action := action_in(event):
            yield event, action, event["seat"] == late
            # After a swap, the stand-in goes on to a real move.
            if event["seat"] == late and action.type != "swap_six":
                late = None
