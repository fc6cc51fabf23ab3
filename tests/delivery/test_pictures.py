import pytest

from cogs.delivery.load import Load
from cogs.delivery.pictures import KEPT, Pictures
from cogs.ui.parts import Picture
from tests.flows.clocks import StoppedClock


@pytest.fixture
def pictures():
    pictures = Pictures(True, Load(StoppedClock()))
    yield pictures
    pictures.close()


async def test_a_picture_is_drawn_once_for_all_who_see_it(pictures):
    drawings = iter([b"first", b"second"])
    picture = Picture("table", "", "a position", lambda: next(drawings))
    assert [await pictures.paint([picture]) for _ in range(2)] == [[b"first"], [b"first"]]


async def test_the_picture_that_was_used_longest_ago_is_forgotten(pictures):
    drawn = []

    async def paint(subject):
        await pictures.paint(
            [Picture("table", "", subject, lambda: drawn.append(subject) or b"png")]
        )

    for subject in (*range(KEPT), 0, KEPT, 0, 1):
        await paint(subject)
    assert drawn[KEPT:] == [KEPT, 1]
