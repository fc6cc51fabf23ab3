"""The long jobs: rebuilding ratings, and deleting what may no longer be kept."""

import asyncio
import logging
import math
from functools import partial

import discord
from discord.ext import commands

from cogs.client import Kozyr
from cogs.scores.podiums import Podiums
from cogs.scores.posted import PostedBoards
from cogs.scores.shared import cog_of, tell_of_scores
from data import challenges, erasure, meetings, rebuild, table_store
from data.scrubbing import ScrubHeldUp
from engine.games import GAMES

log = logging.getLogger(__name__)

ROUND_SECONDS = 3600.0
SCRUB_RETRY_SECONDS = 300.0


class Upkeep(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        # One job at a time: a sweep would take the ledger that a rebuild is filling.
        self._working = asyncio.Lock()
        self._begun = self._scrubbing = False
        self._scrubbed_at = -math.inf
        bot.when_data_deleted.append(self._scrub_soon)
        bot.uptime.on_return.append(self._begin)

    def rebuild_soon(self) -> None:
        self.bot.scheduler.later(0, self._rebuild, "ratings")

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_arrival(self, guild: discord.Guild) -> None:
        # Those that arrive while the bot starts are noted all at once.
        if self.bot.uptime.is_up:
            note = partial(erasure.note_arrival, self.bot.database, guild.id)
            self.bot.scheduler.later(0, note, f"server {guild.id}")

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.bot.scheduler.later(0, self._note_servers, f"server {guild.id}")

    async def _begin(self, _down_since: float) -> None:
        await self._note_servers()
        if not self._begun:
            self._begun = True
            self.bot.scheduler.every(ROUND_SECONDS, self._make_a_round, "upkeep")

    async def _note_servers(self) -> None:
        """Only while every shard is up does a server's absence mean that it removed the bot."""
        if self.bot.uptime.is_up:
            present = [guild.id for guild in self.bot.guilds]
            await erasure.note_servers(self.bot.database, present, self.bot.scheduler.now())

    async def _make_a_round(self) -> None:
        database = self.bot.database
        async with database.transaction() as connection:
            await table_store.drop_old(connection, self.bot.scheduler.now())
            await challenges.drop_old(connection, self.bot.scheduler.now())
            await meetings.drop_old_marks(connection, self.bot.scheduler.now())
        erased = False
        async with self._working:
            while guild_id := await self._next_server_due():
                await self._erase(guild_id)
                erased = True
        await self._rebuild()
        if erased:
            await self.bot.bars.recover()
        self._scrub_soon()

    def _scrub_soon(self) -> None:
        """A scrub reads the whole file, so one within a round of the last waits for the next."""
        rested = self.bot.scheduler.monotonic() >= self._scrubbed_at + ROUND_SECONDS
        if rested and not self._scrubbing:
            self._scrubbing = True
            self.bot.scheduler.later(0, self._scrub, "scrubbing")

    async def _scrub(self) -> None:
        database, scheduler = self.bot.database, self.bot.scheduler
        try:
            if await database.recall("scrub") or await database.recall("scrub-page"):
                self._scrubbed_at = scheduler.monotonic()
                while await database.scrub_some() and not scheduler.stopped:
                    pass
        except ScrubHeldUp as cause:
            log.warning("Deleted data is still in the database file: %s", cause)
            scheduler.later(SCRUB_RETRY_SECONDS, self._scrub, "scrubbing")
        else:
            self._scrubbing = False

    async def _next_server_due(self) -> int | None:
        """Asked anew for each, since a server may come back while another is being deleted."""
        await self._note_servers()
        due = await erasure.servers_due(self.bot.database, self.bot.scheduler.now())
        return due[0] if due and self.bot.uptime.is_up else None

    async def _erase(self, guild_id: int) -> None:
        bot = self.bot
        for game in GAMES:
            await cog_of(bot, PostedBoards).take_down(guild_id, game)
        await bot.courier.forget(await erasure.messages_of(bot.database, guild_id))
        await bot.servers.delete(guild_id)
        await erasure.forget_server(bot.database, guild_id)
        log.info("server %d: its data is deleted", guild_id)

    async def _rebuild(self) -> None:
        database = self.bot.database
        async with self._working:
            # What a failed rebuild left, or each new try on a full disk would add to it.
            await rebuild.sweep(database)
            while ledgers := await rebuild.in_doubt(database):
                for ledger in ledgers:
                    if await rebuild.rebuild(database, ledger):
                        log.info("server %d: %s ratings rebuilt", ledger.guild_id, ledger.game)
                        tell_of_scores(self.bot, ledger.guild_id)
                        cog_of(self.bot, Podiums).keep_up_soon()
            await rebuild.sweep(database)
