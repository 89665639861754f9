"""What the house rules change for bots and hints."""

from functools import partial
from random import Random

import pytest

from durak_engine import Action, Refused, Rules, legal_moves, view, waiting_for
from durak_engine.actions import DONE
from durak_engine.bots import BOTS, choose, hint
from durak_engine.bots.expert import Budget, decide
from durak_engine.bots.guesses import guesses
from durak_engine.bots.hints import advise
from durak_engine.bots.masks import mask_of
from durak_engine.bots.playouts import Trial
from durak_engine.bots.position import bout_after
from durak_engine.cards import deck
from tests.support.positions import after, counted, random_game


def risk(state, action_id):
    """What one playout on the true hands makes of a move."""
    seen, action = view(state, state.turn), Action.parse(action_id)
    hands, cards = [mask_of(hand, "H") for hand in state.hands], mask_of(action.cards, "H")
    return Trial(seen, Random(0)).risk(hands, [], cards, bout_after(seen, action))


def test_going_out_is_no_success_if_the_partner_is_left_to_lose():
    hands = "7S", "9S", "6C 7C 8D 9D", "AH"
    assert risk(counted(*hands), "attack-7S") == 0
    assert risk(counted(*hands, teams=True), "attack-7S") > 0.9


def test_playouts_know_who_loses_by_the_last_card():
    hands = "7S", "9S", "TD", "6D"
    state = counted(*hands, teams=True, no_draw=True)
    assert risk(state, "attack-7S") > 0.5
    state = after(state, "attack-7S", "defend-9S")
    assert risk(state, "attack-6D") == 0
    assert risk(after(state, "attack-6D"), "defend-TD-6D") == 1
    assert risk(state._replace(rules=Rules(teams=True)), "attack-6D") == 0.5


def test_every_seat_that_is_asked_gets_a_move_from_its_own_hand():
    table = Rules(free_throw_in=True, deck_size=24), 4, "asked"
    views = [view(s, seat) for s, *_ in random_game(*table) for seat in waiting_for(s)[1:]]
    views = [seen for seen in views if legal_moves(seen) != [DONE]]
    assert views
    for seen in views:
        hands, _ = next(guesses(seen, Random(0)))
        assert hands[seen.seat] == mask_of(seen.hand, seen.trump_suit)
        for move in (hint(seen).action, *(choose(bot, seen) for bot in BOTS.values())):
            assert move in legal_moves(seen)


def test_nobody_is_advised_to_race_the_defender():
    seen = view(after(counted("7S 7C", "9S 9C", free_throw_in=True), "attack-7S"), 0)
    assert legal_moves(seen)
    for ask in (hint, *(partial(choose, bot) for bot in BOTS.values())):
        with pytest.raises(Refused) as refusal:
            ask(seen)
        assert refusal.value.code == "not_your_turn"


def test_with_no_draws_a_hint_promises_the_win_that_would_have_been_a_draw():
    assert advise(view(counted("6C 6S", "7C 7S"), 0)).code == "forced_draw"
    assert advise(view(counted("6C 6S", "7C 7S", no_draw=True), 0)).code == "forced_win"


def test_a_hint_promises_nothing_that_a_quick_throw_in_could_spoil():
    def code(*hands, **options):
        return advise(view(counted(*hands, variant="perevodnoy", **options), 0)).code

    assert code("7S 7H AH", "7C 7D 6C") == "forced_win"
    assert code("7S 7H AH", "7C 7D 6C", free_throw_in=True) != "forced_win"
    assert code("7S 7H AH", "7C 8D 6C", free_throw_in=True) == "forced_win"


def test_nothing_is_proven_while_the_limit_has_yet_to_rise():
    cards = deck(24)
    trumps, plain = cards[12:18], cards[:12] + cards[18:]
    state = counted(" ".join(plain), " ".join(trumps), deck_size=24, first_five=True)
    state = after(state, "attack-9C-9D-9S", "defend-9H-9C")
    assert decide(view(state, 1), Random(0), Budget(50, 10**5)).proven is None
