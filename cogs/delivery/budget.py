"""Keeps the whole bot under Discord's global limit. discord.py heeds it only after a 429."""

import asyncio
import heapq
from collections.abc import Coroutine
from contextvars import ContextVar, copy_context
from itertools import count
from types import SimpleNamespace
from typing import Any

import aiohttp

URGENT: ContextVar[bool] = ContextVar("urgent", default=True)
"""Whether somebody waits for this task's requests. The others give way."""

WINDOW_SECONDS = 1.0
_EXEMPT = {"interactions", "webhooks"}
_EMPTIED: ContextVar[asyncio.Future[None]] = ContextVar("emptied")


async def until_landed(request: Coroutine[Any, Any, None]) -> asyncio.Task[None] | None:
    """Wait for a request to take effect, and no longer.

    After the last request that a route's bucket allows, discord.py sleeps until it is full again.
    That sleep is returned, if there is one.
    """
    emptied, context = asyncio.get_running_loop().create_future(), copy_context()
    context.run(_EMPTIED.set, emptied)
    task = asyncio.create_task(request, context=context)
    try:
        await asyncio.wait([task, emptied], return_when=asyncio.FIRST_COMPLETED)
    except asyncio.CancelledError:
        task.cancel()
        raise
    if task.done():
        task.result()
        return None
    # The request has worked, whatever becomes of reading its answer.
    task.add_done_callback(lambda _: task.cancelled() or task.exception())
    return task


async def _note_empty_bucket(_: object, __: object, params: aiohttp.TraceRequestEndParams) -> None:
    emptied, response = _EMPTIED.get(None), params.response
    is_last = response.ok and response.headers.get("X-RateLimit-Remaining") == "0"
    if is_last and emptied and not emptied.done():
        emptied.set_result(None)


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
        trace.on_request_end.append(_note_empty_bucket)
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
