"""Makes each day's puzzle ahead of time, and posts it once where a server has asked for that."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass
from datetime import date

import discord

from cogs.common.permissions import may_speak_in
from cogs.core.clock import Scheduler
from cogs.core.uptime import Uptime
from cogs.core.workers import Workers
from cogs.delivery.content import Content
from cogs.delivery.live_message import LiveMessage
from cogs.delivery.readers import Readers
from cogs.delivery.sender import Sender
from cogs.puzzle.dealing import deal_in_steps
from cogs.puzzle.screens.daily import daily_screen
from data import puzzles
from data.db.database import Database
from data.db.documents import Documents
from data.messages.keys import ServerKey
from data.puzzles import ONE_DAY
from data.settings.servers import Server
from engine.playthrough import replay
from engine.puzzle.making import try_deals
from engine.record import Record

TICK_SECONDS = 300.0
AT_ONCE = 4
"""Posts being sent. Every server's is due at midnight, and tables need the requests too."""


class PuzzleKey(ServerKey, text="puzzle {guild} {day}"):
    day: str


@dataclass(eq=False)
class DailyPuzzle:
    client: discord.Client
    database: Database
    scheduler: Scheduler
    uptime: Uptime
    workers: Workers
    servers: Documents[Server]
    readers: Readers
    sender: Sender

    def __post_init__(self) -> None:
        self._making = defaultdict[date, asyncio.Lock](asyncio.Lock)
        self._due: dict[PuzzleKey, int] = {}
        """The channel of each post that waits for its turn."""
        self._posting: set[PuzzleKey] = set()
        self._tried: set[PuzzleKey] = set()
        """Posts that were delivered or refused. Only a change in the server retries one."""

    async def puzzle_of(self, day: date) -> Record:
        """The stored puzzle. If `keep_up` has not made it ahead of time, it is made now."""
        database = self.database
        while (puzzle := await puzzles.load(database, day)) is None:
            async with self._making[day]:
                if not await puzzles.load(database, day):
                    made = await deal_in_steps(self.workers, None, try_deals, day)
                    await puzzles.add(database, day, made)
            self._making.pop(day, None)
        return puzzle

    async def note_outages(self) -> None:
        await puzzles.note_outages(self.database, self.uptime.outages.spans)

    async def keep_up(self) -> None:
        today = puzzles.day_at(self.scheduler.now())
        channels = await puzzles.channels(self.database)
        # Start no worker process until somebody has asked for a puzzle.
        if not (channels or await puzzles.any_made(self.database)):
            return
        await self.puzzle_of(today)
        await self._post_today(today, channels)
        await self.puzzle_of(today + ONE_DAY)
        await puzzles.clear_old_boards(self.database, today)

    async def _post_today(self, today: date, channels: dict[int, int]) -> None:
        sender = self.sender
        await sender.forget(key for key in sender.keys(PuzzleKey) if key.day < str(today))
        keys = {PuzzleKey(guild_id, str(today)): where for guild_id, where in channels.items()}
        self._tried &= keys.keys()
        self._due = {key: where for key, where in keys.items() if key not in self._tried}
        self._post_some()

    async def try_again_in(self, guild_id: int) -> None:
        if (await self.servers.get(guild_id)).puzzle_channel:
            self._tried = {key for key in self._tried if key.guild != guild_id}
            await self.keep_up()

    def _post_some(self) -> None:
        while self._due and len(self._posting) < AT_ONCE and self.uptime.is_up:
            key, channel_id = self._due.popitem()
            posting = self.sender.postings.get(str(key))
            is_there = posting and posting.message_id and posting.channel_id == channel_id
            channel = self.client.get_channel(channel_id)
            if not (is_there or key in self._posting) and may_speak_in(channel):
                self._post(key, channel_id)

    def _post(self, key: PuzzleKey, channel_id: int) -> None:
        day = date.fromisoformat(key.day)

        async def render() -> Content:
            start = replay(await self.puzzle_of(day))
            reader = await self.readers.server(key.guild)
            is_news = day == puzzles.day_at(self.scheduler.now())
            return Content(daily_screen(day, start, reader), worth_posting=is_news)

        async def destination() -> int:
            return channel_id

        def delivered() -> None:
            self._posting.discard(key)
            self._tried.add(key)
            self._post_some()

        self._posting.add(key)
        message = LiveMessage(self.sender, key, render, destination)
        message.is_urgent = lambda: False
        message.refresh(delivered)
        message.unblock()
