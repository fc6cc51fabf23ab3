"""The clocks that tests give the bot."""

import asyncio
import time
from contextlib import contextmanager
from contextvars import copy_context
from datetime import UTC, datetime
from functools import partial
from weakref import WeakSet

from cogs.core.clock import Clock
from cogs.demo.clock import SimulatedClock


class StoppedClock(Clock):
    """For one part of the bot alone. A test moves `time` on."""

    time = 0.0

    def monotonic(self):
        return self.time


SIMCORD_BEGINS = datetime(2026, 1, 1, tzinfo=UTC)


class HandClock(SimulatedClock):
    """Follows simcord's time, and rings only when a test moves that on."""

    def __init__(self):
        super().__init__()
        self.env = None
        self.source = lambda: (self.env.now() if self.env else SIMCORD_BEGINS).timestamp()
        self.wrong_by = 0.0
        """Change it to set the system's clock."""

    def now(self):
        return self.monotonic() + self.wrong_by


class QuickClock(Clock):
    """Runs as the system's does, except inside `fast`. It tells the time `wrong_by` late."""

    def __init__(self):
        self.wrong_by, self._speed, self._alarms = 0, 1, WeakSet()
        self._reading, self._read_at = time.time(), time.monotonic()

    def now(self):
        return self.monotonic() + self.wrong_by

    def monotonic(self):
        return self._reading + (time.monotonic() - self._read_at) * self._speed

    def call_later(self, seconds, callback):
        alarm = Alarm(self.monotonic() + seconds, callback)
        alarm.set(seconds / self._speed)
        self._alarms.add(alarm)
        return alarm

    @contextmanager
    def fast(self, speed):
        self._run_at(speed)
        try:
            yield
        finally:
            self._run_at(1)

    def _run_at(self, speed):
        self._reading, self._read_at, self._speed = self.monotonic(), time.monotonic(), speed
        for alarm in list(self._alarms):
            if not alarm.handle.cancelled():
                alarm.cancel()
                alarm.set((alarm.due - self._reading) / speed)


class Alarm:
    def __init__(self, due, callback):
        self.due, self._ring = due, partial(copy_context().run, callback)

    def set(self, seconds):
        self.handle = asyncio.get_running_loop().call_later(seconds, self._once)

    def cancel(self):
        self.handle.cancel()

    def _once(self):
        self.cancel()
        self._ring()
