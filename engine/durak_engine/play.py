"""State, seat and action in; a new state and events out."""

from durak_engine.actions import Action
from durak_engine.bout import ask, ask_on, face_defender, finish
from durak_engine.cards import Card, lowest_trump, sort_hand
from durak_engine.ending import defeat
from durak_engine.errors import Refused
from durak_engine.events import Event
from durak_engine.legality import check
from durak_engine.messages import say
from durak_engine.state import State, with_hand
from durak_engine.table import Pair, Table, unbeaten
from durak_engine.view import view


def play(state: State, seat: int, action: Action) -> tuple[State, list[Event]]:
    """Play one action, or raise `Refused`. Pass the events through `event_for` to show them."""
    action = check(view(state, seat), action)
    event = {"type": action.type, "seat": seat, **action.to_dict()}
    events = [event]
    state = state._replace(action_count=state.action_count + 1)
    cards = action.cards

    match action.type:
        case "attack":
            state = _lay(state, seat, cards, (*state.table, *map(Pair, cards)))
            if state.phase == "taking":
                state = ask_on(state, seat, events, done=False)
            else:
                state = state._replace(phase="defend", turn=state.defender, asked=())
        case "defend":
            table = tuple(
                Pair(pair.attack, cards[0]) if pair.attack == action.against else pair
                for pair in state.table
            )
            state = _lay(state, seat, cards, table)
            if not unbeaten(table):
                state = ask(state._replace(phase="throw_in"), events)
        case "pass":
            state = face_defender(_lay(state, seat, cards, (*state.table, Pair(cards[0]))), seat)
            state = state._replace(turn=state.defender)
            event["defender"] = state.defender
        case "take":
            state = ask(state._replace(phase="taking"), events)
        case "done":
            state = ask_on(state, seat, events, done=True)
        case "swap_six":
            event["gained"] = state.stock[-1]
            state = _swap(state, seat, cards[0])
    return state, events


def resign(state: State, seat: int, *, on_time: bool = False) -> tuple[State, list[Event]]:
    """End the game with `seat` as the durak. `on_time` marks a forfeit on the clock."""
    seen = view(state, seat)
    if seen.result is not None:
        raise Refused(say("The game is over"), "game_over")
    if seat in seen.finish_order:
        raise Refused(say("You are already safe, so there is nothing to resign"), "already_safe")
    events: list[Event] = [{"type": "timed_out" if on_time else "resigned", "seat": seat}]
    result = defeat(state, "timeout" if on_time else "resigned", seat)
    return finish(state, result, events), events


def _lay(state: State, seat: int, cards: tuple[Card, ...], table: Table) -> State:
    hand = tuple([card for card in state.hands[seat] if card not in cards])
    six = lowest_trump(state.rules.deck_size, state.trump_suit)
    return state._replace(
        hands=with_hand(state, seat, hand),
        table=table,
        shown=state.shown.difference(cards),
        emptied=state.emptied if hand else (*state.emptied, seat),
        six_played=state.six_played or six in cards,
    )


def _swap(state: State, seat: int, six: Card) -> State:
    gained = state.stock[-1]
    hand = (gained if card == six else card for card in state.hands[seat])
    return state._replace(
        hands=with_hand(state, seat, sort_hand(hand, state.trump_suit)),
        stock=(*state.stock[:-1], six),
        shown=(state.shown - {six}) | {gained},
    )
