"""Cards and variants as Russian players type them."""

from unicodedata import normalize

import pytest

from durak_engine import Action, Invalid, parse_card, show
from durak_engine.cards import deck
from durak_engine.spelling import parse_suit
from tests.support.api import deal, path_of, seat_all

TYPED = {
    "6H": ["6ч", "6Ч", "6 червей", "шестёрка червей", "ШЕСТЕРКА ЧЕРВИ", "шесть черв", "♥6"],
    "QS": ["Д♠", "дп", "Qп", "ДS", "дама пик", "пиковая дама", "даму виней", "♠\ufe0fД"],
    "KC": ["кк", "Кт", "король треф", "король крестей", "Kк", "КС", "короля крести"],
    "7D": ["7б", "7 буби", "7 бубей", "семёрка бубён", normalize("NFD", "семёрка бубён")],
    "JD": ["вб", "валет бубен", "бубновый валет", " В  бубны "],
    "AH": ["Тч", "т♥", "туз червей", "♥Т", "А♥", "тузH"],
    "AC": ["тт", "тк"],
    "TH": ["10ч", "♥10", "T♥", "♥t", "десятка червей", "10\u00a0♥", "th"],
    "2S": ["2п", "двойка пик"],
}


@pytest.mark.parametrize("card", TYPED)
def test_a_card_is_read_however_it_is_typed(card):
    assert [text for text in TYPED[card] if parse_card(text) != card] == []


def test_every_card_is_read_as_it_is_shown_in_either_language():
    in_russian = str.maketrans("JQKA", "ВДКТ")
    for card in deck(52):
        assert parse_card(show(card)) == parse_card(show(card).translate(in_russian)) == card


@pytest.mark.parametrize("text", ["Tч", "tп", "T пик", "ТH", "тs", "ТС", "TС", "пиковая T"])
def test_a_t_beside_the_other_alphabet_is_ambiguous(text):
    with pytest.raises(Invalid, match="could be a ten or an ace"):
        parse_card(text)


@pytest.mark.parametrize(
    "text", ["", "дама", "пик", "1ч", "11ч", "ч6", "6чч", "дама бубликов", "H7"]
)
def test_the_rest_is_no_card(text):
    with pytest.raises(Invalid, match="is not a card"):
        parse_card(text)


def test_suits_and_whole_actions():
    assert [parse_suit(text) for text in ("крести", "Бубны", "ч", "♠")] == list("CDHS")
    assert Action.parse("defend-Д♠-7п").id == "defend-QS-7S"


def test_over_http_in_any_language_of_reply(masha, ivan):
    for typed, variant in {
        "Простой": "classic",
        normalize("NFD", "подкидной"): "podkidnoy",
        " ПЕРЕВОДНОЙ ": "perevodnoy",
    }.items():
        assert masha.create(rules={"variant": typed})["rules"]["variant"] == variant
    game = seat_all([masha, ivan], deal=deal("Д♠ Тч", "7п 8п"))
    refusal = masha.refused("POST", path_of(game, "actions"), {"id": "attack-Tч"})
    assert (refusal["status"], "ten or an ace" in refusal["detail"]) == (422, True)
    played = masha.do(game, "actions", {"type": "attack", "cards": ["дама пик"]})
    assert (played["table"][0]["attack"], played["you"]["hand"]) == ("QS", ["AH"])
