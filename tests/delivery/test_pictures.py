import asyncio
import threading
from itertools import count

import pytest

from cogs.delivery import pictures
from cogs.delivery.pictures import KEPT, MOST_QUEUED, QUIET_PICTURES, REST_SECONDS, Pictures
from cogs.delivery.shedding import Shedding
from cogs.drawing.look import Look
from cogs.games.jumma.call_picture import draw_call
from cogs.ui.parts import Picture
from tests.flows.clocks import StoppedClock
from tests.flows.pictures import changed


class Studio(StoppedClock):
    """Time passes only while a picture is drawn, or when a test says so."""

    def __init__(self):
        self.time = 1000.0
        self.pictures = Pictures(self, True, Shedding(self))
        self._subjects = count()

    async def paint(self, *durations):
        """The last of some new pictures, which take these times."""
        for seconds in durations:

            def draw(seconds=seconds):
                self.time += seconds
                return b"png"

            (png,) = await self.pictures.paint([Picture("table", "", next(self._subjects), draw)])
        return png


@pytest.fixture
def studio(monkeypatch):
    studio = Studio()
    monkeypatch.setattr(pictures.time, "thread_time", lambda: studio.time)
    yield studio
    studio.pictures.close()


async def test_a_picture_is_drawn_once_for_all_who_see_it(studio):
    drawings = iter([b"first", b"second"])
    picture = Picture("table", "", "a position", lambda: next(drawings))
    assert [await studio.pictures.paint([picture]) for _ in range(2)] == [[b"first"], [b"first"]]


async def test_a_screen_does_not_wait_behind_a_long_queue(studio):
    held = threading.Event()
    pictures = [
        Picture("held", "", n, lambda: held.wait() and b"png") for n in range(MOST_QUEUED + 1)
    ]
    asyncio.get_running_loop().call_soon(held.set)
    assert await studio.pictures.paint(pictures) == [b"png"] * MOST_QUEUED + [None]
    assert studio.pictures.shedding.pictures_dropped == 1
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


async def test_only_a_kind_that_has_proved_quick_is_drawn_on_the_loop(studio):
    async def thread_of(name, subject, seconds):
        def draw():
            studio.time += seconds
            return threading.current_thread().name.encode()

        return (await studio.pictures.paint([Picture(name, "", subject, draw)]))[0]

    quick = [await thread_of("table", n, 0.001) for n in range(50)]
    slow = [await thread_of("podium", n, 0.03) for n in range(50)]
    assert quick[-1] == threading.current_thread().name.encode() not in (quick[0], *slow)


async def test_the_picture_that_was_used_longest_ago_is_forgotten(studio):
    drawn = []

    async def paint(subject):
        await studio.pictures.paint(
            [Picture("table", "", subject, lambda: drawn.append(subject) or b"png")]
        )

    for subject in (*range(KEPT), 0, KEPT, 0, 1):
        await paint(subject)
    assert drawn[KEPT:] == [KEPT, 1]


async def test_pictures_are_squeezed_only_while_there_are_few(studio):
    png = draw_call(tuple(range(13)), (), (), Look())

    async def paint(subject):
        return (await studio.pictures.paint([Picture("call", "", subject, lambda: png)]))[0]

    first, *_, busy = [await paint(number) for number in range(QUIET_PICTURES + 1)]
    studio.time += 10
    assert busy == png
    assert first == await paint("later")
    assert len(first) < 0.85 * len(png)
    assert changed(first, png) is None
