from durak_engine.bots.masks import BEATERS, SAME_RANK, cards_in, mask_of
from durak_engine.cards import SUITS, beats, deck


def test_masks_agree_with_the_cards():
    for trump in SUITS:
        for card in deck(52):
            at = mask_of([card], trump).bit_length()
            assert {*cards_in(BEATERS[at], trump)} == {c for c in deck(52) if beats(c, card, trump)}
            assert {*cards_in(SAME_RANK[at], trump)} == {card[0] + suit for suit in SUITS}
