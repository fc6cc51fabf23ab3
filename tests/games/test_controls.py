import pytest

from cogs.games.controls import move_controls
from cogs.ui.reader import Reader
from data.settings.preferences import Preferences
from data.text.texts import texts_for
from engine.cards import SUIT_SYMBOLS, hand_of, pack
from engine.game import Header, Start
from engine.playthrough import Playthrough


@pytest.mark.parametrize("order", ["♦♠♥♣", "♠♥♣♦", "♥♣♦♠", "♣♦♠♥"])
def test_the_menus_of_a_huge_hand_follow_its_picture_with_trumps_last(order):
    cards = pack(52)
    start = Start((hand_of(cards[:50]), hand_of(cards[50:])), SUIT_SYMBOLS.index(order[-1]), 0)
    play = Playthrough.begin(Header("sunny", 2, options={"deck": 52}, start=start))
    reader = Reader(texts_for("en"), Preferences())
    menus = move_controls(play.view(0), (), reader, lambda _, detail: str(detail))
    suits = [SUIT_SYMBOLS[int(menu.address[-1])] for menu in menus[:4]]
    assert "".join(suits) == order
