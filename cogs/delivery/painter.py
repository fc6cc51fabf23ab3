"""Draws pictures off the event loop, once each, and leaves them out when it cannot keep up."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Hashable
from concurrent.futures import ThreadPoolExecutor

from cogs.screens.parts import Picture
from cogs.tables.clock import Clock

log = logging.getLogger(__name__)

KEPT = 600
"""Pictures remembered: the table and the hands of each of 150 tables."""
LONGEST_WAIT_SECONDS = 0.25
"""When pictures take longer than this on average, screens go as text for a while."""
REST_SECONDS = 10.0


class Painter:
    def __init__(self, clock: Clock, enabled: bool) -> None:
        self._clock = clock
        self._enabled = enabled
        self._easel = ThreadPoolExecutor(1, "painter")
        self._drawn: OrderedDict[Hashable, asyncio.Future[bytes | None]] = OrderedDict()
        self._usual_wait = 0.0
        self._rests_until = 0.0

    async def paint(self, picture: Picture) -> bytes | None:
        """The PNG, or None if the screen has to do without."""
        began = self._clock.now()
        if not self._enabled or began < self._rests_until:
            return None
        key = (picture.name, picture.subject)
        if key in self._drawn:
            self._drawn.move_to_end(key)
            return await asyncio.shield(self._drawn[key])
        drawing = asyncio.get_running_loop().run_in_executor(self._easel, _draw, picture)
        self._drawn[key] = drawing
        if len(self._drawn) > KEPT:
            self._drawn.popitem(last=False)
        png = await asyncio.shield(drawing)
        self._note_wait(self._clock.now() - began)
        return png

    def close(self) -> None:
        self._easel.shutdown(wait=False, cancel_futures=True)

    def _note_wait(self, seconds: float) -> None:
        self._usual_wait += (min(seconds, 4 * LONGEST_WAIT_SECONDS) - self._usual_wait) / 30
        if self._usual_wait > LONGEST_WAIT_SECONDS:
            if self._clock.now() >= self._rests_until:
                log.warning("Too busy for pictures: sending text for %.0f s", REST_SECONDS)
            self._rests_until = self._clock.now() + REST_SECONDS
            self._usual_wait = LONGEST_WAIT_SECONDS / 2


def _draw(picture: Picture) -> bytes | None:
    try:
        return picture.draw()
    except Exception:
        log.exception("Could not draw the %s picture", picture.name)
        return None
