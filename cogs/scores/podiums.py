"""Turns the seasons, gives their trophies, and announces each podium once."""

import asyncio
import logging

import discord
from discord.ext import commands

from cogs.client import Kozyr
from cogs.delivery.live import Content, LiveMessage
from cogs.scores.posted import PostedBoards
from cogs.scores.shared import cog_of
from cogs.screens.leaderboard import podium_screen
from data import seasons, trophies
from data.database import Connection
from data.message_keys import PodiumKey
from data.seasons import Season
from data.tables import Table

log = logging.getLogger(__name__)

TICK_SECONDS = 60.0
AT_ONCE = 4
"""Podiums on their way. Most servers' seasons turn together, and tables need the painter too."""


class Podiums(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        self._announcing: set[str] = set()
        # Or a list read just before a podium is marked would have it announced again.
        self._listing = asyncio.Lock()
        self._ticking = False
        bot.room.on_end.append(self._note_channel)
        bot.uptime.on_return.append(self._begin)

    async def keep_up(self) -> None:
        """Each step is stored before the next, so a crash between two only delays the rest."""
        database, now = self.bot.database, self.bot.scheduler.now()
        boards = cog_of(self.bot, PostedBoards)
        for season in await seasons.overdue(database, now):
            async with database.transaction() as connection:
                await seasons.keep_up(connection, season.guild_id, now)
            boards.refresh(season.guild_id)
        for season in await seasons.uncrowned(database):
            async with database.transaction() as connection:
                await trophies.crown(connection, season)
            boards.refresh(season.guild_id)
        await self._announce_some()

    def keep_up_soon(self) -> None:
        self.bot.scheduler.later(0, self.keep_up, "seasons")

    async def _begin(self, _down_since: float) -> None:
        if not self._ticking:
            self._ticking = True
            self.bot.scheduler.every(TICK_SECONDS, self.keep_up, "seasons")

    async def _note_channel(self, connection: Connection, table: Table) -> None:
        if table.receipt:
            in_forum = isinstance(self.bot.get_channel(table.home_id), discord.ForumChannel)
            channel_id = table.channel_id if in_forum else table.home_id
            await seasons.note_channel(connection, table.guild_id, channel_id)

    async def _announce_some(self) -> None:
        async with self._listing:
            for season in await seasons.unannounced(self.bot.database):
                if len(self._announcing) < AT_ONCE:
                    self._announce(season)

    def _announce(self, season: Season) -> None:
        bot, key = self.bot, str(PodiumKey(season.guild_id, season.number))
        guild = bot.get_guild(season.guild_id)
        if key in self._announcing or not bot.uptime.is_up or not guild or guild.unavailable:
            return

        async def render() -> Content:
            medallists = await trophies.podiums(bot.database, season)
            reader = await bot.readers.server(guild.id)
            screen = podium_screen(season, medallists, reader)
            return Content(screen, worth_posting=bool(medallists and await destination()))

        async def destination() -> int:
            begun = bot.courier.postings.get(key)
            return begun.channel_id if begun else await self._channel(guild, season)

        async def finish() -> None:
            async with self._listing:
                await seasons.mark_announced(bot.database, season)
                await bot.courier.forget([key])
                self._announcing.discard(key)
            await self._announce_some()

        def delivered() -> None:
            bot.scheduler.later(0, finish, key)

        self._announcing.add(key)
        message = LiveMessage(bot.courier, key, render, destination)
        # With an interval, its requests give way to those of tables.
        message.interval = lambda: TICK_SECONDS
        message.refresh(delivered)

    async def _channel(self, guild: discord.Guild, season: Season) -> int:
        """The likeliest place where the bot may speak, or 0 if there is none."""
        candidates = [
            *cog_of(self.bot, PostedBoards).channels_in(guild.id),
            season.channel_id or 0,
            *(await self.bot.servers.get(guild.id)).channels,
        ]
        for channel in (*map(guild.get_channel_or_thread, candidates), guild.system_channel):
            if isinstance(channel, discord.TextChannel | discord.VoiceChannel | discord.Thread):
                allowed = channel.permissions_for(guild.me)
                in_thread = isinstance(channel, discord.Thread)
                may_send = allowed.send_messages_in_threads if in_thread else allowed.send_messages
                if allowed.view_channel and may_send:
                    return channel.id
        log.info("server %d: no channel for the podium of season %d", guild.id, season.number)
        return 0
