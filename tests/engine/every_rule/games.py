"""Seeded games under each rule that `Rules` declares, and where the rule first shows in each."""

from dataclasses import replace
from functools import cache, cached_property
from random import Random
from typing import NamedTuple

from durak_engine import (
    Action,
    Deal,
    Invalid,
    Refused,
    Rules,
    State,
    game_from,
    legal_moves,
    new_game,
    play,
    view,
    waiting_for,
)
from durak_engine.cards import SUITS, deck
from durak_engine.rules import RULE_OPTIONS, VARIANTS
from tests.support.positions import random_step

MOST_GAMES = 400
_GAMES_ALONE = 240
"""Later games switch other rules on too, for a rule that only changes another."""


class Rule(NamedTuple):
    """One value of an option, other than its default."""

    name: str
    value: object

    def __str__(self):
        return self.name if self.value is True else f"{self.name}-{self.value}"

    def left_out_of(self, rules):
        return replace(rules, **{self.name: RULE_OPTIONS[self.name].default})


EVERY_RULE = [
    Rule(name, value)
    for name, option in RULE_OPTIONS.items()
    for value in option.values
    if value != option.default
]


class Step(NamedTuple):
    before: State
    seat: int
    action: Action
    after: State


class Game:
    """Played at random by the engine, from a shuffled deck or from a small chosen ending."""

    def __init__(self, rules, seat_count, seed, is_ending=False):
        self.rules, self.seat_count, self.seed, self.is_ending = rules, seat_count, seed, is_ending
        self.start = self._dealt(rules)
        self._differences = {}

    def __str__(self):
        chosen = [str(rule) for rule in EVERY_RULE if getattr(self.rules, rule.name) == rule.value]
        return f"{', '.join(chosen) or 'default rules'}; {self.seat_count} seats; seed {self.seed}"

    @cached_property
    def steps(self):
        steps, state, rng = [], self.start, Random(self.seed)
        while state.result is None:
            seat, action = random_step(state, rng)
            # Players who seldom stop fill the table, and keep the game short and close.
            if not action.cards:
                seat, action = random_step(state, rng)
            steps.append(Step(state, seat, action, state := play(state, seat, action)[0]))
        return steps

    def first_difference(self, rule):
        """After how many steps the same deal and moves look different without the rule, if ever."""
        if rule not in self._differences:
            self._differences[rule] = self._compare_with(rule.left_out_of(self.rules))
        return self._differences[rule]

    def _compare_with(self, rules):
        try:
            other = self._dealt(rules)
        except Invalid:
            return 0
        for number, (state, seat, action, _) in enumerate(self.steps):
            if _outwardly(state) != _outwardly(other):
                return number
            try:
                other, _ = play(other, seat, action)
            except Refused:  # A throw-in of mixed ranks is not among the moves that are listed.
                return number
        return None if _outwardly(self.steps[-1].after) == _outwardly(other) else len(self.steps)

    def _dealt(self, rules):
        if not self.is_ending:
            return new_game(rules, self.seat_count, self.seed)[0]
        # Few ranks, so that there is much to throw in and to pass, and the last cards meet.
        rng, cards = Random(self.seed), deck(self.rules.deck_size)
        ranks = rng.sample(cards[: len(cards) // len(SUITS)], 3)
        held = [card[0] + suit for card in ranks for suit in SUITS]
        held = rng.sample(held, min(len(held), self.seat_count * rng.randint(2, 4)))
        hands = tuple(tuple(held[seat :: self.seat_count]) for seat in range(self.seat_count))
        state, _ = game_from(rules, Deal(hands=hands, trump_suit="H"))
        gone = tuple(card for card in deck(rules.deck_size) if card not in held)
        return state._replace(discard=gone, set_aside=0)


def games_under(rule):
    """Whole games and endings by turns. They are the same ones whatever other rules are added."""
    return (_game_under(rule, number) for number in range(MOST_GAMES))


@cache
def mixed_games():
    """Games in which rules meet: every switch at once, and then options at random."""
    switches = {name: True for name, option in RULE_OPTIONS.items() if option.is_switch}
    mixes = [{**switches, "variant": variant} for variant in VARIANTS[1:]]
    mixes += [_some_options(f"mix-{number}", share=0.5) for number in range(22)]
    return [
        _game(Rules(**options), f"mix-{number}", is_ending=number % 3 == 2)
        for number, options in enumerate(mixes)
    ]


@cache
def mixed_endings():
    """For the copies that play only the last two seats, and so sit out most of `mixed_games`."""
    seeds = [f"ending-{number}" for number in range(40)]
    return [_game(Rules(**_some_options(seed, share=0.4)), seed, is_ending=True) for seed in seeds]


def moves_by_seat(state):
    return [legal_moves(view(state, seat)) for seat in range(len(state.hands))]


@cache
def _game_under(rule, number):
    seed = f"{rule}-{number}"
    variants = RULE_OPTIONS[rule.name].variants or VARIANTS
    options = _some_options(seed, share=0.4) if number >= _GAMES_ALONE else {}
    options["variant"] = variants[number // 2 % len(variants)]
    options["deck_size"] = Random(f"{seed} deck").choice((24, 24, 36))
    return _game(Rules(**{**options, rule.name: rule.value}), seed, is_ending=number % 2 == 1)


def _game(rules, seed, is_ending):
    """Half have the fewest seats, since the solver and the nets play only the last two."""
    counts = rules.seat_counts
    seat_count = Random(f"{seed} seats").choice([*counts, *counts[:1] * (len(counts) - 2)])
    return Game(rules, seat_count, seed, is_ending)


def _some_options(seed, share):
    return {
        rule.name: rule.value for rule in EVERY_RULE if Random(f"{seed} {rule}").random() < share
    }


def _outwardly(state):
    return moves_by_seat(state), waiting_for(state), state.hands, state.shown, state.result
