"""The one source of time, and the background work that runs by it."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Protocol

from data.db.database import StorageTrouble

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[object]]

RETRY_SECONDS = 5.0
RETRY_AFTER_FAULT_SECONDS = 60.0


class Timer(Protocol):
    def cancel(self) -> object: ...


class Clock:
    """The system's clocks. Tests pass in another."""

    def now(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        """For durations: it goes on evenly when the system's clock is set. Never store it."""
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)


class Scheduler:
    """Short-lived tasks and timers. Nothing waits in a loop, and no failure goes unlogged."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.now = clock.now
        self.monotonic = clock.monotonic
        self.stopped = False
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, object], about: str) -> None:
        """Run `work` in the background. `about` heads its log lines, such as "table 7"."""
        if self.stopped:
            work.close()
            return
        task = asyncio.create_task(_logged(work, about))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def later(self, seconds: float, job: Job, about: str) -> Timer:
        """Run `job` in a while, and again if it fails. Cancelling never interrupts it."""
        return _Appointment(self, job, about).set(seconds)

    def at(self, moment: float, job: Job, about: str) -> Timer:
        return self.later(moment - self.now(), job, about)

    def every(self, seconds: float, job: Job, about: str, first_in: float = 0) -> None:
        """Run `job`, and again that long after each run ends, until the bot stops."""

        async def repeat() -> None:
            await job()
            self.later(seconds, repeat, about)

        self.later(first_in, repeat, about)

    async def stop(self, grace: float) -> None:
        """Start nothing new, and give running work `grace` seconds to end."""
        self.stopped = True
        if self._tasks:
            _, unfinished = await asyncio.wait(self._tasks, timeout=grace)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)


class _Appointment:
    def __init__(self, scheduler: Scheduler, job: Job, about: str) -> None:
        self._scheduler = scheduler
        self._job: Job | None = job
        self._about = about
        self._timer: Timer | None = None

    def set(self, seconds: float) -> "_Appointment":
        if seconds > 0:
            self._timer = self._scheduler.clock.call_later(seconds, self._begin)
        else:
            self._begin()
        return self

    def cancel(self) -> None:
        self._job = None
        if self._timer:
            self._timer.cancel()

    def _begin(self) -> None:
        self._timer = None
        self._scheduler.spawn(self._keep(), self._about)

    async def _keep(self) -> None:
        if self._job is None:
            return
        try:
            await self._job()
        except StorageTrouble:
            self.set(RETRY_SECONDS)
        except Exception:
            self.set(RETRY_AFTER_FAULT_SECONDS)
            raise


async def _logged(work: Awaitable[object], about: str) -> None:
    try:
        await work
    except StorageTrouble as trouble:
        log.warning("%s: %s", about, trouble.code)
    except Exception:
        log.exception("%s: unexpected error", about)
