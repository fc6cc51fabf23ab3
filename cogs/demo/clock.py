"""The bot's clock in a simulated Discord."""

import contextvars
import heapq
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from cogs.core.clock import Clock


@dataclass(order=True)
class Alarm:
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
        self.alarms: list[Alarm] = []
        self._order = count()

    def now(self) -> float:
        return self.source()

    def monotonic(self) -> float:
        return self.source()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Alarm:
        due = self.source() + seconds
        alarm = Alarm(due, next(self._order), callback, contextvars.copy_context())
        heapq.heappush(self.alarms, alarm)
        return alarm

    def ring(self) -> None:
        """Run the timers that are due."""
        while self.alarms and self.alarms[0].due <= self.source():
            alarm = heapq.heappop(self.alarms)
            if alarm.callback:
                alarm.context.run(alarm.callback)
