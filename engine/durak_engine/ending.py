"""Who is safe after a bout, whether the game is over, and who has lost it."""

from durak_engine.result import Reason, Result, judge
from durak_engine.rules import STALEMATE_ACTIONS, STALEMATE_BOUTS
from durak_engine.state import State
from durak_engine.turns import Seats, a_team_is_out, partners


def newly_safe(state: State) -> Seats:
    """Once everybody has drawn, in the order in which they played their last card."""
    safe = tuple([seat for seat in state.emptied if not state.hands[seat]])
    return safe[:-1] if state.rules.no_draw and not any(state.hands) else safe


def verdict(state: State) -> Result | None:
    """The result, if the bout that has just been cleared away was the last."""
    hands = state.hands
    holders = [seat for seat, hand in enumerate(hands) if hand]
    if not holders:
        if state.rules.no_draw:
            # The defender has beaten everything, and so played the last card.
            return defeat(state, "cards", state.defender)
        return _draw(state, "cards", state.finish_order[-2:])
    if len(holders) == 1 or (state.rules.teams and a_team_is_out(hands)):
        return defeat(state, "cards", max(holders, key=lambda seat: len(hands[seat])))
    if state.idle_bouts >= STALEMATE_BOUTS or state.action_count >= STALEMATE_ACTIONS:
        return _draw(state, "stalemate", tuple(holders))
    return None


def defeat(state: State, reason: Reason, durak: int) -> Result:
    seat_count = len(state.hands)
    its_partners = partners(state.rules, durak, seat_count)
    return judge(reason, seat_count, state.finish_order, durak=durak, partners=its_partners)


def _draw(state: State, reason: Reason, between: Seats) -> Result:
    seat_count = len(state.hands)
    drawn = range(seat_count) if state.rules.teams else between
    return judge(reason, seat_count, state.finish_order, drawn=drawn)
