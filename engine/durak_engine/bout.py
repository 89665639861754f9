"""How a bout opens, who is asked to throw in, and what follows its end."""

from durak_engine.cards import sort_hand
from durak_engine.ending import newly_safe, verdict
from durak_engine.events import Event
from durak_engine.result import Result
from durak_engine.rules import HAND_SIZE
from durak_engine.state import State, with_hand
from durak_engine.table import cards_on, ranks_on
from durak_engine.turns import (
    Seats,
    attack_limit,
    drawing_order,
    next_attacker,
    next_defender,
    throwers,
)


def open_bout(state: State, attacker: int, events: list[Event]) -> State:
    state = face_defender(state, attacker)._replace(
        bout=state.bout + 1, phase="attack", turn=attacker
    )
    events.append(
        {
            "type": "bout_started",
            "bout": state.bout,
            "attacker": attacker,
            "defender": state.defender,
        }
    )
    return state


def face_defender(state: State, attacker: int) -> State:
    """Turn the bout on this attacker's defender, and set the limit by that seat's hand."""
    defender = next_defender(state.rules, attacker, state.hands, state.stock)
    assert defender is not None, "an undecided game has two seats that are in"
    limit = attack_limit(state.rules, len(state.hands[defender]), state.discard or state.set_aside)
    return state._replace(attacker=attacker, defender=defender, attack_limit=limit)


def ask(state: State, events: list[Event]) -> State:
    """Begin a round of asking, or end the bout if there is nobody to ask."""
    return _ask_among(state, _throwers(state), events)


def ask_on(state: State, seat: int, events: list[Event], *, done: bool) -> State:
    """Go on with the round after this seat has said done, or has added to a take."""
    if not state.opened:
        seats = _throwers(state)
        return _ask_among(state, seats[seats.index(seat) + done :], events)
    # The others' hands are not looked at again, so that a swap changes nothing.
    stays = not done and _is_asked(state, seat)
    asked = tuple([other for other in state.asked if other != seat or stays])
    if asked and len(state.table) < state.attack_limit:
        return state._replace(turn=asked[0], asked=asked)
    return _close_bout(state, events)


def finish(state: State, result: Result, events: list[Event]) -> State:
    events.append({"type": "finished", "result": result.to_dict()})
    return state._replace(result=result)


def _throwers(state: State) -> Seats:
    seat_count = len(state.hands)
    return throwers(state.rules, state.attacker, state.defender, seat_count, state.finish_order)


def _ask_among(state: State, seats: Seats, events: list[Event]) -> State:
    if len(state.table) < state.attack_limit:
        for seat in seats:
            if not _is_asked(state, seat):
                continue
            if state.rules.free_throw_in and (state.opened or seat != state.attacker):
                asked = tuple([other for other in seats if _is_asked(state, other)])
                return state._replace(turn=seat, opened=True, asked=asked)
            return state._replace(turn=seat)
    return _close_bout(state, events)


def _is_asked(state: State, seat: int) -> bool:
    if state.rules.auto_done:
        ranks = ranks_on(state.table)
        return any(card[0] in ranks for card in state.hands[seat])
    return bool(state.hands[seat])


def _close_bout(before: State, events: list[Event]) -> State:
    took = before.phase == "taking"
    state = _draw(_clear_table(before, events), events)

    safe = newly_safe(state)
    events.extend({"type": "safe", "seat": seat} for seat in safe)
    idle = took and not safe and state.stock == before.stock
    state = state._replace(
        emptied=(),
        finish_order=state.finish_order + safe,
        idle_bouts=state.idle_bouts + 1 if idle else 0,
        opened=False,
        asked=(),
    )

    if result := verdict(state):
        return finish(state, result, events)
    attacker = next_attacker(state.rules, state.defender, took, state.hands, state.stock)
    assert attacker is not None, "an undecided game has two seats that are in"
    return open_bout(state, attacker, events)


def _clear_table(state: State, events: list[Event]) -> State:
    cards = cards_on(state.table)
    if state.phase != "taking":
        events.append({"type": "discarded", "cards": cards})
        return state._replace(table=(), discard=(*state.discard, *cards))
    events.append({"type": "picked_up", "seat": state.defender, "cards": cards})
    hand = sort_hand((*state.hands[state.defender], *cards), state.trump_suit)
    return state._replace(
        table=(), hands=with_hand(state, state.defender, hand), shown=state.shown.union(cards)
    )


def _draw(state: State, events: list[Event]) -> State:
    for seat in drawing_order(state.attacker, state.defender, len(state.hands)):
        wanted = HAND_SIZE - len(state.hands[seat])
        if wanted <= 0 or not state.stock:
            continue
        cards, stock = state.stock[:wanted], state.stock[wanted:]
        trump_card = None if stock else cards[-1]
        events.append(
            {
                "type": "drew",
                "seat": seat,
                "count": len(cards),
                "cards": list(cards),
                "trump_card": trump_card,
            }
        )
        state = state._replace(
            hands=with_hand(state, seat, sort_hand(state.hands[seat] + cards, state.trump_suit)),
            stock=stock,
            shown=state.shown | {trump_card} if trump_card else state.shown,
        )
    return state
