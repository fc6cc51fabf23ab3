"""Knows whether the bot can hear and store, and notes the times when it could not."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from enum import StrEnum

from cogs.core.clock import Job, Scheduler
from cogs.core.outages import Outages
from cogs.core.signals import Signals
from data.db.database import Database, StorageTrouble, remember

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 5.0
IDLE_SECONDS = 180.0
"""While seconds do not matter, the disk is spared for this long and the gateway is not asked."""
CLOCK_STEP_SECONDS = 2.0
"""If the system's clock gains or loses this much between heartbeats, it has been set."""


class Trouble(StrEnum):
    GATEWAY = "gateway"
    DATABASE = "database"


class Uptime:
    def __init__(
        self,
        database: Database,
        signals: Signals,
        scheduler: Scheduler,
        hears: Callable[[], Awaitable[bool]],
    ) -> None:
        self._database = database
        self._signals = signals
        self.outages = Outages()
        self.last_run_ended = 0.0
        self._has_started = False
        self._scheduler = scheduler
        self.hears = hears
        """Whether Discord answers on the gateway right now."""
        self.noted_at: float | None = None
        """When this run last stored the time."""
        self.notes_every = HEARTBEAT_SECONDS
        self._watchers: list[Callable[[], bool]] = []
        self._connected = False
        self._last_well = 0.0
        self._offset = 0.0
        self._beating = asyncio.Lock()
        self._beats = 0
        self._warned = True
        """Of the present outage. The wait for the first login is none."""
        self.trouble: Trouble | None = Trouble.GATEWAY

    @property
    def is_up(self) -> bool:
        return self.trouble is None

    async def recover(self) -> None:
        now, heartbeat = self._scheduler.now(), await self._database.recall("heartbeat")
        self._last_well = self.last_run_ended = float(heartbeat) if heartbeat else now
        self._offset = self._scheduler.now() - self._scheduler.monotonic()
        spans = json.loads(await self._database.recall("lapses") or "[]")
        self.outages.spans = [(start, end) for start, end in spans]
        self._scheduler.every(HEARTBEAT_SECONDS, self._watch, "heartbeat")

    def watch_while(self, seconds_matter: Callable[[], bool]) -> None:
        """Try the gateway and the disk every few seconds for as long as this is true."""
        self._watchers.append(seconds_matter)

    async def _watch(self) -> None:
        if not self.is_up or any(seconds_matter() for seconds_matter in self._watchers):
            await self.beat()
            self.notes_every = HEARTBEAT_SECONDS
            return
        async with self._beating:
            await self._try_the_disk(self._rest)

    async def _rest(self) -> None:
        if self.is_up:
            self._last_well = now = self._scheduler.now()
            if not 0 <= now - (self.noted_at or 0) < self.notes_every - HEARTBEAT_SECONDS:
                await self.note_time()
                self.notes_every = IDLE_SECONDS

    async def beat(self) -> None:
        """Try the gateway and the disk. Clocks stop if either fails, and go on when both work."""
        asked = self._beats
        async with self._beating:
            # Those who waited together need only one try that began after they asked.
            if self._beats > asked:
                return
            if not self._connected:
                if self._scheduler.now() - self._last_well > 2 * HEARTBEAT_SECONDS:
                    self._stop(Trouble.GATEWAY)
                return
            self._beats += 1
            if not await self.hears():
                self._stop(Trouble.GATEWAY)
                return
            await self._try_the_disk(self.note_time if self.is_up else self._go_on)

    async def _try_the_disk(self, write: Job) -> None:
        try:
            await self._follow_system_clock()
            await write()
        except StorageTrouble:
            self._stop(Trouble.DATABASE)

    async def note_time(self) -> None:
        """After a crash, the time from the last note on is given back."""
        now = self._scheduler.now()
        async with self._database.transaction() as connection:
            await remember(connection, "heartbeat", repr(now))
        self._last_well = self.noted_at = now

    def went_down(self) -> None:
        """Discord also asks for routine reconnections, so this alone is no cause for a warning."""
        self._connected, self.trouble = False, Trouble.GATEWAY
        self._signals.outage_began.emit()

    def came_up(self) -> None:
        self._connected = True
        self._scheduler.later(0, self.beat, "recovery")

    def _stop(self, trouble: Trouble) -> None:
        if self.is_up:
            self._signals.outage_began.emit()
        if not self._warned:
            self._warned = True
            log.warning("The %s is not answering, so all clocks stand still", trouble)
        self.trouble = trouble

    async def _go_on(self) -> None:
        since, now = self._last_well, self._scheduler.now()
        spans = self.outages.with_one_more(min(since, now), now)
        async with self._database.transaction() as connection:
            await remember(connection, "heartbeat", repr(now))
            await remember(connection, "lapses", json.dumps(spans))
        if self._connected:
            self.outages.spans, self._last_well, self.trouble = spans, now, None
            self._warned, self.noted_at = False, now
            log.info("The tables go on after %.0f s", now - since)
            self._signals.outage_ended.emit()
            self._signals.time_lost.emit(since)
            if not self._has_started:
                self._has_started = True
                self._signals.started.emit()

    async def _follow_system_clock(self) -> None:
        """Deadlines are stored by the system's clock, so they move with it when it is set."""
        step = self._scheduler.now() - self._scheduler.monotonic() - self._offset
        self._offset += step
        if abs(step) >= CLOCK_STEP_SECONDS:
            log.warning("The system's clock was set by %+.0f s, and deadlines with it", step)
            self._last_well += step
            self.outages.shift(step)
            await self._signals.system_clock_set.run()
            if step > 0 and self.is_up:
                self._signals.time_lost.emit(self._scheduler.now() - step)
