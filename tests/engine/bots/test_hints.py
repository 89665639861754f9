"""Whatever a hint claims is checked against the real cards, hidden ones included."""

import re
from functools import partial
from itertools import islice, product
from random import Random

import pytest

from durak_engine import (
    Action,
    Refused,
    Rules,
    beats,
    label,
    legal_moves,
    new_game,
    parse_card,
    play,
    view,
    waiting_for,
)
from durak_engine.bots import BOTS, choose, hint, master
from durak_engine.bots.expert import Budget, Decision, decide
from durak_engine.bots.hints import explain
from durak_engine.bots.smart import by_habit, thrifty_moves
from durak_engine.cards import RANK_OF
from durak_engine.rules import VARIANTS
from durak_engine.table import ranks_on, unbeaten
from tests.support.positions import HOUSE_TABLES, after, position, random_game, stocked


class Move:
    """An action in a real game, and the facts about it."""

    def __init__(self, state, seat, action):
        self.state, self.seat, self.action, self.cards = state, seat, action, action.cards
        self.hand = state.hands[seat]
        self.next = play(state, seat, action)[0]
        ranks = ranks_on(state.table)
        self.playable = [card for card in self.hand if not ranks or card[0] in ranks]

    def beaters(self, attack, seat=None):
        hand = self.hand if seat is None else self.state.hands[seat]
        return [card for card in hand if beats(card, attack, self.state.trump_suit)]

    def trumps(self, cards):
        return [card for card in cards if card[1] == self.state.trump_suit]

    def all_trumps(self, cards):
        return bool(cards) and self.trumps(cards) == cards

    def cheapest_of(self, cards):
        prices = {card: (bool(self.trumps([card])), RANK_OF[card]) for card in cards}
        return prices[self.cards[0]] == min(prices.values())

    def can_beat_all(self):
        choices = [self.beaters(attack) for attack in unbeaten(self.state.table)]
        return any(len(set(covers)) == len(covers) for covers in product(*choices))

    def keeps(self, cards):
        return all(parse_card(card) in self.next.hands[self.seat] for card in cards.split())


CLAIMS = {
    "you gain a higher trump": lambda m: RANK_OF[m.state.stock[-1]] > RANK_OF[m.cards[0]],
    "the next player must answer the attack instead of you": lambda m: (
        m.seat != m.next.defender == m.next.turn
    ),
    "it empties your hand": lambda m: not m.next.hands[m.seat],
    "the defender is taking, and must pick up whatever you add": lambda m: (
        m.state.phase == "taking"
    ),
    "the defender has no card that beats (.+)": lambda m, card: (
        parse_card(card) in m.cards and not m.beaters(parse_card(card), m.state.defender)
    ),
    r"it sheds (\d) cards at once": lambda m, count: len(m.cards) == int(count) > 1,
    "it is the cheapest card that you can play": lambda m: m.cheapest_of(m.playable),
    "you also hold (.+), which could follow it": lambda m, card: (
        m.keeps(card)
        and parse_card(card)[0] == m.cards[0][0]
        and m.state.rules.variant != "classic"
        and len(m.next.table) < m.next.attack_limit
    ),
    "it sheds a card, and gives the defender one more to answer": lambda m: (
        len(m.cards) == len(unbeaten(m.next.table)) == 1 and m.next.phase == "defend"
    ),
    "it keeps your trumps for later": lambda m: m.trumps(m.hand) and not m.trumps(m.cards),
    "it is your only card that beats it": lambda m: m.beaters(m.action.against) == [*m.cards],
    "it is your cheapest card that beats it": lambda m: m.cheapest_of(m.beaters(m.action.against)),
    "its rank is already on the table, so it allows no new throw-in": lambda m: (
        m.cards[0][0] in ranks_on(m.state.table)
    ),
    "it keeps (.+) for later": Move.keeps,
    "you have no card that beats (.+)": lambda m, card: (
        parse_card(card) in unbeaten(m.state.table) and not m.beaters(parse_card(card))
    ),
    "you have too few cards that beat these attacks": lambda m: not m.can_beat_all(),
    "beating (.+) would cost you a trump": lambda m, card: m.all_trumps(
        m.beaters(parse_card(card))
    ),
    "you have nothing to throw in": lambda m: not m.playable,
    "throwing in would cost you a trump": lambda m: m.all_trumps(m.playable),
    "it looks best after trying out how the game could go on": lambda m: (
        len(legal_moves(view(m.state, m.seat))) > 1
    ),
}


def test_the_reason_for_any_move_is_true():
    made = set()
    tables = [
        (Rules(variant=variant, swap_six=True), seat_count, seed)
        for variant, seat_count, seed in product(VARIANTS, (2, 4), "abc")
    ]
    for table in tables + HOUSE_TABLES:
        steps = islice(random_game(*table), 150)
        moments = [(state, seat) for state, *_ in steps for seat in waiting_for(state)]
        for state, seat in moments:
            seen = view(state, seat)
            for action in legal_moves(seen):
                advice = explain(seen, Decision(action))
                reason = advice.reason.removeprefix(f"{label(seen, action)}: ").removesuffix(".")
                claim, found = next((c, f) for c in CLAIMS if (f := re.fullmatch(c, reason)))
                assert CLAIMS[claim](Move(state, seat, action), *found.groups()), (reason, state)
                made.add((claim, advice.code))
    claims, codes = zip(*made, strict=True)
    assert sorted(claims) == sorted(CLAIMS)
    assert len(set(codes)) == len(codes)


def test_a_promised_win_or_draw_is_delivered_against_the_expert():
    promised = set()
    for variant, seed in product(VARIANTS, "abcdef"):
        states = [state for state, *_ in random_game(Rules(variant=variant), 2, seed)]
        state = states[-8]
        seat, reason = state.turn, hint(view(state, state.turn)).reason
        if promise := re.search("you can force a (win|draw)", reason):
            while state.result is None:
                seen = view(state, state.turn)
                move = hint(seen).action if state.turn == seat else choose(BOTS["expert"], seen)
                state, _ = play(state, state.turn, move)
            assert state.result.outcomes[seat] == {"win": "safe", "draw": "draw"}[promise[1]]
            promised.add(promise[1])
    assert "win" in promised


@pytest.mark.parametrize("ask", [hint, master.hint])
def test_no_early_trump_is_spent_where_a_plain_card_beats(ask):
    state, _ = new_game(Rules(), 2, "k385")
    for _ in range(16):
        state, _ = play(state, state.turn, legal_moves(view(state, state.turn))[0])
    seen = view(state, state.turn)
    assert Action.parse("defend-AD-6S") in set(legal_moves(seen)) - set(thrifty_moves(seen))
    assert ask(seen).action in thrifty_moves(seen)


def test_a_trump_stays_a_choice_where_it_is_needed_or_the_stock_is_short():
    state = after(stocked("6C 6S", "7C AH", turned_up="7H"), "attack-6C-6S")
    seen = view(state, 1)
    assert [move.id for move in thrifty_moves(seen)] == ["defend-7C-6C", "defend-AH-6S", "take"]
    assert thrifty_moves(seen._replace(stock_count=11)) == legal_moves(seen)


def test_a_small_search_leaves_the_rule_of_thumb_only_with_good_cause():
    def departures(sober):
        steps = islice(random_game(Rules(), 2, "habit"), 40)
        views = [view(state, seat) for state, seat, *_ in steps]
        decide_on = partial(decide, rng=Random(0), budget=Budget(300, 0), sober=sober)
        return sum(decide_on(seen).action != by_habit(seen) for seen in views)

    assert 0 < departures(sober=True) < departures(sober=False) / 2


def test_a_hint_names_the_move_and_then_says_why():
    seen = view(after(position("TS 6C", "9S 7D", trump="H"), "attack-TS"), 1)
    action, reason = hint(seen)
    assert label(seen, action) == "Take"
    assert reason == "Take: you have no card that beats 10♠."


def test_a_hint_or_a_bot_out_of_turn_is_refused():
    state = position("7S", "9S", trump="H")
    ended = after(state, "attack-7S", "defend-9S")
    for seen, code in (
        (view(state, 1), "not_your_turn"),
        (view(state, None), "not_your_turn"),
        (view(ended, 0), "game_over"),
    ):
        for ask in (hint, master.hint, *(partial(choose, bot) for bot in BOTS.values())):
            with pytest.raises(Refused) as refusal:
                ask(seen)
            assert refusal.value.code == code
