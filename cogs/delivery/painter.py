"""Draws pictures off the event loop, once each, and leaves them out when it cannot keep up."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor

from cogs.screens.parts import Picture
from cogs.tables.clock import Clock

log = logging.getLogger(__name__)

PAINTERS = 2
"""Pillow lets go of the GIL, so a second thread draws while the first waits to get it back."""
KEPT = 600
"""Pictures remembered: the table and the hands of each of 150 tables."""
MOST_QUEUED = 128
"""Half a second's work or more. A screen that would wait behind it goes as text."""
LONGEST_WAIT_SECONDS = 0.25
BEHIND_SECONDS = 1.0
"""When every picture is late for this long, it is no hiccup, and screens go as text for a while."""
REST_SECONDS = 10.0
LONGEST_REST_SECONDS = 40.0
"""A rest that did not help is doubled, since each new try delays some clicks."""


class Painter:
    def __init__(self, clock: Clock, enabled: bool) -> None:
        self._clock = clock
        self._enabled = enabled
        self._easel = ThreadPoolExecutor(PAINTERS, "painter")
        self._drawn: OrderedDict[Hashable, asyncio.Future[bytes | None]] = OrderedDict()
        self._queued: set[asyncio.Future[bytes | None]] = set()
        self._behind: tuple[float, float] | None = None
        """When the first and the latest of an unbroken run of late pictures arrived."""
        self._rest = 0.0
        self._rests_until = 0.0

    async def paint(self, pictures: Sequence[Picture]) -> list[bytes | None]:
        """The PNG of each, or None where the screen has to do without."""
        began = self._clock.now()
        if not self._enabled or began < self._rests_until:
            return [None] * len(pictures)
        # All are queued before any is awaited, so that a screen stands in line only once.
        drawings = [self._drawing(picture) for picture in pictures]
        had_to_wait = not self._queued.isdisjoint(drawings)
        pngs = [await asyncio.shield(drawing) if drawing else None for drawing in drawings]
        if had_to_wait:
            self._note_wait(began, self._clock.now())
        return pngs

    def _drawing(self, picture: Picture) -> asyncio.Future[bytes | None] | None:
        key = (picture.name, picture.subject)
        if key in self._drawn:
            self._drawn.move_to_end(key)
            return self._drawn[key]
        if len(self._queued) >= MOST_QUEUED:
            return None
        drawing = asyncio.get_running_loop().run_in_executor(self._easel, _draw, picture)
        self._drawn[key] = drawing
        self._queued.add(drawing)
        drawing.add_done_callback(self._queued.discard)
        if len(self._drawn) > KEPT:
            self._drawn.popitem(last=False)
        return drawing

    def close(self) -> None:
        self._easel.shutdown(wait=False, cancel_futures=True)

    def _note_wait(self, began: float, now: float) -> None:
        if now - began <= LONGEST_WAIT_SECONDS:
            self._behind = None
            return
        unbroken = self._behind and began <= self._behind[1]
        since = self._behind[0] if self._behind and unbroken else now
        self._behind = since, now
        if now - since > BEHIND_SECONDS and now >= self._rests_until:
            relapse = now < self._rests_until + self._rest
            self._rest = min(2 * self._rest, LONGEST_REST_SECONDS) if relapse else REST_SECONDS
            self._rests_until = now + self._rest
            log.warning("Too busy for pictures: sending text for %.0f s", self._rest)


def _draw(picture: Picture) -> bytes | None:
    try:
        return picture.draw()
    except Exception:
        log.exception("Could not draw the %s picture", picture.name)
        return None
