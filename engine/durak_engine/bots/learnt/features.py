"""What the nets are shown, as rows of zeros and ones. Any change here needs new weights."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from durak_engine.bots.learnt.card_sets import (
    CARD_COUNT,
    ONE_SUIT,
    RANK_COUNT,
    SUIT_STARTS,
    TRUMPS,
    Flags,
    Ints,
    beatable,
    closed_up,
    count,
    outranked,
    ranks,
    same_rank,
    suits,
    unpacked,
)
from durak_engine.bots.learnt.duels import DEFEND, GIVE, Duels, Moves
from durak_engine.rules import MAX_ATTACK_CARDS

Bits = NDArray[np.uint8]

SIGHT_WIDTH, MOVE_WIDTH, DEAL_WIDTH = 384, 64, 560

_Field = tuple[Ints, int]
"""A number for each row, and how many bits it takes."""
_WORD = 64
_ONES = [(1 << np.arange(_WORD).clip(max=most)) - 1 for most in range(CARD_COUNT)]


class Sight(NamedTuple):
    """The cards as the seat to move knows them."""

    hand: Ints
    theirs: Ints
    """The opponent's cards that were shown, or that counting gives away."""
    unseen: Ints
    their_count: Ints

    @staticmethod
    def of(games: Duels) -> "Sight":
        hand = np.where(games.phase == DEFEND, games.defender, games.attacker)
        other = (games.attacker | games.defender) ^ hand
        face_down = games.stock_cards ^ games.turned_up
        theirs = np.where(face_down, other & games.shown, other)
        return Sight(hand, theirs, other ^ theirs | face_down, count(other))


def sight_features(games: Duels, sight: Sight) -> tuple[Bits, Ints]:
    """The policy's input, with nothing in it that the seat could not see, and the suits' order."""
    hand, theirs, unseen, their_count = sight
    sets = np.stack(
        [games.unbeaten, hand, theirs, unseen, games.attacks, games.covers, hand & games.shown]
    )
    order = _suit_order(games.target, sets)
    fields = [
        *((cards, CARD_COUNT) for cards in with_suits_in(order, sets)),
        *_ranks_held(hand),
        (ranks(theirs), RANK_COUNT),
        _tally(count(hand), 12),
        _tally(their_count, 12),
        _size(hand & TRUMPS, 5),
        _size(theirs & TRUMPS, 4),
        _size(unseen & TRUMPS, 6),
        *_public(games),
    ]
    return _rows(fields, SIGHT_WIDTH), order


def move_features(games: Duels, sight: Sight, moves: Moves) -> Bits:
    """What each move's card is, and how it stands to the cards around it."""
    card, game = moves.card, moves.game
    kept, theirs, unseen = sight.hand[game] ^ card, sight.theirs[game], sight.unseen[game]
    share_held = ((sight.their_count - count(sight.theirs)) / count(sight.unseen).clip(1))[game]
    rank, fellows, below = ranks(card), same_rank(card), outranked(card)
    suit = sum(
        np.sign(in_suit) * ONE_SUIT << at
        for in_suit, at in zip(suits(card), SUIT_STARTS, strict=True)
    )
    above = suit ^ below ^ card
    unanswerable = fellows & ~beatable(kept)
    up_to_rank = rank | ranks(below)

    def likely_held(cards: Ints, steps: int) -> _Field:
        return _tally((3 * share_held * count(unseen & cards) + 0.5).astype(np.int64), steps)

    fields = [
        _flag(card == 0),
        _flag(moves.passes),
        (np.where(card & TRUMPS, up_to_rank << RANK_COUNT, up_to_rank), 2 * RANK_COUNT),
        _size(card & games.shown[game], 1),
        _size(fellows & (games.attacks | games.covers)[game], 1),
        _size(kept & fellows, 3),
        _size(kept & fellows & TRUMPS, 1),
        _size(kept & above, 3),
        _size(kept & below, 3),
        _size(kept & ~TRUMPS & same_rank(below), 2),
        _size(theirs & fellows & ~TRUMPS, 2),
        _size(theirs & fellows & TRUMPS, 1),
        _size(theirs & above, 2),
        _size(theirs & below, 2),
        _size(theirs & unanswerable, 2),
        _size(unseen & fellows, 3),
        _size(unseen & above, 4),
        _size(unseen & below, 3),
        _size(unseen & unanswerable, 2),
        likely_held(fellows, 4),
        likely_held(above, 5),
    ]
    return _rows(fields, MOVE_WIDTH)


def deal_features(games: Duels) -> Bits:
    """The value's input: both hands, and which cards are in the stock, but not their order."""
    attacker, defender, table = games.attacker, games.defender, games.attacks | games.covers
    highest = attacker & ~outranked(defender) | defender & ~outranked(attacker)
    matched = attacker & same_rank(defender) | defender & same_rank(attacker)
    paired = _paired(attacker) | _paired(defender)
    # Late in a game it is a card's place among those held that counts, and not its rank.
    places = closed_up(np.stack([attacker, defender, matched, paired]), attacker | defender)
    sets = np.stack(
        [
            games.unbeaten,
            attacker,
            defender,
            games.stock_cards,
            table,
            games.shown,
            highest,
            *places,
        ]
    )
    fields = [(cards, CARD_COUNT) for cards in with_suits_in(_suit_order(games.target, sets), sets)]
    for hand, other in ((attacker, defender), (defender, attacker)):
        fields += [
            *_ranks_held(hand),
            _size(hand, 12),
            _size(hand & TRUMPS, 6),
            _size(hand & highest & TRUMPS, 3),
            _size(hand & ~TRUMPS & ~highest & same_rank(other), 3),
        ]
    return _rows(fields + _public(games), DEAL_WIDTH)


def with_suits_in(order: Ints, sets: Ints) -> Ints:
    """The sets with their plain suits rearranged."""
    arranged = sets & TRUMPS
    for suit, start in zip(order, SUIT_STARTS, strict=False):
        arranged |= (sets >> RANK_COUNT * suit & ONE_SUIT) << start
    return arranged


def _suit_order(target: Ints, sets: Ints) -> Ints:
    """The plain suits are alike, so they are sorted, and six positions are learnt as one."""
    key = np.sign(suits(target)[:-1])
    starts = np.array(SUIT_STARTS[:-1])[:, None]
    for cards in sets[:6]:
        key = key << RANK_COUNT | cards >> starts & ONE_SUIT
    return np.argsort(key, axis=0, kind="stable")


def _public(games: Duels) -> list[_Field]:
    return [
        (ranks(games.attacks | games.covers), RANK_COUNT),
        (ranks(games.turned_up | outranked(games.turned_up)), RANK_COUNT),
        _tally(games.stock_count, 24),
        _tally(games.room, 5),
        (1 << np.minimum(games.phase, GIVE), GIVE + 1),
        _flag(games.throwing),
        _tally(games.passable, 2),
        _flag(games.no_draw),
        _flag(games.most_attacks < MAX_ATTACK_CARDS),
    ]


def _ranks_held(hand: Ints) -> list[_Field]:
    """The ranks held at least once, twice and three times."""
    once = twice = thrice = np.zeros_like(hand)
    for in_suit in suits(hand):
        once, twice, thrice = once | in_suit, twice | once & in_suit, thrice | twice & in_suit
    return [(held, RANK_COUNT) for held in (once, twice, thrice)]


def _paired(hand: Ints) -> Ints:
    """The cards that share their rank with another in the hand."""
    _, (twice, _), _ = _ranks_held(hand)
    return hand & same_rank(twice)


def _tally(number: Ints, most: int) -> _Field:
    """As that many ones, so that near numbers look alike."""
    return _ONES[most][number], most


def _size(cards: Ints, most: int) -> _Field:
    return _ONES[most][np.bitwise_count(cards)], most


def _flag(flags: Flags) -> _Field:
    return flags.astype(np.int64), 1


def _rows(fields: list[_Field], width: int) -> Bits:
    words = np.zeros((-(-width // _WORD), len(fields[0][0])), np.int64)
    used = 0
    for values, size in fields:
        word, start = divmod(used, _WORD)
        words[word] |= values << start
        if start + size > _WORD:
            words[word + 1] |= values >> _WORD - start
        used += size
    assert used <= width, f"the features need {used} bits"
    return unpacked(words.T, width)
