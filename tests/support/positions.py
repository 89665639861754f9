"""Positions and random games for tests that use the engine directly."""

import json
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import strategies as st

from durak_engine import Action, Deal, Refused, Rules, game_from, legal_moves, new_game, play, view
from durak_engine.actions import attack
from durak_engine.cards import deck, sort_hand
from durak_engine.legality import check
from durak_engine.rules import RULE_OPTIONS

RULE_CASES, HOUSE_RULE_CASES = (
    json.loads((Path(__file__).parents[1] / name).read_text())["cases"]
    for name in ("rule_cases.json", "house_rule_cases.json")
)

any_rules = st.builds(
    Rules, **{name: st.sampled_from(list(option.values)) for name, option in RULE_OPTIONS.items()}
)

HOUSE_RULES = ("free_throw_in", "neighbours_only", "first_five", "no_draw", "teams")
HOUSE_TABLES = [
    (Rules(variant=variant, deck_size=size, **dict.fromkeys(switches, True)), seat_count, "house")
    for switches in (*zip(HOUSE_RULES), HOUSE_RULES, (*HOUSE_RULES, "auto_done", "swap_six"))
    for variant, size, seat_count in (("podkidnoy", 24, 4), ("perevodnoy", 36, 6))
]
"""Each house rule alone and all together, at tables where they matter."""


def name_of(table):
    rules, seat_count, _ = table
    return "-".join(
        [*(name for name in RULE_OPTIONS if getattr(rules, name) is True), str(seat_count)]
    )


@st.composite
def any_table(draw):
    """Rules, a seat count that suits them, and a seed."""
    rules = draw(any_rules)
    return rules, draw(st.sampled_from(rules.seat_counts)), str(draw(st.integers(0, 10**9)))


def seeded_tables(count, seed):
    """As `any_table`, for tests that can afford few: each value of each option comes up in turn."""
    columns = {}
    for name, option in RULE_OPTIONS.items():
        columns[name] = list(islice(cycle(option.values), count))
        Random(f"{seed} {name}").shuffle(columns[name])
    tables = []
    for number in range(count):
        rules = Rules(**{name: column[number] for name, column in columns.items()})
        rng, counts = Random(f"{seed} {number}"), rules.seat_counts
        # Half have the fewest seats, since the solver and the nets play only the last two.
        tables.append((rules, rng.choice(counts) if number % 2 else counts[0], f"{seed}-{number}"))
    return tables


def at_seeded_tables(count, seed):
    """Runs a test with each as its `table`."""
    return pytest.mark.parametrize("table", seeded_tables(count, seed), ids=lambda table: table[2])


def position(*hands, stock="", trump=None, first=0, **rules):
    """`position("7S 8S", "9S", trump="H")`: a game at the start of a bout."""
    deal = Deal(
        hands=tuple(tuple(hand.split()) for hand in hands),
        stock=tuple(stock.split()),
        trump_suit=trump,
        first_attacker=first,
    )
    return game_from(Rules(**rules), deal)[0]


def counted(*hands, **options):
    """Every other card was seen to be discarded."""
    state = position(*hands, trump="H", **options)
    held = {card for hand in state.hands for card in hand}
    gone = tuple(card for card in deck(state.rules.deck_size) if card not in held)
    return state._replace(discard=gone, set_aside=0)


def stocked(*hands, turned_up, **options):
    """Every other card is in the stock."""
    placed = {turned_up, *" ".join(hands).split()}
    rest = [card for card in deck(Rules(**options).deck_size) if card not in placed]
    return position(*hands, stock=" ".join([*rest, turned_up]), **options)


def after(state, *ids):
    """Play each action, named by its id, for whoever has the turn. `2:done` names the seat."""
    for step in ids:
        seat, _, action_id = step.rpartition(":")
        state, _ = play(state, int(seat) if seat else state.turn, Action.parse(action_id))
    return state


def random_step(state, rng):
    """A legal action by any seat that has one, in turn or not, with throw-ins of mixed ranks."""
    seats = range(len(state.hands))
    seat, action = rng.choice([(s, move) for s in seats for move in legal_moves(view(state, s))])
    if action.type == "attack" and state.table:
        singles = [move.cards[0] for move in legal_moves(view(state, seat)) if move.cards]
        ranks = {card[0] for pair in state.table for card in pair if card}
        cards = sorted({card for card in singles if card[0] in ranks})
        room = state.attack_limit - len(state.table)
        chosen = attack(*rng.sample(cards, rng.randint(1, min(room, len(cards)))))
        with suppress(Refused):  # A new rule may allow these cards only one by one.
            action = check(view(state, seat), chosen)
    return seat, action


def random_game(rules, seat_count, seed):
    """Yield the state before each action, the seat, the action, the next state and the events."""
    rng = Random(seed)
    state, _ = new_game(rules, seat_count, seed)
    while state.result is None:
        seat, action = random_step(state, rng)
        following, events = play(state, seat, action)
        yield state, seat, action, following, events
        state = following


def reshuffled(state, seat, rng):
    """The same game as `seat` knows it, with every card that it has not seen moved at random."""
    unseen = list(view(state, seat).unseen)
    hidden = set(unseen)
    rng.shuffle(unseen)

    def redeal(cards):
        return tuple(unseen.pop() if card in hidden else card for card in cards)

    hands = tuple(sort_hand(redeal(hand), state.trump_suit) for hand in state.hands)
    return state._replace(hands=hands, stock=redeal(state.stock))
