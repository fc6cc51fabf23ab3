"""Cards as people type them."""

import pytest

from cli.typed_cards import readings
from cli.typed_moves import read_move
from data.text.texts import LANGUAGES, texts_for
from engine.cards import CODES, hand_of, parse_card
from engine.errors import IllegalMove, Refusal
from engine.games import GAMES

SUNNY = GAMES["sunny"]


def read(typed, language, *moves, hand=""):
    menu, held = list(map(SUNNY.parse_move, moves)), hand_of(map(parse_card, hand.split()))
    return str(read_move(typed, menu, SUNNY, texts_for(language), held))


@pytest.mark.parametrize(
    ("language", "meant", "ways"),
    [
        ("en", "TH", "10 h|10-h|10 ♥|♥10|h10|ten of hearts|10 of Hearts|10♡|t h|１０ｈ|ten heart"),
        ("en", "7C 7H", "7c7h|7h7c|7♣7♥|7 c 7 h|7c, 7h|7c+7h|seven of clubs and seven of hearts"),
        ("en", "QS", "queen of spades|the Queen of Spades|Q of spades|q spades|Pik Dame|дама пик"),
        ("en", "QS QH", "qsqh|lead qh qs|attack queen of hearts qs"),
        ("de", "QS", "Pik Dame|Pik-Dame|pikdame|Dame Pik|die Pik Dame|D♠|ds|dp|pik d"),
        ("de", "AH", "Herz Ass|herz as|Herz A|ah"),
        ("de", "KD", "Karo König|karo koenig|Karo Konig|kd"),
        ("de", "7C 7H", "Kreuz 7 und Herz 7|kreuz7 herz7|♣7♥7"),
        ("ru", "QS", "дама пик|Дама Пик|пиковая дама|даму пик|пиковой дамой|д п|дп|д пики"),
        ("ru", "7C 7H", "7т7ч|семерка треф и семёрка червей|7 крести 7 черви"),
        ("ru", "AH", "Т♥|тч|туз червей|тузом черви|A♥|Ач"),
        ("ru", "JD", "B♦|вб|валет бубен|вальтом буби"),
        ("ru", "KD", "K♦|кб|короля бубей"),
        ("ru", "TH", "10♥|10 ч|десятка червей|attack TH"),
    ],
)
def test_ways_to_type_a_card(language, meant, ways):
    leads = [f"attack {cards}" for cards in (*CODES, "7C 7H", "QH QS")]
    for typed in ways.split("|"):
        assert read(typed, language, *leads) == str(SUNNY.parse_move(f"attack {meant}")), typed


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_read_as_it_is_shown_and_as_it_is_spoken(language):
    texts = texts_for(language)
    for card in range(52):
        for typed in (texts.card(card), texts.spoken_card(card)):
            assert readings(typed, texts) == [((), (card,))], typed


@pytest.mark.parametrize("typed", ["T♥", "t♥", "TH", "Tч", "отбиться T♥", "beat T♥"])
def test_in_russian_a_latin_t_could_be_the_ace_and_is_questioned(typed):
    for moves in (["beat TH", "beat AH"], ["beat TH"]):
        with pytest.raises(Refusal) as caught:
            read(typed, "ru", *moves, hand="TH AH")
        assert caught.value.code == "which-move"
        assert "10♥" in caught.value.details["moves"]
        assert "Т♥" in caught.value.details["moves"]
    assert read(typed, "ru", "beat TH", hand="TH") == "beat TH"
    assert read(typed, "ru", "beat AH", hand="AH") == "beat AH"


def test_in_german_k_is_two_suits_and_is_questioned():
    with pytest.raises(Refusal, match="which-move"):
        read("7k", "de", "attack 7C", "attack 7D")


@pytest.mark.parametrize("typed", ["queen", "7c7", "7c x", "1 h", "17c", "7c" * 5, "t♥ " * 500])
def test_nothing_typed_is_passed_over(typed):
    with pytest.raises(Refusal):
        read(typed, "ru", "attack 7C", "attack QS", "attack TH")


def test_a_card_that_may_not_be_played_is_refused_as_such():
    with pytest.raises(IllegalMove):
        read("beat with queen of spades", "en", "beat KS", "take")
