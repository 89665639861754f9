"""What a player can do, and how it is written down."""

from typing import Any, Literal, NamedTuple, get_args

from durak_engine.cards import Card, sort_cards
from durak_engine.errors import Invalid
from durak_engine.messages import say
from durak_engine.spelling import parse_card

ActionType = Literal["attack", "defend", "pass", "take", "done", "swap_six"]

ACTION_TYPES: tuple[ActionType, ...] = get_args(ActionType)


class Action(NamedTuple):
    """`cards` leave the player's hand; `against` is the attack card that a defence beats."""

    type: ActionType
    cards: tuple[Card, ...] = ()
    against: Card | None = None

    @property
    def id(self) -> str:
        """A name short enough for a chat button: `defend-9S-7S`."""
        if self.type == "swap_six":
            return self.type
        parts = (self.type, *self.cards)
        return "-".join((*parts, self.against) if self.against else parts)

    def to_dict(self) -> dict[str, Any]:
        """The action as JSON data, with only its own type's fields."""
        if self.type == "attack":
            return {"type": "attack", "cards": list(self.cards)}
        fields = {"type": self.type, "card": self.cards[0]} if self.cards else {"type": self.type}
        return {**fields, "against": self.against} if self.against else fields

    @staticmethod
    def parse(text: str) -> "Action":
        """Read an action's id, in any letter case and with cards as people type them."""
        name, *typed = text.strip().lower().replace("swap-six", "swap_six").split("-")
        cards = [parse_card(card) for card in typed]
        match name, cards:
            case "attack", [_, *_]:
                return attack(*cards)
            case "defend", [card]:
                return Action("defend", (card,))
            case "defend", [card, against]:
                return Action("defend", (card,), against)
            case "pass", [] | [_]:
                return Action("pass", tuple(cards))
            case "swap_six", [] | [_]:
                return Action("swap_six", tuple(cards))
            case "take", []:
                return TAKE
            case "done", []:
                return DONE
        raise Invalid(
            say(
                "{text} is not an action. Write one such as attack-7C-7S, defend-9S-7S, "
                "pass-7D, take, done or swap_six",
                text=repr(text[:40]),
            )
        )


TAKE = Action("take")
DONE = Action("done")


def attack(*cards: Card) -> Action:
    if not cards:
        raise Invalid(say("An attack needs at least one card"), "cards")
    if len(set(cards)) < len(cards):
        raise Invalid(say("An attack cannot hold the same card twice"), "cards")
    return Action("attack", sort_cards(cards))
