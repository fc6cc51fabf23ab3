import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.drawing.lettering import _NO_GLYPH, _glyph, legible, lettering, player_name, rank_letters
from cogs.drawing.look import Look, Sitter
from cogs.games.turn_picture import draw_seat_view
from data.text.texts import texts_for
from tests.engine.examples import bout
from tests.flows.pictures import changed

NAMES = {
    "Jürgen Groß": "Jürgen Groß",
    "Ju\u0308rgen": "Jürgen",
    "Ёжик Ґалаґан": "Ёжик Ґалаґан",
    "李小龙": "LiXiaoLong",
    "さくら": "sakura",
    "민수": "MinSu",
    "محمد": "mhmd",
    "\u202eשלום": "slvm",
    "𝓐𝓭𝓪": "Ada",
    "Ada 👩\u200d👩\u200d👧 🇩🇪 ❤\ufe0f 👍🏽": "Ada",
    "A\u0336\u0317\u0316da\n\tB": "Ada B",
    "🐉": "dragon",
    "\u3164\u200b\u2800": "Player 3",
    "": "Player 3",
}


@pytest.mark.parametrize(("name", "shown"), NAMES.items())
def test_names(name, shown):
    assert player_name(name, 3, texts_for()) == shown


def test_figures_are_kept():
    assert legible("3½ −2 №1 · 50%") == "3½ −2 №1 · 50%"


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.text(max_size=40), st.integers(20, 300))
def test_any_name_has_glyphs_and_fits(name, room):
    shown = player_name(name, 1, texts_for())
    assert shown
    for sign in shown.replace(" ", ""):
        assert any(_glyph(sign))
        assert _glyph(sign) != _glyph(_NO_GLYPH)
    assert lettering(shown, 30, room).width <= room


@pytest.mark.parametrize("name", ["W" * 32, "﷽" * 32, "龘" * 32, "Z" + "\u0489" * 500, "🎉" * 32])
def test_a_name_stays_on_its_plate(name):
    view = bout("6C", "7C", trump="H", deck=52).view(None)
    one, other = (draw_seat_view(view, (Sitter(n), Sitter("Bo")), Look()) for n in (name, "i"))
    left, top, right, bottom = changed(one, other)
    assert right - left <= 240
    assert bottom - top <= 42


@pytest.mark.parametrize("rank", ["10", "В", "Д", "К", "Т", "B", "D"])
def test_a_rank_fits_its_corner_at_full_height(rank):
    mask = rank_letters(rank, 58, 45)
    _, top, _, bottom = mask.getbbox()
    assert mask.width <= 45
    assert bottom - top >= 40
