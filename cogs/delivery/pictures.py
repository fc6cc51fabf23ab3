"""Draws pictures, once each, and leaves them out when it or the line cannot keep up."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import inf

from cachetools import LRUCache

from cogs.core.clock import Clock
from cogs.core.limits import next_wait
from cogs.delivery.shedding import Shedding
from cogs.drawing.png import squeezed
from cogs.ui.parts import Picture

log = logging.getLogger(__name__)

PAINTERS = 2
"""Pillow lets go of the GIL, so a second thread draws while the first waits to get it back."""
QUICK_SECONDS = 0.004
"""A kind of picture that usually takes less CPU than this is drawn on the event loop. A thread
would have to win the GIL back after every sprite, which on a busy bot takes far longer."""
KEPT = 256
"""Pictures remembered, for screens that several people see or that are written again."""
QUIET_PICTURES, QUIET_SECONDS = 250, 5.0
"""Up to so many pictures in so long, squeezing each costs under a tenth of a core. A bot with
more has so many tables that pacing saves as much upload."""
MOST_QUEUED = 128
"""Half a second's work or more. A screen that would wait behind it goes as text."""
LONGEST_WAIT_SECONDS = 0.25
BEHIND_SECONDS = 1.0
"""When every picture is late for this long, it is no hiccup, and screens go as text for a while."""
REST_SECONDS = 10.0
LONGEST_REST_SECONDS = 40.0
"""A rest that did not help is doubled, since each new try delays some clicks."""


class Pictures:
    def __init__(self, clock: Clock, enabled: bool, shedding: Shedding) -> None:
        self.shedding = shedding
        self._now = clock.monotonic
        self._enabled = enabled
        self._easel = ThreadPoolExecutor(PAINTERS, "painter")
        self._drawn: LRUCache[Hashable, asyncio.Future[bytes | None]] = LRUCache(KEPT)
        self._queued: set[asyncio.Future[bytes | None]] = set()
        self._lately: deque[float] = deque(maxlen=QUIET_PICTURES + 1)
        self._usual: dict[str, float] = {}
        """The CPU time of a picture, by its name."""
        self._behind: tuple[float, float] | None = None
        """When the first and the latest of an unbroken run of late pictures arrived."""
        self._rest = 0.0
        self._rests_until = -inf

    async def paint(self, pictures: Sequence[Picture]) -> list[bytes | None]:
        """The PNG of each, or None where the screen has to do without."""
        began = self._now()
        if not (self._enabled and pictures):
            return [None] * len(pictures)
        if began < self._rests_until or self.shedding.is_overloaded:
            self.shedding.note_dropped(len(pictures))
            return [None] * len(pictures)
        # All are queued before any is awaited, so that a screen stands in line only once.
        drawings = [self._drawing(picture) for picture in pictures]
        had_to_wait = not self._queued.isdisjoint(drawings)
        pngs = [await asyncio.shield(drawing) if drawing else None for drawing in drawings]
        if had_to_wait:
            self._note_wait(began, self._now())
        return pngs

    def _drawing(self, picture: Picture) -> asyncio.Future[bytes | None] | None:
        key = (picture.name, picture.subject)
        if drawing := self._drawn.get(key):
            return drawing
        loop, squeeze = asyncio.get_running_loop(), self._has_time_to_squeeze()
        if self._usual.get(picture.name, inf) < QUICK_SECONDS:
            drawing = loop.create_future()
            drawing.set_result(self._draw(picture, squeeze))
        elif len(self._queued) < MOST_QUEUED:
            drawing = loop.run_in_executor(self._easel, self._draw, picture, squeeze)
            self._queued.add(drawing)
            drawing.add_done_callback(self._queued.discard)
        else:
            self.shedding.note_dropped(1)
            return None
        self._drawn[key] = drawing
        return drawing

    def _has_time_to_squeeze(self) -> bool:
        """Whether the bot has little to draw, or the line is scarcer than the CPU."""
        now = self._now()
        self._lately.append(now)
        is_quiet = len(self._lately) <= QUIET_PICTURES or now - self._lately[0] > QUIET_SECONDS
        return is_quiet or self.shedding.is_short_of_line

    def _draw(self, picture: Picture, squeeze: bool) -> bytes | None:
        began = time.thread_time()
        try:
            png = picture.draw()
        except Exception:
            log.exception("Could not draw the %s picture", picture.name)
            return None
        finally:
            # A kind starts out as slow, so it takes a run of quick ones to reach the loop.
            usual = self._usual.get(picture.name, 2 * QUICK_SECONDS)
            self._usual[picture.name] = usual + (time.thread_time() - began - usual) / 32
        return squeezed(png) if squeeze else png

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
            last = self._rest if relapse else 0
            self._rest = next_wait(last, first=REST_SECONDS, longest=LONGEST_REST_SECONDS)
            self._rests_until = now + self._rest
            log.warning("Too busy for pictures: sending text for %.0f s", self._rest)
