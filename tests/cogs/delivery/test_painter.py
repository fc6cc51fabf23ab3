import asyncio
from itertools import count

import pytest

from cogs.delivery.painter import MOST_QUEUED, REST_SECONDS, Painter
from cogs.screens.parts import Picture
from cogs.tables.clock import Clock


class Studio(Clock):
    """Time passes only while a picture is drawn, or when a test says so."""

    def __init__(self):
        self.time = 1000.0
        self.painter = Painter(self, enabled=True)
        self._subjects = count()

    def now(self):
        return self.time

    async def paint(self, *durations):
        """The last of some new pictures, which take these times."""
        for seconds in durations:

            def draw(seconds=seconds):
                self.time += seconds
                return b"png"

            (png,) = await self.painter.paint([Picture("table", "", next(self._subjects), draw)])
        return png


@pytest.fixture
def studio():
    studio = Studio()
    yield studio
    studio.painter.close()


async def test_a_picture_is_drawn_once_for_all_who_see_it(studio):
    drawings = iter([b"first", b"second"])
    picture = Picture("table", "", "a position", lambda: next(drawings))
    assert [await studio.painter.paint([picture]) for _ in range(2)] == [[b"first"], [b"first"]]


async def test_a_screen_does_not_wait_behind_a_long_queue(studio):
    pngs = await asyncio.gather(*(studio.paint(0) for _ in range(MOST_QUEUED + 1)))
    assert pngs == [b"png"] * MOST_QUEUED + [None]
    assert await studio.paint(0)


async def test_hiccups_cost_no_picture(studio):
    assert await studio.paint(5, 0.01, 5, 0.01)
    for _ in range(10):
        studio.time += 1
        assert await studio.paint(0.5)


async def test_falling_behind_means_text_for_a_while_and_longer_if_it_recurs(studio):
    assert await studio.paint(*[0.5] * 5) is None
    studio.time += REST_SECONDS
    assert await studio.paint(0.01)
    assert await studio.paint(*[0.5] * 5) is None
    studio.time += REST_SECONDS
    assert await studio.paint(0.01) is None
    studio.time += REST_SECONDS
    assert await studio.paint(0.01)
