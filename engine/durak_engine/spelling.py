"""Cards as people type them, in English or in Russian."""

import re
from unicodedata import normalize

from durak_engine.cards import RANK_OF, SUITS, Card, Suit
from durak_engine.errors import Invalid
from durak_engine.messages import say

# Phones follow a suit symbol with an invisible variation selector, and offer another heart first.
_ALIKE = str.maketrans("♧♢♡♤❤ё", "♣♦♥♠♥е", "\ufe0e\ufe0f")
_SYMBOLS = dict(zip("♣♦♥♠", SUITS, strict=True))
# The Cyrillic с and н have no meaning of their own here, and look like C and H.
_LATIN_SUITS = {**{suit.lower(): suit for suit in SUITS}, "с": "C", "н": "H"}

_OF_A_SUIT = "(?:ая|ый|ой|ую|ого)"
_RUSSIAN_SUITS = {
    "C": f"[тк]|треф(?:[аыи]|ей|ов{_OF_A_SUIT})?|крест(?:[иыь]|ей|ов{_OF_A_SUIT}?)?",
    "D": f"б|буб(?:[иа]|ей|ен|н[аыи]|ней|нов{_OF_A_SUIT})",
    "H": f"ч|черв(?:[аыиь]|ей|(?:ов|онн){_OF_A_SUIT})?",
    "S": f"п|пик(?:[аи]|ей|ов{_OF_A_SUIT})?|винн?(?:и|ей|ов{_OF_A_SUIT})",
}
_RANKS = {
    "2": "2|два|двойк[ауи]",
    "3": "3|три|тройк[ауи]",
    "4": "4|четыре|четверк[ауи]",
    "5": "5|пять|пятерк[ауи]",
    "6": "6|шесть|шестерк[ауи]",
    "7": "7|семь|семерк[ауи]",
    "8": "8|восемь|восьмерк[ауи]",
    "9": "9|девять|девятк[ауи]",
    "T": "t|10|десять|десятк[ауи]",
    "J": "j|в|валета?|вальта?",
    "Q": "q|д|дам[ауы]",
    "K": "k|к|корол[ья]",
    "A": "a|а|т|туза?",
}
_RANK = "|".join(_RANKS.values())
_ANY_SUIT = f"[{''.join({**_SYMBOLS, **_LATIN_SUITS})}]|{'|'.join(_RUSSIAN_SUITS.values())}"
_ORDERS = (
    re.compile(f"(?P<rank>{_RANK})(?P<suit>{_ANY_SUIT})"),
    re.compile(f"(?P<suit>[{''.join(_SYMBOLS)}]|[а-я]+{_OF_A_SUIT})(?P<rank>{_RANK})"),
)


def parse_card(text: str) -> Card:
    """Read a card as people type it: `TH`, `10h`, ` 10♥ `, `♥10`, `6ч`, `король треф`."""
    if text in RANK_OF:
        return text
    typed = _tidy(text)
    for order in _ORDERS:
        if (found := order.fullmatch(typed)) and (suit := _suit(found["suit"])):
            if _mixes_alphabets(found["rank"], found["suit"]):
                raise Invalid(
                    say(
                        "{text} could be a ten or an ace: the Latin T is the ten and the Cyrillic "
                        "Т is the ace, and its suit is in the other alphabet. Write 10 or A",
                        text=repr(text[:20]),
                    )
                )
            return next(r for r in _RANKS if re.fullmatch(_RANKS[r], found["rank"])) + suit
    raise Invalid(
        say(
            "{text} is not a card. Write a rank (2-9, T, J, Q, K, A) "
            "and a suit (C, D, H, S), such as TH",
            text=repr(text[:20]),
        )
    )


def parse_suit(text: str) -> Suit:
    if suit := _suit(_tidy(text)):
        return suit
    raise Invalid(say("{text} is not a suit. Write C, D, H or S", text=repr(text[:20])))


def _suit(typed: str) -> Suit | None:
    named = (suit for suit, words in _RUSSIAN_SUITS.items() if re.fullmatch(words, typed))
    return _SYMBOLS.get(typed) or _LATIN_SUITS.get(typed) or next(named, None)


def _mixes_alphabets(rank: str, suit: str) -> bool:
    if rank == "t":
        return not (suit.isascii() or suit in _SYMBOLS)
    return rank == "т" and suit in _LATIN_SUITS


def _tidy(text: str) -> str:
    return "".join(normalize("NFKC", text).casefold().translate(_ALIKE).split())
