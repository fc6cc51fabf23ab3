"""A time limit on a request, by the bot's own clock."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar

from cogs.core.clock import Clock

TRY_SECONDS = 10.0
"""For Discord to answer one try."""
REQUEST_SECONDS = 60.0
"""For all tries together, and the waits for the route's rate limit."""
INSIST_SECONDS = 5.0

_CURRENT: ContextVar["TimeLimit | None"] = ContextVar("time_limit", default=None)


class TimeLimit:
    """`Requests` tells it where the request is, from inside discord.py."""

    def __init__(
        self, clock: Clock, seconds: float, try_seconds: float, timeout: asyncio.Timeout
    ) -> None:
        self._clock = clock
        self._timeout = timeout
        self._task = asyncio.current_task()
        self._try_seconds = try_seconds
        self._ends_at = clock.monotonic() + seconds
        self._try_ends_at = math.inf
        self._paused_at: float | None = None
        self._timer = clock.call_later(min(seconds, try_seconds), self._check)

    @staticmethod
    def current() -> "TimeLimit | None":
        # A task inherits the context of the one that started it, but not its limit.
        limit = _CURRENT.get()
        return limit if limit and limit._task is asyncio.current_task() else None

    @property
    def seconds_left(self) -> float:
        return min(self._ends_at, self._try_ends_at) - self._clock.monotonic()

    def pause(self) -> None:
        """Until the next try begins."""
        if self._paused_at is None:
            self._paused_at = self._clock.monotonic()

    def try_begins(self) -> None:
        now = self._clock.monotonic()
        if self._paused_at is not None:
            self._ends_at += now - self._paused_at
        self._paused_at, self._try_ends_at = None, now + self._try_seconds

    def try_ends(self) -> None:
        self._try_ends_at = math.inf

    def cancel(self) -> None:
        self._timer.cancel()
        # The timer's context leads back here, and a cycle would wait for a garbage collection.
        del self._timer
        self._task = None

    def _check(self) -> None:
        left = self.seconds_left if self._paused_at is None else 1.0
        if left > 0.001:
            self._timer = self._clock.call_later(min(left, self._try_seconds), self._check)
        else:
            self._timeout.reschedule(0)
            self._timer = self._clock.call_later(INSIST_SECONDS, self._insist)

    def _insist(self) -> None:
        # On its way out, even a cancelled request sleeps until an emptied rate limit is full again.
        if self._task and self._timeout.expired():
            self._task.cancel()
            self._task.uncancel()


@asynccontextmanager
async def time_limit(
    clock: Clock, seconds: float = REQUEST_SECONDS, try_seconds: float = TRY_SECONDS
) -> AsyncIterator[None]:
    """Raises `TimeoutError`, after which the request may still take effect.

    Inside another limit it does nothing, so that a caller can set its own.
    """
    if TimeLimit.current():
        yield
        return
    async with asyncio.timeout(None) as timeout:
        limit = TimeLimit(clock, seconds, try_seconds, timeout)
        before = _CURRENT.set(limit)
        try:
            yield
        finally:
            _CURRENT.reset(before)
            limit.cancel()
