"""A card is two characters, rank then suit: `TH` is the ten of hearts."""

from collections.abc import Iterable

from durak_engine.messages import Shown

Card = str
Suit = str

RANKS = "23456789TJQKA"
SUITS = "CDHS"
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))

RANK_OF = {rank + suit: index for suit in SUITS for index, rank in enumerate(RANKS)}
_PLACE = {card: place for place, card in enumerate(RANK_OF)}
_PLACE_IN_HAND = {
    trump: {card: place + 52 * (card[1] == trump) for card, place in _PLACE.items()}
    for trump in SUITS
}


def deck(size: int) -> tuple[Card, ...]:
    """The cards of a deck of 24, 36 or 52, by suit and then by rank."""
    return tuple(rank + suit for suit in SUITS for rank in RANKS[-size // 4 :])


def lowest_trump(deck_size: int, trump: Suit) -> Card:
    return RANKS[-deck_size // 4] + trump


def beats(card: Card, attack: Card, trump: Suit) -> bool:
    """A higher card of the same suit beats an attack, and so does a trump if it is none."""
    if card[1] == attack[1]:
        return RANK_OF[card] > RANK_OF[attack]
    return card[1] == trump


def sort_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def sort_hand(cards: Iterable[Card], trump: Suit) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_PLACE_IN_HAND[trump].__getitem__))


def show(*cards: Card) -> str:
    """Cards as players write them: `10♥ J♠`."""
    return " ".join([card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]] for card in cards])


def shown(*cards: Card) -> Shown:
    """The same, as a value in a message."""
    return Shown(show(*cards))
