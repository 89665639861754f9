"""The options that a game is played under."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from durak_engine.errors import Invalid
from durak_engine.messages import say, say_count
from durak_engine.options import option, options_of

Variant = Literal["classic", "podkidnoy", "perevodnoy"]

VARIANTS: tuple[Variant, ...] = get_args(Variant)
_THROWING = ("podkidnoy", "perevodnoy")
DECK_SIZES = (24, 36, 52)
HAND_SIZE = 6
MAX_ATTACK_CARDS = 6
FIRST_ATTACK_CARDS = 5
MIN_SEATS = 2
MAX_SEATS = 6
TEAM_COUNT = 2
TEAM_SEATS = (4, 6)
STALEMATE_BOUTS = 100
STALEMATE_ACTIONS = 5000


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    variant: Variant = option(
        "podkidnoy",
        label=say("Variant"),
        description=say(
            "Classic is attack and defence alone. Podkidnoy adds throwing in. Perevodnoy also "
            "lets the defender pass the attack on."
        ),
        values={
            "classic": say("Classic"),
            "podkidnoy": say("Podkidnoy"),
            "perevodnoy": say("Perevodnoy"),
        },
        aliases={
            "simple": "classic",
            "throw_in": "podkidnoy",
            "passing": "perevodnoy",
            "transfer": "perevodnoy",
            "простой": "classic",
            "подкидной": "podkidnoy",
            "переводной": "perevodnoy",
        },
        refusal=say("The variant must be one of: {variants}", variants=", ".join(VARIANTS)),
    )
    deck_size: int = option(
        36,
        label=say("Deck"),
        description=say(
            "24 cards run from the nine and seat up to four. 36 run from the six, and 52 from "
            "the two."
        ),
        values={size: say_count("{count} card", "{count} cards", size) for size in DECK_SIZES},
        refusal=say("A deck has 24, 36 or 52 cards"),
    )
    swap_six: bool = option(
        False,
        label=say("Swap the six"),
        description=say("The lowest trump may be traded for the turned-up card."),
        summary="The lowest trump may be swapped for the turned-up card.",
    )
    single_pass: bool = option(
        False,
        label=say("Single pass"),
        description=say("In Perevodnoy, only a lone attack card can be passed."),
        summary="Perevodnoy: only a lone attack card can be passed.",
        variants=("perevodnoy",),
    )
    auto_done: bool = option(
        False,
        label=say("Skip idle seats"),
        description=say(
            "A player with nothing to throw in is not asked. It is quicker, but the others can "
            "tell."
        ),
        summary="A seat with no card to throw in is not asked.",
        variants=_THROWING,
    )
    free_throw_in: bool = option(
        False,
        label=say("Free throwing in"),
        description=say(
            "Throw in without waiting for your turn. The attacker goes first, and after that the "
            "quickest card gets the place."
        ),
        summary="Throwers are asked all at once, and may throw in while the defender thinks.",
        variants=_THROWING,
    )
    neighbours_only: bool = option(
        False,
        label=say("Neighbours only"),
        description=say("Only the players on either side of the defender may throw in."),
        variants=_THROWING,
    )
    first_five: bool = option(
        False,
        label=say("First five"),
        description=say("Until cards have been discarded, a bout holds at most five attack cards."),
    )
    no_draw: bool = option(
        False,
        label=say("No draws"),
        description=say("If everybody runs out of cards, the one who played last is the durak."),
    )
    teams: bool = option(
        False,
        label=say("Teams"),
        description=say(
            "Four or six players form two teams. Partners sit in every other seat, and win or "
            "lose together."
        ),
        summary="Even seats play against odd seats. It needs 4 or 6 seats.",
    )

    def __post_init__(self) -> None:
        for name, declared in RULE_OPTIONS.items():
            if not declared.is_switch and getattr(self, name) not in tuple(declared.values):
                raise Invalid(declared.refusal, name)

    @property
    def max_seats(self) -> int:
        return min(MAX_SEATS, self.deck_size // HAND_SIZE)

    @property
    def seat_counts(self) -> tuple[int, ...]:
        """Every number of seats that these rules can be played with, fewest first."""
        counts = range(MIN_SEATS, self.max_seats + 1)
        return tuple(count for count in counts if count in TEAM_SEATS or not self.teams)

    def simplified(self, seat_count: int) -> "Rules":
        """The same game, with the house rules that cannot matter at this table switched off."""
        throwing = self.variant in _THROWING
        return replace(
            self,
            free_throw_in=self.free_throw_in and throwing,
            # With three seats, everybody is a neighbour.
            neighbours_only=self.neighbours_only and throwing and seat_count > 3,
        )

    def check_seat_count(self, seat_count: int) -> None:
        if self.teams and seat_count not in TEAM_SEATS:
            raise Invalid(
                say("Two equal teams need 4 or 6 seats, not {seats}", seats=seat_count), "seats"
            )
        if not MIN_SEATS <= seat_count <= self.max_seats:
            raise Invalid(
                say(
                    "A game with {size} cards has {least} to {most} seats, not {seats}",
                    size=self.deck_size,
                    least=MIN_SEATS,
                    most=self.max_seats,
                    seats=seat_count,
                ),
                "seats",
            )


RULE_OPTIONS = options_of(Rules)
