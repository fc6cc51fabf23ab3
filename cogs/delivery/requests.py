"""Watches every request to Discord: limits its time, and learns from its answer."""

from email.utils import parsedate_to_datetime
from functools import lru_cache
from types import SimpleNamespace

import aiohttp
import discord

from cogs.core.clock import Clock
from cogs.core.signals import Signals
from cogs.delivery.faults import Postponed, is_known_code
from cogs.delivery.time_limit import TRY_SECONDS, TimeLimit


class Requests:
    def __init__(self, clock: Clock, signals: Signals) -> None:
        self.clock = clock
        self.signals = signals
        self._ahead: float | None = None
        """Discord's clock less our monotonic one, or a little under."""

    def watching(self, trace: aiohttp.TraceConfig) -> aiohttp.TraceConfig:
        """Adds to the budget's hooks. Time spent waiting for the budget counts against no limit."""
        trace.on_request_start.insert(0, self._queued)
        trace.on_request_start.append(self._begun)
        trace.on_request_end.append(self._answered)
        return trace

    def discord_time(self) -> float | None:
        """Now, by Discord's clock, whatever the host's says. None until it has answered once."""
        return None if self._ahead is None else self.clock.monotonic() + self._ahead

    def age_of(self, snowflake: int) -> float:
        """Seconds since Discord gave out this id. It errs on the young side."""
        now = self.discord_time()
        return max(0.0, now - discord.utils.snowflake_time(snowflake).timestamp()) if now else 0.0

    async def _queued(self, *_: object) -> None:
        if limit := TimeLimit.current():
            limit.pause()

    async def _begun(self, _: object, request: SimpleNamespace, __: object) -> None:
        request.left_at = self.clock.monotonic()
        if limit := TimeLimit.current():
            limit.try_begins()

    async def _answered(
        self, _: object, request: SimpleNamespace, params: aiohttp.TraceRequestEndParams
    ) -> None:
        response, limit = params.response, TimeLimit.current()
        if limit:
            limit.try_ends()
        if second := _moment(response.headers.get("Date", "")):
            # It was written within that second, at some time between our asking and now.
            least, most = second - self.clock.monotonic(), second + 1 - request.left_at
            holds = self._ahead is not None and least < self._ahead < most
            self._ahead = self._ahead if holds else least
        if response.status == 429:
            self.signals.rate_limited.emit()
            if limit and response.content_type == "application/json":
                await _refuse_a_long_wait(params, limit)


async def _refuse_a_long_wait(params: aiohttp.TraceRequestEndParams, limit: TimeLimit) -> None:
    """discord.py sleeps through any 429. Raising here hands it to a caller with a way round."""
    body = await params.response.json()
    if body.get("global") and "Authorization" in params.headers:
        # discord.py bars all requests until this one wakes, so it must never be cancelled.
        limit.pause()
    elif is_known_code(body.get("code")):
        raise discord.HTTPException(params.response, body)
    elif (wait := body.get("retry_after", 0)) > min(limit.seconds_left, TRY_SECONDS):
        raise Postponed(wait)


@lru_cache(maxsize=2)
def _moment(date: str) -> float | None:
    try:
        return parsedate_to_datetime(date).timestamp()
    except ValueError:
        return None
