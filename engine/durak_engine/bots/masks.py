"""Sets of cards as the bits of an integer, which is what makes searching affordable.

Bits rise with a card's worth: three plain suits for each rank, and then the trumps. So
`cards & -cards` is the cheapest card of a set. Tables are indexed by a card's `bit_length()`.
"""

from collections.abc import Iterable

from durak_engine.cards import RANK_OF, RANKS, SUITS, Card, Suit, beats

Mask = int

_FIRST_TRUMP = 3 * len(RANKS)


def _by_worth(trump: Suit) -> list[Card]:
    plain = [rank + suit for rank in RANKS for suit in SUITS if suit != trump]
    return plain + [rank + trump for rank in RANKS]


_CARDS = {trump: _by_worth(trump) for trump in SUITS}
_BITS = {trump: {card: 1 << at for at, card in enumerate(_CARDS[trump])} for trump in SUITS}


def mask_of(cards: Iterable[Card], trump: Suit) -> Mask:
    return sum(map(_BITS[trump].__getitem__, cards))


def cards_in(mask: Mask, trump: Suit) -> list[Card]:
    return [_CARDS[trump][card.bit_length() - 1] for card in each(mask)]


def each(mask: Mask) -> list[Mask]:
    """The cards of a set one by one, cheapest first."""
    cards = []
    while mask:
        cards.append(card := mask & -mask)
        mask ^= card
    return cards


def cheapest(mask: Mask, count: int) -> Mask:
    """The `count` cheapest cards of a set, or all of a smaller one."""
    return mask if mask.bit_count() <= count else sum(each(mask)[:count])


def ranks_of(mask: Mask) -> Mask:
    """Every card that shares its rank with one of these."""
    ranks = 0
    while mask:
        same = SAME_RANK[mask.bit_length()]
        ranks |= same
        mask &= ~same
    return ranks


# The layout is the same whichever suit is trumps, so the tables are built with spades.
_DECK = _CARDS["S"]

PLAIN: Mask = (1 << _FIRST_TRUMP) - 1
TRUMPS: Mask = mask_of(_DECK, "S") ^ PLAIN
PLAIN_SUITS = tuple(mask_of((rank + suit for rank in RANKS), "S") for suit in "CDH")
RANK = (-1, *(RANK_OF[card] for card in _DECK))
SAME_RANK = (0, *(mask_of((card[0] + suit for suit in SUITS), "S") for card in _DECK))
BEATERS = (0, *(mask_of((c for c in _DECK if beats(c, card, "S")), "S") for card in _DECK))
