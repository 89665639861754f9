"""The rules, the options and some advice, in plain text."""

from durak_engine.messages import Message, say
from durak_engine.rules import RULE_OPTIONS, VARIANTS, Rules


def _passage(title: Message, text: Message) -> dict[str, Message]:
    return {"title": title, "text": text}


OPTIONS = [
    {
        "name": name,
        "label": option.label,
        "description": option.description,
        "default": option.default,
        "values": [
            {"value": value, "label": label, "seat_counts": Rules(**{name: value}).seat_counts}
            for value, label in option.values.items()
        ],
        "variants": list(option.variants or VARIANTS),
    }
    for name, option in RULE_OPTIONS.items()
]

BOTS = [
    {"level": "easy", "label": say("Easy"), "description": say("Plays any legal card, at random.")},
    {
        "level": "smart",
        "label": say("Smart"),
        "description": say("Defends cheaply, sheds low cards and saves its big trumps."),
    },
    {
        "level": "expert",
        "label": say("Expert"),
        "description": say("Counts every card, looks ahead, and works endings out exactly."),
    },
    {
        "level": "master",
        "label": say("Master"),
        "description": say(
            "Self-taught. Plays as the expert with 52 cards, or until two are left."
        ),
    },
]

SECTIONS = [
    _passage(
        say("The aim"),
        say(
            "Get rid of your cards. Whoever still holds some when everyone else is out is the "
            "durak, the fool."
        ),
    ),
    _passage(
        say("The deal"),
        say(
            "Everyone gets six cards. The next is turned up under the stock, and its suit is "
            "trumps. If no card is left, the last one dealt shows the trumps. Aces are high. The "
            "holder of the lowest trump attacks first; in a rematch, the player on the last "
            "durak's left does."
        ),
    ),
    _passage(
        say("Attacking"),
        say(
            "The attacker leads one card, or several of one rank, against the player on their "
            "left. A bout holds at most six attack cards, and never more than the defender held "
            "when it turned on them."
        ),
    ),
    _passage(
        say("Defending"),
        say(
            "Beat each attack card with a higher card of its suit, or with any trump if it is not "
            "a trump itself. Or take: you pick up the whole table and miss your turn to attack. "
            "You may take even when you could beat."
        ),
    ),
    _passage(
        say("Throwing in"),
        say(
            "In Podkidnoy and Perevodnoy, whenever all cards are beaten the others are asked in "
            "turn, the attacker first, to add cards of any rank that lies on the table. They are "
            "asked once more if the defender takes. The bout ends when all say done."
        ),
    ),
    _passage(
        say("Passing"),
        say(
            "In Perevodnoy, a defender who has beaten nothing yet may add a card of the attack's "
            "rank, and the whole attack moves on to the next player, who must hold enough cards "
            "to answer it. That player may pass it again."
        ),
    ),
    _passage(
        say("After a bout"),
        say(
            "Beaten cards are discarded. Everyone draws back up to six, the attacker first and "
            "the defender last. A defender who beat everything attacks next; otherwise the player "
            "on their left does."
        ),
    ),
    _passage(
        say("Swapping the six"),
        say(
            "With this option, whoever holds the deck's lowest trump may trade it for the turned-"
            "up card at any moment while the stock lasts, unless it has been on the table."
        ),
    ),
    _passage(
        say("The end"),
        say(
            "Once the stock is gone, a player with no cards after a bout is safe. If the last two "
            "run out in the same bout, they draw. A game that goes round in circles is also a "
            "draw. Resigning, or forfeiting on time, makes you the durak at once."
        ),
    ),
    _passage(
        say("Free throwing in"),
        say(
            "With this option the attacker may throw in at any moment, even while the defender "
            "thinks. Once the attacker has said done, so may everyone, and all are asked at once. "
            "The card that arrives first gets the place."
        ),
    ),
    _passage(
        say("Playing in a team"),
        say(
            "With this option partners sit in every other seat, and never attack one another or "
            "see one another's cards. The team that first has no cards left wins. Everyone in the "
            "other team loses, even a player who has gone out."
        ),
    ),
]

TIPS = [
    _passage(
        say("Lead low"),
        say(
            "While the stock lasts, each card that you play is replaced. Shed your lowest cards, "
            "in pairs when you can, and hope for better."
        ),
    ),
    _passage(
        say("Save your trumps"),
        say(
            "A big trump is worth most at the end. Early on it is often cheaper to pick up a low "
            "card or two than to spend one."
        ),
    ),
    _passage(
        say("Defend with ranks that are out"),
        say(
            "Every new rank that you lay gives the others something more to throw in. Prefer a "
            "rank that is already on the table or mostly discarded."
        ),
    ),
    _passage(
        say("Make no gifts"),
        say(
            "A defender who takes keeps whatever you throw in. Give away your worst cards, and "
            "hold back aces and trumps until the stock is nearly gone."
        ),
    ),
    _passage(
        say("Remember what was picked up"),
        say(
            "Taken cards stay in that hand until you see them played. With two players and no "
            "stock, a good memory knows every card."
        ),
    ),
    _passage(
        say("Plan the last cards"),
        say(
            "Near the end, count who will draw the turned-up trump, and keep cards of one rank to "
            "go out with in a single attack."
        ),
    ),
]
