"""The one measure of how busy the bot is, and the ladder of what gives way.

The load is the number of tables that have moved lately, times a strain. The strain is 1 until the
host or its line cannot keep up. Then it grows, so that a weak host climbs the same ladder sooner.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

from cachetools import TTLCache

from cogs.core.clock import Clock

log = logging.getLogger(__name__)

BUSY_SECONDS = 30.0
"""A table that has not changed for this long is no load."""
LATE_SECONDS = 1.0
LATE_SHARE = 1 / 3
"""Of about the last `SCREENS_TIMED`. Fewer late ones are single hung requests, and no strain."""
SCREENS_TIMED = 16
DOUBLING_SECONDS = 1.5
HALVING_SECONDS = 30.0


class Rung(IntEnum):
    """Each is reached when the load is over its value."""

    CALM = 0
    WORDS = 40
    """Only whoever must decide gets a new picture."""
    SLOWER = 100
    """Screens that nobody waits for are written less often."""
    NO_PICTURES = 1000


class Load:
    def __init__(self, clock: Clock) -> None:
        self._now = clock.monotonic
        self.tables = TTLCache[int, int](1_000_000, BUSY_SECONDS, self._now)
        """The channel of each table that has changed lately, by the table's id."""
        self._late_share = 0.0
        self._strain, self._strained_at = 1.0, self._now()
        self._logged = Rung.CALM

    @property
    def value(self) -> float:
        return max(len(self.tables), 1) * self._strain_now()

    @property
    def rung(self) -> Rung:
        value = self.value
        return max(rung for rung in Rung if value > rung)

    @contextmanager
    def timing(self) -> Iterator[None]:
        """Around drawing and sending a screen that no rate limit holds back."""
        began = self._now()
        try:
            yield
        finally:
            self._note(is_late=self._now() - began > LATE_SECONDS)

    def _note(self, *, is_late: bool) -> None:
        self._late_share += (is_late - self._late_share) / SCREENS_TIMED
        if is_late and self._late_share > LATE_SHARE and self.rung < Rung.NO_PICTURES:
            now = self._now()
            # It grows by the time that screens are late, and not by their number.
            growth = 2 ** (min(now - self._strained_at, DOUBLING_SECONDS / 3) / DOUBLING_SECONDS)
            self._strain, self._strained_at = self._strain_now() * growth, now
        rung = self.rung
        if rung > self._logged:
            log.warning("Too busy for pictures on every screen: now at %s", rung.name.lower())
        # Only a calm ends a busy spell, so that a load near a rung does not fill the log.
        self._logged = Rung.CALM if self.value < Rung.WORDS / 2 else max(rung, self._logged)

    def _strain_now(self) -> float:
        halvings = (self._now() - self._strained_at) / HALVING_SECONDS
        return max(1.0, self._strain * 0.5**halvings)
