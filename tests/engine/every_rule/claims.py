"""Whatever a hint can claim, put to the engine with the real cards, hidden ones included."""

from functools import cached_property
from itertools import product

from durak_engine import legal_moves, parse_card, play, view
from durak_engine.actions import attack
from durak_engine.cards import RANK_OF
from durak_engine.table import ranks_on, unbeaten


class Move:
    """An action in a real game, and the facts about it."""

    def __init__(self, state, seat, action, legal):
        self.state, self.seat, self.action, self.cards = state, seat, action, action.cards
        self.hand = state.hands[seat]
        self.legal = legal
        self.playable = [m.cards[0] for m in legal if m.type == "attack" and len(m.cards) == 1]

    @cached_property
    def next(self):
        return play(self.state, self.seat, self.action)[0]

    def beaters(self, card):
        return [move.cards[0] for move in self.legal if move.against == card]

    def is_answerable(self, card):
        return any(
            move.against == card for move in legal_moves(view(self.next, self.next.defender))
        )

    def could_throw_in(self, card):
        asked = view(self.next, self.seat)._replace(phase="throw_in", turn=self.seat, asked=())
        return self.seat in asked.throwers and attack(card) in legal_moves(asked)

    def trumps(self, cards):
        return [card for card in cards if card[1] == self.state.trump_suit]

    def all_trumps(self, cards):
        return bool(cards) and self.trumps(cards) == cards

    def cheapest_of(self, cards):
        prices = {card: (bool(self.trumps([card])), RANK_OF[card]) for card in cards}
        return prices[self.cards[0]] == min(prices.values())

    def can_beat_all(self):
        choices = [self.beaters(card) for card in unbeaten(self.state.table)]
        return any(len(set(covers)) == len(covers) for covers in product(*choices))

    def keeps(self, cards):
        return all(parse_card(card) in self.next.hands[self.seat] for card in cards.split())


CLAIMS = {
    "you gain a higher trump": lambda m: RANK_OF[m.state.stock[-1]] > RANK_OF[m.cards[0]],
    "the next player must answer the attack instead of you": lambda m: (
        m.seat != m.next.defender == m.next.turn
    ),
    "it empties your hand": lambda m: not m.next.hands[m.seat],
    "the defender is taking, and must pick up whatever you add": lambda m: (
        m.state.phase == "taking"
    ),
    "the defender has no card that beats (.+)": lambda m, card: (
        parse_card(card) in m.cards and not m.is_answerable(parse_card(card))
    ),
    r"it sheds (\d) cards at once": lambda m, count: len(m.cards) == int(count) > 1,
    "it is the cheapest card that you can play": lambda m: m.cheapest_of(m.playable),
    "you also hold (.+), which could follow it": lambda m, card: (
        m.keeps(card)
        and parse_card(card)[0] == m.cards[0][0]
        and m.could_throw_in(parse_card(card))
    ),
    "it sheds a card, and gives the defender one more to answer": lambda m: (
        len(m.cards) == len(unbeaten(m.next.table)) == 1 and m.next.phase == "defend"
    ),
    "it keeps your trumps for later": lambda m: m.trumps(m.hand) and not m.trumps(m.cards),
    "it is your only card that beats it": lambda m: m.beaters(m.action.against) == [*m.cards],
    "it is your cheapest card that beats it": lambda m: m.cheapest_of(m.beaters(m.action.against)),
    "its rank is already on the table, so it allows no new throw-in": lambda m: (
        m.cards[0][0] in ranks_on(m.state.table)
    ),
    "it keeps (.+) for later": Move.keeps,
    "you have no card that beats (.+)": lambda m, card: (
        parse_card(card) in unbeaten(m.state.table) and not m.beaters(parse_card(card))
    ),
    "you have too few cards that beat these attacks": lambda m: not m.can_beat_all(),
    "beating (.+) would cost you a trump": lambda m, card: m.all_trumps(
        m.beaters(parse_card(card))
    ),
    "you have nothing to throw in": lambda m: not m.playable,
    "throwing in would cost you a trump": lambda m: m.all_trumps(m.playable),
    "it looks best after trying out how the game could go on": lambda m: len(m.legal) > 1,
}
