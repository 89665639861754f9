"""Legal games that are as costly as they can be."""

from random import Random

from durak_engine import Deal, Rules, game_from, legal_moves, play, view
from durak_engine.cards import deck
from tests.support.api import ME, OPEN


def left_to_bots():
    """A new game in which I have one card, after which five bots add 421 events in one write."""
    cards = [card for card in deck(52) if card != "2S"]
    Random(242).shuffle(cards)
    return {
        "rules": {"variant": "perevodnoy", "deck_size": 52},
        "seats": [ME, *[{"type": "bot", "level": "easy"}] * 5],
        "deal": {
            "hands": [["2S"], *(cards[n::5] for n in range(5))],
            "trump_suit": "H",
            "first_attacker": 0,
        },
    }


def longest_game():
    """A new game for three, and the seats and moves that take it to the limit of 5,000 actions."""
    cards = deck(52)
    deal = Deal(hands=(cards[0::3], cards[1::3], cards[2::3]), trump_suit="H", first_attacker=0)
    state, moves = game_from(Rules(deck_size=52), deal)[0], []
    while state.result is None:
        legal = legal_moves(view(state, state.turn))
        # Everybody takes, but for a defence now and then to put off the stalemate.
        plays_a_card = state.phase == "attack" or (
            state.phase == "defend" and state.idle_bouts > 97
        )
        action = legal[0 if plays_a_card else -1]
        moves.append((state.turn, action.to_dict()))
        state, _ = play(state, state.turn, action)
    return {"rules": {"deck_size": 52}, "seats": [ME, OPEN, OPEN], "deal": deal.to_dict()}, moves


def against_an_expert(seed):
    """A new game in which the expert must lead at once."""
    cards = list(deck(52))
    Random(seed).shuffle(cards)
    return {
        "rules": {"deck_size": 52},
        "seats": [ME, {"type": "bot", "level": "expert"}],
        "deal": {"hands": [cards[:6], cards[6:12]], "stock": cards[12:], "first_attacker": 1},
    }
