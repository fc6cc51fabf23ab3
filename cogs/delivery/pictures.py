"""Draws pictures, once each, and leaves out those that the bot is too busy for."""

import asyncio
import logging
from collections.abc import Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache

from cogs.delivery.load import Load, Rung
from cogs.ui.parts import Picture

log = logging.getLogger(__name__)

KEPT = 256
"""Pictures remembered, for screens that several people see or that are written again."""


class Pictures:
    def __init__(self, enabled: bool, load: Load) -> None:
        self.load = load
        self._enabled = enabled
        self._painter = ThreadPoolExecutor(1, "painter")
        self._drawn: LRUCache[Hashable, asyncio.Future[bytes | None]] = LRUCache(KEPT)

    async def paint(
        self, pictures: Sequence[Picture], *, only_news: bool = False
    ) -> list[bytes | None]:
        """The PNG of each, or None where the screen has to do without."""
        if not self._enabled or self.load.rung >= (Rung.WORDS if only_news else Rung.NO_PICTURES):
            return [None] * len(pictures)
        # All are queued before any is awaited, so that a screen stands in line only once.
        drawings = [self._drawing(picture) for picture in pictures]
        return [await asyncio.shield(drawing) for drawing in drawings]

    def _drawing(self, picture: Picture) -> asyncio.Future[bytes | None]:
        key = (picture.name, picture.subject)
        if key not in self._drawn:
            loop = asyncio.get_running_loop()
            if picture.is_quick:
                # In a thread, each of its many small pastes would wait for a busy loop's GIL.
                self._drawn[key] = loop.create_future()
                self._drawn[key].set_result(_draw(picture))
            else:
                self._drawn[key] = loop.run_in_executor(self._painter, _draw, picture)
        return self._drawn[key]

    def close(self) -> None:
        self._painter.shutdown(wait=False, cancel_futures=True)


def _draw(picture: Picture) -> bytes | None:
    try:
        return picture.draw()
    except Exception:
        log.exception("Could not draw the %s picture", picture.name)
        return None
