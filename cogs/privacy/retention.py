"""Deletes what may no longer be kept, such as the data of a server that removed the bot."""

import logging
from dataclasses import dataclass
from functools import partial

import discord

from cogs.core.clock import Scheduler
from cogs.core.signals import Signals
from cogs.core.uptime import Uptime
from cogs.delivery.sender import Sender
from cogs.scores.rebuilding import Rebuilding
from data.db.database import Database
from data.db.documents import Documents
from data.moderation.bars import Bars
from data.privacy import erasure
from data.scores import meetings
from data.settings.servers import Server
from data.tables import invitations, table_store

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Retention:
    client: discord.Client
    database: Database
    scheduler: Scheduler
    signals: Signals
    uptime: Uptime
    servers: Documents[Server]
    bars: Bars
    sender: Sender
    rebuilding: Rebuilding

    async def note_arrival(self, guild: discord.Guild) -> None:
        # Those that arrive while the bot starts are noted all at once.
        if self.uptime.is_up:
            note = partial(erasure.note_arrival, self.database, guild.id)
            self.scheduler.later(0, note, f"server {guild.id}")

    async def note_departure(self, _guild_id: int) -> None:
        await self.note_servers()

    async def note_servers(self) -> None:
        """Only while every shard is up does a server's absence mean that it removed the bot."""
        if self.uptime.is_up:
            present = [guild.id for guild in self.client.guilds]
            await erasure.note_servers(self.database, present, self.scheduler.now())

    async def drop_what_is_due(self) -> None:
        async with self.database.transaction() as connection:
            await table_store.drop_old(connection, self.scheduler.now())
            await invitations.drop_old(connection, self.scheduler.now())
            await meetings.drop_old_marks(connection, self.scheduler.now())
        while guild_id := await self._next_server_due():
            await self._erase(guild_id)

    async def _next_server_due(self) -> int | None:
        """Asked anew for each, since a server may come back while another is being deleted."""
        await self.note_servers()
        due = await erasure.servers_due(self.database, self.scheduler.now())
        return due[0] if due and self.uptime.is_up else None

    async def _erase(self, guild_id: int) -> None:
        await self.signals.server_erasing.run(guild_id)
        await self.sender.forget(await erasure.messages_of(self.database, guild_id))
        await self.servers.delete(guild_id)
        async with self.rebuilding.lock:
            await erasure.forget_server(self.database, guild_id)
        await self.rebuilding.catch_up()
        await self.bars.recover()
        log.info("server %d: its data is deleted", guild_id)
