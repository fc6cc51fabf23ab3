"""Writes the report that `kozyr status` reads."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

import discord

from cogs.core.uptime import Uptime
from cogs.table.logic.room import Room
from data.config.version import version
from data.db import status
from data.db.database import Database
from data.tables.table import Status
from engine.errors import Refusal


@dataclass(eq=False)
class Reporter:
    client: discord.Client
    database: Database
    uptime: Uptime
    room: Room

    def __post_init__(self) -> None:
        self._version = version()
        self._heartbeat: float | None = None

    async def report(self) -> None:
        # The one stored by an earlier run says nothing of this one.
        if self.uptime.is_up:
            with suppress(Refusal):
                self._heartbeat = float(await self.database.recall("heartbeat") or 0)
        tables = Counter(table.status for table in self.room.tables.values())
        report = status.Report(
            version=self._version,
            written_at=time.time(),
            heartbeat_at=self._heartbeat,
            trouble="damage" if self.database.damaged else self.uptime.trouble,
            servers=len(self.client.guilds),
            games=tables[Status.PLAYING],
            lobbies=tables[Status.LOBBY],
        )
        # On a full disk the report grows old, which `kozyr status` takes as bad news too.
        with suppress(OSError):
            await asyncio.to_thread(status.write_report, self.database.path, report)

    def stop(self) -> None:
        with suppress(OSError):
            status.remove_report(self.database.path)
