"""Watches how late the event loop and the uploads run, and says what has to give way.

Screens that nobody waits for slow down first. Only if that is not enough do pictures go.
"""

import logging
from collections import deque
from enum import IntEnum
from math import inf
from statistics import median
from types import SimpleNamespace

import aiohttp

from cogs.core.clock import Clock

log = logging.getLogger(__name__)

HALVING_LAG_SECONDS = 0.02
"""When the event loop runs this late, half as many waiting screens are written."""

SLOWING_SECONDS = 0.2
DROPPING_SECONDS = 0.6
"""Uploads that take this much longer than usual slow the waiting screens, or cost pictures.

An event loop that runs late lengthens them too."""
LONGEST_USUAL_SECONDS = 1.0
"""Any slower never counts as usual, so a bot that starts on a choked line sees that too."""
DRIFT = 0.001
"""Seconds a second by which the usual time rises, so that one lucky moment is forgotten."""
FEWEST_UNDER_WAY = 6
"""With fewer requests under way the bot is not what slows them, and shedding would not help."""
FEWEST_TIMED, MOST_TIMED = 5, 11
TIMED_FOR_SECONDS = 2.0

DOUBLING_SECONDS = 1.0
HALVING_SECONDS = 15.0
MOST_SLOWDOWN = 32.0
TEXT_COUNTS_SECONDS = 10.0
REMIND_SECONDS = 300.0


class Load(IntEnum):
    NONE = 0
    SLOWER = 1
    """Screens that nobody waits for are written less often than their number alone asks."""
    TEXT = 2
    """A screen has lately gone without its picture."""


class Shedding:
    def __init__(self, clock: Clock) -> None:
        self.pictures_dropped = 0
        self._now = clock.monotonic
        self._dropped_at = -inf
        self._lag = 0.0
        self._under_way = 0
        self._uploads: deque[tuple[float, float]] = deque(maxlen=MOST_TIMED)
        """When each of the latest ended, and how long it took."""
        self._usual = LONGEST_USUAL_SECONDS
        self._delay = 0.0
        self._slowdown = 1.0
        self._judged_at = -inf

    @property
    def level(self) -> Load:
        if self._now() - self._dropped_at < TEXT_COUNTS_SECONDS:
            return Load.TEXT
        return Load.SLOWER if self.slowdown >= 2 else Load.NONE

    @property
    def slowdown(self) -> float:
        """By how much the pause between two writes of a waiting screen is stretched."""
        self._judge()
        return self._slowdown * (1 + self._lag / HALVING_LAG_SECONDS)

    @property
    def is_overloaded(self) -> bool:
        """Whether a screen should go without its picture now."""
        self._judge()
        return self._delay > DROPPING_SECONDS

    @property
    def is_short_of_line(self) -> bool:
        """Whether uploads have lately been slow though the event loop keeps up."""
        return self._slowdown > 1 and self._lag < HALVING_LAG_SECONDS / 2

    def note_lag(self, seconds: float) -> None:
        self._lag += (min(seconds, 10 * HALVING_LAG_SECONDS) - self._lag) / 20

    def note_dropped(self, pictures: int) -> None:
        if self._delay > DROPPING_SECONDS and self._now() - self._dropped_at > REMIND_SECONDS:
            log.warning(
                "Uploads take %.1f s longer than usual: some screens go as text", self._delay
            )
        self.pictures_dropped += pictures
        self._dropped_at = self._now()

    def request_began(self) -> float:
        self._under_way += 1
        return self._now()

    def request_ended(self, began: float, was_upload: bool) -> None:
        self._judge()
        self._under_way -= 1
        if was_upload:
            now = self._now()
            self._uploads.append((now, now - began))

    def watch(self, trace: aiohttp.TraceConfig) -> aiohttp.TraceConfig:
        """Time every request, from when the hooks that `trace` already has let it go."""

        async def began(_: object, request: SimpleNamespace, __: object) -> None:
            request.began = self.request_began()

        async def ended(_: object, request: SimpleNamespace, params: object) -> None:
            # One that was cut short or failed has no response, and may well have been an upload.
            response = getattr(params, "response", None)
            kind = response.request_info.headers.get("Content-Type", "") if response else None
            if "began" in vars(request):
                was_upload = kind is None or kind.startswith("multipart/")
                self.request_ended(vars(request).pop("began"), was_upload)

        trace.on_request_start.append(began)
        trace.on_request_end.append(ended)
        trace.on_request_exception.append(ended)
        return trace

    def _judge(self) -> None:
        """The median is taken so that one slow channel or one hung request slows no other."""
        now = self._now()
        passed, self._judged_at = now - self._judged_at, now
        self._usual = min(self._usual + DRIFT * passed, LONGEST_USUAL_SECONDS)
        times = [took for ended, took in self._uploads if now - ended < TIMED_FOR_SECONDS]
        self._delay = 0.0
        if len(times) >= FEWEST_TIMED:
            typical = median(times)
            self._usual = min(self._usual, typical)
            if self._under_way >= FEWEST_UNDER_WAY:
                self._delay = typical - self._usual
        if self._delay > SLOWING_SECONDS:
            self._slowdown = min(self._slowdown * 2 ** (passed / DOUBLING_SECONDS), MOST_SLOWDOWN)
        else:
            self._slowdown = max(self._slowdown / 2 ** min(passed / HALVING_SECONDS, 10), 1.0)
