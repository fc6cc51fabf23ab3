"""Knows when the bot could not be reached, and gives that time back to every clock."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from cogs.tables import deadlines
from cogs.tables.clock import Scheduler
from cogs.tables.referee import Referee
from cogs.tables.room import Room
from data.database import Database, remember

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 5.0


class Uptime:
    def __init__(
        self, database: Database, room: Room, referee: Referee, scheduler: Scheduler
    ) -> None:
        self._database = database
        self._room = room
        self._referee = referee
        self._scheduler = scheduler
        self._connected = False
        self._down_since: float | None = None
        self._resuming = asyncio.Lock()
        self.is_up = False
        self.on_return: list[Callable[[float], Awaitable[None]]] = []
        """Run with the moment the bot went down, each time it is back."""

    async def recover(self) -> None:
        heartbeat = await self._database.recall("heartbeat")
        self._down_since = float(heartbeat) if heartbeat else self._scheduler.now()
        self._scheduler.every(HEARTBEAT_SECONDS, self.beat, "heartbeat")

    async def beat(self) -> None:
        if self.is_up:
            async with self._database.transaction() as connection:
                await remember(connection, "heartbeat", repr(self._scheduler.now()))

    def went_down(self) -> None:
        self._connected = self.is_up = False
        if self._down_since is None:
            self._down_since = self._scheduler.now()
        self._referee.halt()

    def came_up(self) -> None:
        self._connected = True
        self._scheduler.later(0, self._resume, "recovery")

    async def _resume(self) -> None:
        async with self._resuming:
            since = self._down_since
            if since is None or not self._connected:
                return
            now = self._scheduler.now()
            for table_id in list(self._room.tables):
                await self._room.tend(table_id, partial(deadlines.give_back, since=since, now=now))
            if not self._connected:
                return
            self.is_up, self._down_since = True, None
            self._referee.go_on()
            log.info("%d tables go on after %.0f s", len(self._room.tables), now - since)
            for hook in self.on_return:
                self._scheduler.later(0, partial(hook, since), "recovery")
            await self.beat()
