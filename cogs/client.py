"""The bot: Discord's client, and the parts that every cog shares."""

import asyncio
import logging
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.common.allowance import Allowance
from cogs.common.moderators_log import ModeratorsLog
from cogs.core.clock import Clock, Job, Scheduler
from cogs.core.luck import Luck
from cogs.core.signals import Signals
from cogs.core.uptime import Uptime
from cogs.core.workers import Workers
from cogs.delivery import private_api
from cogs.delivery.budget import Budget
from cogs.delivery.click import Click
from cogs.delivery.load import Load
from cogs.delivery.pictures import Pictures
from cogs.delivery.readers import Readers
from cogs.delivery.requests import Requests
from cogs.delivery.router import Router
from cogs.delivery.sender import Sender
from cogs.roles.giver import RoleGiver
from cogs.scores.posted_boards import PostedBoards
from cogs.scores.rebuilding import Rebuilding
from cogs.scores.sharing import Sharing
from cogs.table.logic.room import Room
from cogs.table.messages.presenter import Presenter
from data.config.settings import Settings
from data.db.database import Database, StorageTrouble
from data.moderation.bars import Bars
from data.privacy.carry_over import CarryOver
from data.settings.preferences import preference_store
from data.settings.servers import server_store

log = logging.getLogger(__name__)

GRACE_SECONDS = 3.0
"""How long a shutdown waits for moves and screens that are under way."""


class Tree(app_commands.CommandTree["Kozyr"]):
    """Sends slash commands through the same door as clicks."""

    async def interaction_check(self, interaction: discord.Interaction["Kozyr"]) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return not self.client.router.is_repeat(interaction)
        return await self.client.router.greet(interaction) is not None

    async def on_error(
        self, interaction: discord.Interaction["Kozyr"], error: app_commands.AppCommandError
    ) -> None:
        await self.client.router.explain(Click.of(interaction), error.__cause__ or error)


class Kozyr(commands.AutoShardedBot):
    """Only an extension's `setup` takes the whole bot, and hands each part what it needs."""

    # An extension provides these to the ones that are loaded after it.
    room: Room
    presenter: Presenter
    posted_boards: PostedBoards
    rebuilding: Rebuilding
    sharing: Sharing
    role_giver: RoleGiver

    def __init__(
        self, settings: Settings, database: Database, clock: Clock, luck: Luck, **options: Any
    ) -> None:
        self.scheduler = Scheduler(clock)
        self.signals = Signals(self.scheduler)
        self.load = Load(clock)
        self.requests = Requests(clock, self.signals)
        budget = Budget(settings.requests_per_second)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            tree_cls=Tree,
            http_trace=self.requests.watching(budget.trace()),
            **options,
        )
        private_api.limit_requests(self, clock)
        self.settings = settings
        self.database = database
        self.luck = luck
        self.preferences = preference_store(database)
        self.servers = server_store(database)
        self.bars = Bars(database, clock.now)

        self.carry_over = CarryOver(database, settings.backups_in)
        self.allowance = Allowance(clock, self.bars)
        self.workers = Workers(settings.workers)
        self.moderators_log = ModeratorsLog(database, clock)
        self.uptime = Uptime(
            database, self.signals, self.scheduler, partial(private_api.hears, self)
        )
        self.pictures = Pictures(settings.pictures, self.load)
        self.readers = Readers(self, self.preferences, self.servers)
        self.router = Router(
            self.scheduler, self.pictures, self.readers, settings.clicks_per_second, self.requests
        )
        self.sender = Sender(
            self,
            database,
            self.scheduler,
            self.pictures,
            self.preferences,
            self.requests,
            settings.pace,
        )
        self.resources = ExitStack()
        """What is released when the bot closes."""
        self._shards_down: set[int] = set()
        self._winding_down: asyncio.Task[None] | None = None

    async def recover(self) -> None:
        """Load what was live, so that old buttons work from the first click."""
        await self.carry_over.catch_up(self.scheduler.now())
        await self.bars.recover()
        await self.sender.recover()
        await self.uptime.recover()

    async def add(self, *parts: object) -> None:
        """Take on their slash commands, and the clicks that they handle."""
        for part in parts:
            self.router.add(part)
            if isinstance(part, commands.Cog):
                await self.add_cog(part)

    def every(self, seconds: float, job: Job) -> None:
        """Run `job` once the bot has started, and then at this interval."""
        self.signals.started.listen(lambda: self.scheduler.every(seconds, job, job.__qualname__))

    async def close(self) -> None:
        self._winding_down = self._winding_down or asyncio.create_task(self.wind_down())
        await self._winding_down
        await super().close()

    async def wind_down(self) -> None:
        """Stop the clocks, let what is under way land, and release the database."""
        try:
            if self.uptime.is_up:
                await self.uptime.note_time()
        except StorageTrouble:
            log.warning("The last heartbeat was not stored, so clocks will get a little extra")
        self.uptime.went_down()
        await self.router.close(GRACE_SECONDS)
        await self.scheduler.stop(GRACE_SECONDS)
        with suppress(StorageTrouble):
            await self.sender.digests.store()
        self.resources.close()
        self.workers.close()
        self.pictures.close()
        await self.database.close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if interaction.type in kinds:
            await self.router.route(interaction)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.signals.server_joined.emit(guild.id)
        self.signals.permissions_changed.emit(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.signals.server_left.emit(guild.id)

    async def on_guild_channel_update(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        self.signals.permissions_changed.emit(changed.guild.id)

    on_guild_role_update = on_member_update = on_guild_channel_update

    async def on_ready(self) -> None:
        if not self._shards_down:
            self.uptime.came_up()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        # Any shard stops every clock: a table's clicks come through its own and through shard 0.
        self._shards_down.add(shard_id)
        self.uptime.went_down()

    async def on_shard_ready(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if self.is_ready():
            await self.on_ready()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_ready(shard_id)
