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

CHECK_SECONDS = 2.0


@dataclass(eq=False)
class Reporter:
    client: discord.Client
    database: Database
    uptime: Uptime
    room: Room

    def __post_init__(self) -> None:
        self._version = version()
        self._last: status.Report | None = None

    async def report(self) -> None:
        """Only when it has changed or is due, since each write wears an SD card."""
        tables = Counter(table.status for table in self.room.tables.values())
        report = status.Report(
            version=self._version,
            written_at=time.time(),
            heartbeat_at=self.uptime.noted_at,
            trouble="damage" if self.database.damaged else self.uptime.trouble,
            servers=len(self.client.guilds),
            games=tables[Status.PLAYING],
            lobbies=tables[Status.LOBBY],
            every=self.uptime.notes_every,
        )
        last = self._last
        is_same = last and last == report.model_copy(update={"written_at": last.written_at})
        if last and is_same and abs(report.written_at - last.written_at) < last.every:
            return
        # On a full disk the report grows old, which `kozyr status` takes as bad news too.
        with suppress(OSError):
            await asyncio.to_thread(status.write_report, self.database.path, report)
            self._last = report

    def stop(self) -> None:
        with suppress(OSError):
            status.remove_report(self.database.path)
