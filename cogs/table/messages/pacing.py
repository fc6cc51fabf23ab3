"""How often screens that nobody waits for are edited. They slow down first under load."""

from collections import Counter, OrderedDict
from functools import partial

from cogs.core.clock import Scheduler
from cogs.delivery.shedding import Shedding
from data.config.settings import Settings

SECONDS_AN_EDIT_IN_A_CHANNEL = 1.25
"""A little under the rate at which a channel is said to take edits. Its headers still rule."""
SHARE_OF_BUDGET = 1 / 3
"""Of the global limit, for public tables. Waiting hands get as much, and movers the rest."""
TABLES_A_SECOND = 10
"""Public tables redrawn through tokens, which cost no requests but do cost time."""
HANDS_SHARE = 0.75
"""A waiting hand pauses for this much of what a public table does."""
LONGEST_SECONDS = 30.0
"""However late the loop or the line runs, that alone leaves no screen behind for longer."""
BUSY_SECONDS = 30.0
"""A table that has not changed for this long is no load, and slows no other."""


class Pacing:
    def __init__(self, settings: Settings, scheduler: Scheduler, shedding: Shedding) -> None:
        self._calm = min(settings.pace, 1.0)
        self._requests = settings.requests_per_second * SHARE_OF_BUDGET
        self._scheduler = scheduler
        self._shedding = shedding
        self._timing = False
        self._busy: OrderedDict[int, tuple[int, float]] = OrderedDict()
        """Each busy table's channel and the time of its last change, oldest first."""
        self._crowd: Counter[int] = Counter()

    def changed(self, table_id: int, channel_id: int | None) -> None:
        """Say that a table has changed and where it is played, or with None that it is not."""
        self._drop(table_id)
        now = self._scheduler.monotonic()
        while self._busy and self._busy[oldest := next(iter(self._busy))][1] < now - BUSY_SECONDS:
            self._drop(oldest)
        if channel_id is not None:
            self._busy[table_id] = channel_id, now
            self._crowd[channel_id] += 1
        if not self._timing:
            self._timing = True
            self._scheduler.later(0, partial(self._note_lag, now), "pacing")

    def public(self, table_id: int, has_token: bool) -> float:
        """Seconds between two edits of a table's message."""
        if table_id not in self._busy:
            return 0.0
        if has_token:
            return self._stretched(self._for_load)
        channel_id, _ = self._busy[table_id]
        in_channel = self._calm * self._crowd[channel_id] * SECONDS_AN_EDIT_IN_A_CHANNEL
        return max(in_channel, self._stretched(max(self._for_load, self._for_requests)))

    def waiting_hand(self, has_token: bool) -> float:
        """Seconds between two edits of the hand of a player who is not to move."""
        if has_token:
            return self._stretched(self._for_load * HANDS_SHARE)
        in_channel = self._calm * SECONDS_AN_EDIT_IN_A_CHANNEL
        return max(
            in_channel, self._stretched(max(self._for_load * HANDS_SHARE, self._for_requests))
        )

    @property
    def _for_load(self) -> float:
        return min(len(self._busy) / TABLES_A_SECOND * self._shedding.slowdown, LONGEST_SECONDS)

    @property
    def _for_requests(self) -> float:
        return len(self._busy) / self._requests

    async def _note_lag(self, asked: float) -> None:
        self._timing = False
        self._shedding.note_lag(self._scheduler.monotonic() - asked)

    def _drop(self, table_id: int) -> None:
        if table_id in self._busy:
            channel_id, _ = self._busy.pop(table_id)
            self._crowd[channel_id] -= 1
            if not self._crowd[channel_id]:
                del self._crowd[channel_id]

    def _stretched(self, seconds: float) -> float:
        return seconds if seconds > 1 else self._calm
