import pytest

from cogs.drawing.look import Look
from cogs.drawing.standings import draw_podium, draw_standings
from tests.flows.pictures import opened

HEADINGS = ("#", "Player", "Points", "Games")


def rows(count):
    return tuple((str(place), f"Guest {place}", "3½", "7") for place in range(1, count + 1))


def standings(shown, headings=HEADINGS):
    return opened(draw_standings("Cup", headings, shown, Look())).tobytes()


def test_rows_past_the_sixteenth_are_only_counted():
    sizes = (0, 1, 10, 11, 16, 17, 18, 256)
    assert len({standings(rows(size)) for size in sizes}) == len(sizes)
    assert standings(rows(17)) == standings((*rows(16), ("17", "Other", "0", "0")))


@pytest.mark.parametrize("figures", [0, 1, 7])
def test_every_cell_shows_beside_long_words(figures):
    headings = ("#", "Player", *["Feinwertungspunkte"] * figures)
    row = ("1", "W" * 32, *["12"] * figures)
    for cell in range(len(row)):
        other = (*row[:cell], "9", *row[cell + 1 :])
        assert standings((row,), headings) != standings((other,), headings)


def test_the_podium_names_two_or_three():
    podiums = [("Ada", "Bo"), ("Bo", "Ada"), ("Ada", "Bo", "李"), ("Ada", "Bo", "W" * 32)]
    assert len({opened(draw_podium("Cup", names, Look())).tobytes() for names in podiums}) == 4
