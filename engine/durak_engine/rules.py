"""The options that a game is played under."""

from dataclasses import dataclass
from typing import Literal, get_args

from durak_engine.errors import Invalid

Variant = Literal["classic", "podkidnoy", "perevodnoy"]

VARIANTS: tuple[Variant, ...] = get_args(Variant)
DECK_SIZES = (24, 36, 52)
HAND_SIZE = 6
MAX_ATTACK_CARDS = 6
MIN_SEATS = 2
MAX_SEATS = 6
STALEMATE_BOUTS = 100
STALEMATE_ACTIONS = 5000


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    variant: Variant = "podkidnoy"
    deck_size: int = 36
    swap_six: bool = False
    single_pass: bool = False
    auto_done: bool = False

    def __post_init__(self) -> None:
        if self.variant not in VARIANTS:
            raise Invalid(f"The variant must be one of: {', '.join(VARIANTS)}", "variant")
        if self.deck_size not in DECK_SIZES:
            raise Invalid("A deck has 24, 36 or 52 cards", "deck_size")

    @property
    def max_seats(self) -> int:
        return min(MAX_SEATS, self.deck_size // HAND_SIZE)

    def check_seat_count(self, seat_count: int) -> None:
        if not MIN_SEATS <= seat_count <= self.max_seats:
            raise Invalid(
                f"A game with {self.deck_size} cards has {MIN_SEATS} to {self.max_seats} seats, "
                f"not {seat_count}",
                "seats",
            )
