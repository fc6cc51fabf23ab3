"""Keeps the whole bot under Discord's global limit. discord.py heeds it only after a 429."""

import asyncio
import heapq
from contextvars import ContextVar
from itertools import count
from types import SimpleNamespace

import aiohttp

URGENT: ContextVar[bool] = ContextVar("urgent", default=True)
"""Whether somebody waits for this task's requests. The others give way."""

WINDOW_SECONDS = 1.0
_EXEMPT = {"interactions", "webhooks"}


class Budget:
    """So many slots, each taken from a request's start until a second after its answer.

    Counting from the answer means that no delay on the way can bunch requests over the limit.
    """

    def __init__(self, per_second: int) -> None:
        self._free = per_second
        self._waiting: list[tuple[bool, int, asyncio.Future[None]]] = []
        self._arrivals = count()

    def trace(self) -> aiohttp.TraceConfig:
        """Hooks into every request, discord.py's own retries included."""
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._before)
        trace.on_request_end.append(self._after)
        trace.on_request_exception.append(self._after)
        return trace

    async def take(self) -> None:
        if self._free:
            self._free -= 1
            return
        slot = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (not URGENT.get(), next(self._arrivals), slot))
        try:
            await slot
        except asyncio.CancelledError:
            if not slot.cancelled():
                self.give_back()
            raise

    def give_back(self) -> None:
        while self._waiting:
            *_, slot = heapq.heappop(self._waiting)
            if not slot.done():
                slot.set_result(None)
                return
        self._free += 1

    async def _before(
        self, _: object, request: SimpleNamespace, params: aiohttp.TraceRequestStartParams
    ) -> None:
        if _EXEMPT.isdisjoint(params.url.parts):
            await self.take()
            request.counted = True

    async def _after(self, _: object, request: SimpleNamespace, __: object) -> None:
        if vars(request).pop("counted", False):
            asyncio.get_running_loop().call_later(WINDOW_SECONDS, self.give_back)
