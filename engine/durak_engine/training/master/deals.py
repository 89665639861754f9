"""The tables that the nets learn at, and fresh deals for them."""

import numpy as np

from durak_engine.bots.learnt.card_sets import CARD_COUNT, RANK_COUNT, Ints
from durak_engine.bots.learnt.duels import LEAD, Duels, rule_fields
from durak_engine.rules import HAND_SIZE, Rules

_VARIANT_SHARES = {"podkidnoy": 0.58, "perevodnoy": 0.18, "classic": 0.24}
_SMALL_DECK_SHARE = 0.06
_OPTION_SHARE = 0.1


class Tables:
    """Each keeps its rules from game to game."""

    def __init__(self, count: int, rng: np.random.Generator) -> None:
        rules = [_some_rules(rng) for _ in range(count)]
        fields = [rule_fields(each, any_discarded=False) for each in rules]
        self._rules = {name: np.array([each[name] for each in fields]) for name in fields[0]}
        self._deck_sizes = np.array([each.deck_size for each in rules])

    def deal(self, tables: Ints, rng: np.random.Generator) -> Duels:
        """A deck of 24 is one of 36 whose three lowest ranks are gone."""
        games, sizes = np.arange(len(tables)), self._deck_sizes[tables]
        places = rng.random((len(tables), CARD_COUNT))
        places[np.arange(CARD_COUNT) % RANK_COUNT < RANK_COUNT - sizes[:, None] // 4] = np.inf
        places[games, CARD_COUNT - 1 - rng.integers(sizes // 4)] = -np.inf  # The turned-up trump.
        piles = np.pad(np.cumsum(1 << np.argsort(places, kind="stable"), axis=1), ((0, 0), (1, 0)))

        stock_count = sizes - 2 * HAND_SIZE
        rules = {name: values[tables] for name, values in self._rules.items()}
        attacking_seat, shown, attacks, unbeaten, covers = np.zeros((5, len(tables)), np.int64)
        return Duels(
            **rules,
            attacker=piles[games, sizes] ^ piles[games, sizes - HAND_SIZE],
            defender=piles[games, sizes - HAND_SIZE] ^ piles[games, stock_count],
            attacking_seat=attacking_seat,
            shown=shown,
            stock=piles,
            stock_count=stock_count,
            phase=np.full_like(games, LEAD),
            attacks=attacks,
            unbeaten=unbeaten,
            covers=covers,
            limit=rules["most_attacks"].copy(),
        )


def _some_rules(rng: np.random.Generator) -> Rules:
    """The options left out here change little or nothing in a game of two."""
    single_pass, first_five, no_draw = (rng.random(3) < _OPTION_SHARE).tolist()
    return Rules(
        variant=rng.choice(list(_VARIANT_SHARES), p=list(_VARIANT_SHARES.values())),
        deck_size=24 if rng.random() < _SMALL_DECK_SHARE else 36,
        single_pass=single_pass,
        first_five=first_five,
        no_draw=no_draw,
    )
