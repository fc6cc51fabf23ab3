"""The bot's clock in a simulated Discord."""

import contextvars
import heapq
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from cogs.tables.clock import Clock


@dataclass(order=True)
class _Alarm:
    due: float
    order: int
    callback: Callable[[], object] | None = field(compare=False)
    context: contextvars.Context = field(compare=False)

    def cancel(self) -> None:
        self.callback = None


class SimulatedClock(Clock):
    """Its timers are not the event loop's, since simcord would wait for those after each click."""

    def __init__(self) -> None:
        self.source: Callable[[], float] = lambda: 0.0
        self._alarms: list[_Alarm] = []
        self._order = count()

    def now(self) -> float:
        return self.source()

    def monotonic(self) -> float:
        return self.source()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> _Alarm:
        due = self.source() + seconds
        alarm = _Alarm(due, next(self._order), callback, contextvars.copy_context())
        heapq.heappush(self._alarms, alarm)
        return alarm

    def ring(self) -> None:
        """Run the timers that are due."""
        while self._alarms and self._alarms[0].due <= self.source():
            alarm = heapq.heappop(self._alarms)
            if alarm.callback:
                alarm.context.run(alarm.callback)
