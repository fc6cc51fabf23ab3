"""Ends seasons on time, gives their trophies and announces each podium once."""

import asyncio
import logging
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

import discord

from cogs.common.audience import is_private_thread
from cogs.common.permissions import may_speak_in
from cogs.core.clock import Scheduler
from cogs.core.limits import next_wait
from cogs.core.signals import Signals
from cogs.core.uptime import Uptime
from cogs.delivery.content import Content
from cogs.delivery.live_message import LiveMessage
from cogs.delivery.readers import Readers
from cogs.delivery.sender import Sender
from cogs.scores.posted_boards import PostedBoards
from cogs.scores.screens.leaderboard import podium_screen
from data.dates import DAY, MINUTE
from data.db.database import Connection, Database
from data.db.documents import Documents
from data.messages.keys import PodiumKey
from data.scores import seasons, trophies
from data.scores.seasons import Season
from data.settings.servers import Server
from data.tables.table import Table

log = logging.getLogger(__name__)

AT_ONCE = 4
"""Podiums being posted. Most servers' seasons end together, and tables need their pictures too."""
LONGEST_WAIT_SECONDS = 3600.0
"""Between two tries at a refused podium. Discord does not always tell us when it would succeed."""
PATIENCE_SECONDS = 30 * DAY
"""A podium that still cannot be posted this long after its season's end is given up."""


class CorrectionKey(PodiumKey, text="season {guild} {number} correction {correction}"):
    correction: int


class _Retry(NamedTuple):
    wait: float
    until: float


@dataclass(eq=False)
class Podiums:
    client: discord.Client
    database: Database
    scheduler: Scheduler
    signals: Signals
    uptime: Uptime
    servers: Documents[Server]
    readers: Readers
    sender: Sender
    posted_boards: PostedBoards

    def __post_init__(self) -> None:
        self._backlog: deque[PodiumKey] = deque()
        """The podiums to look at next. `keep_up` fills it anew, so one that is skipped returns."""
        self._announcing: set[PodiumKey] = set()
        self._retries: dict[PodiumKey, _Retry] = {}
        self._starting = asyncio.Lock()
        self._correcting = asyncio.Lock()

    async def keep_up(self) -> None:
        """Each step is stored before the next, so a crash between two only delays the rest."""
        database, now = self.database, self.scheduler.now()
        for season in await seasons.overdue(database, now):
            async with database.transaction() as connection:
                await seasons.keep_up(connection, season.guild_id, now)
            self.signals.scores_changed.emit(season.guild_id)
        for season in await seasons.uncrowned(database):
            async with database.transaction() as connection:
                await trophies.crown(connection, season)
            self.signals.scores_changed.emit(season.guild_id)
        self._backlog = deque(PodiumKey(*each) for each in await seasons.unannounced(database))
        await self._announce_some()
        await self._take_out_deleted_names()

    async def note_channel(self, connection: Connection, table: Table) -> None:
        if table.receipt and not is_private_thread(self.client.get_channel(table.home_id)):
            await seasons.note_channel(connection, table.guild_id, table.home_id)

    def try_again_in(self, guild_id: int) -> None:
        if waiting := [key for key in self._retries if key.guild == guild_id]:
            for key in waiting:
                del self._retries[key]
            self._backlog.extend(waiting)
            self.scheduler.later(0, self._announce_some, "seasons")

    async def _take_out_deleted_names(self) -> None:
        async with self._correcting:
            for season in await seasons.with_outdated_podiums(self.database):
                posting = self.sender.postings.get(str(_key(season)))
                if posting and posting.message_id:
                    medallists = await trophies.podiums(self.database, season)
                    reader = await self.readers.server(season.guild_id)
                    screen = podium_screen(season, medallists, reader)
                    if not await self.sender.correct(
                        posting.channel_id, posting.message_id, screen
                    ):
                        return
                await seasons.note_rewritten(self.database, season)

    async def _announce_some(self) -> None:
        async with self._starting:
            while self._backlog and len(self._announcing) < AT_ONCE:
                await self._announce(self._backlog.popleft())

    async def _announce(self, which: PodiumKey) -> None:
        guild, retry = self.client.get_guild(which.guild), self._retries.get(which)
        if which in self._announcing or not self.uptime.is_up or not guild or guild.unavailable:
            return
        if retry and retry.until > self.scheduler.now():
            return
        # Read only now: while it waited, it may have been announced, corrected or erased.
        season = await seasons.if_unannounced(self.database, which.guild, which.number)
        if season is None:
            return
        text = str(_key(season))
        channel_id, is_news = 0, True

        async def render() -> Content:
            nonlocal channel_id, is_news
            medallists = await trophies.podiums(self.database, season)
            channel_id = await self._channel(guild, season)
            is_news = bool(medallists or season.corrections)
            screen = podium_screen(season, medallists, await self.readers.server(guild.id))
            return Content(screen, worth_posting=is_news and bool(channel_id))

        async def destination() -> int:
            return channel_id

        async def finish() -> None:
            if not is_news or message.writer.message_id or self._gives_up(which, season):
                await self._take_down_earlier(season)
                await seasons.mark_announced(self.database, season)
                self._retries.pop(which, None)
                # A void may have corrected it while it was being posted.
                self._backlog.appendleft(which)
            self._announcing.discard(which)
            await self._announce_some()

        def delivered() -> None:
            self.scheduler.later(0, finish, text)

        self._announcing.add(which)
        message = LiveMessage(self.sender, text, render, destination)
        message.is_urgent = lambda: False
        message.refresh(delivered)

    def _gives_up(self, which: PodiumKey, season: Season) -> bool:
        """Whether to stop after a failed try. If not, the wait for the next try is doubled."""
        now, last = self.scheduler.now(), self._retries.get(which)
        if last and now > (season.ends_at or 0) + PATIENCE_SECONDS:
            log.info("server %d: the podium of season %d is given up", which.guild, which.number)
            return True
        wait = next_wait(last.wait if last else 0, first=MINUTE, longest=LONGEST_WAIT_SECONDS)
        self._retries[which] = _Retry(wait, now + wait)
        return False

    async def _take_down_earlier(self, season: Season) -> None:
        """Delete the podiums that this one corrects. Its own posting is kept for the next void."""
        sender = self.sender
        for key in self._posted(season):
            if key != str(_key(season)):
                if sender.postings[key].message_id:
                    await sender.delete(sender.postings[key])
                await sender.forget([key])

    def _posted(self, season: Season) -> list[str]:
        """The keys under which a season's podium is stored, the latest first."""
        versions = (season._replace(corrections=n) for n in range(season.corrections, -1, -1))
        return [key for key in map(str, map(_key, versions)) if key in self.sender.postings]

    async def _channel(self, guild: discord.Guild, season: Season) -> int:
        """The likeliest place where the bot may speak, or 0 if there is none."""
        server = await self.servers.get(guild.id)
        candidates = [
            *(self.sender.postings[key].channel_id for key in self._posted(season)),
            *self.posted_boards.channels_in(guild.id),
            season.channel_id or 0,
            server.announce_channel or 0,
            *server.channels,
        ]
        channels = (*map(guild.get_channel_or_thread, candidates), guild.system_channel)
        return next((each.id for each in channels if each and may_speak_in(each)), 0)


def _key(season: Season) -> PodiumKey:
    if season.corrections:
        return CorrectionKey(season.guild_id, season.number, season.corrections)
    return PodiumKey(season.guild_id, season.number)
