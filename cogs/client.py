"""The bot: Discord's client, and the parts that every cog shares."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.allowance import Allowance
from cogs.delivery.budget import Budget
from cogs.delivery.click import Click
from cogs.delivery.courier import Courier
from cogs.delivery.painter import Painter
from cogs.delivery.presenter import Presenter
from cogs.delivery.readers import Readers
from cogs.delivery.router import Router
from cogs.delivery.shedding import Shedding
from cogs.delivery.uploads import send_pictures_whole
from cogs.delivery.wire import Wire
from cogs.pulse import hears
from cogs.tables.clock import Clock, Scheduler
from cogs.tables.luck import Luck
from cogs.tables.referee import Referee
from cogs.tables.room import Room
from cogs.tables.thinker import Thinker
from cogs.tables.uptime import Uptime
from data.bars import Bars
from data.carry_over import CarryOver
from data.database import Database, StorageTrouble
from data.preferences import preference_store
from data.servers import server_store
from data.settings import Settings

log = logging.getLogger(__name__)

GRACE_SECONDS = 3.0
"""How long a shutdown waits for moves and screens that are under way."""


class Tree(app_commands.CommandTree["Kozyr"]):
    """Sends slash commands through the same door as clicks."""

    async def interaction_check(self, interaction: discord.Interaction["Kozyr"]) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        return await self.client.router.greet(interaction) is not None

    async def on_error(
        self, interaction: discord.Interaction["Kozyr"], error: app_commands.AppCommandError
    ) -> None:
        await self.client.router.explain(Click.of(interaction), error.__cause__ or error)


class Kozyr(commands.AutoShardedBot):
    def __init__(
        self,
        settings: Settings,
        database: Database,
        clock: Clock,
        luck: Luck,
        **options: Any,
    ) -> None:
        self.shedding = Shedding(clock)
        self.wire = Wire(clock)
        budget = Budget(settings.requests_per_second)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            tree_cls=Tree,
            http_trace=self.wire.watching(self.shedding.watch(budget.trace())),
            **options,
        )
        self.wire.limit_requests_of(self.http)
        self.settings = settings
        self.database = database
        self.scheduler = Scheduler(clock)
        self.luck = luck
        self.preferences = preference_store(database)
        self.servers = server_store(database)
        self.bars = Bars(database, clock.now)

        self.carry_over = CarryOver(database, settings.backups_in)
        self.allowance = Allowance(clock)
        self.thinker = Thinker(settings.workers)
        self.room = Room(database, clock, settings, self.luck)
        self.room.door_checks.append(self.bars.require_free)
        self.referee = Referee(self.room, self.scheduler, self.thinker, settings.pace)
        self.uptime = Uptime(
            database, self.room, self.referee, self.scheduler, partial(hears, self)
        )

        self.painter = Painter(clock, settings.pictures, self.shedding)
        self.readers = Readers(self, self.preferences, self.servers)
        self.router = Router(
            self.scheduler, self.painter, self.readers, settings.clicks_per_second, self.wire
        )
        self.courier = Courier(
            self, database, self.scheduler, self.painter, self.preferences, self.wire, settings.pace
        )
        self.presenter = Presenter(
            self, self.courier, self.room, self.referee, self.readers, settings
        )
        self.uptime.on_return.append(self.presenter.present_all)
        self.when_permissions_change: list[Callable[[int], None]] = [self.presenter.try_again_in]
        """Told of a server in which what was barred may not be any more."""
        self.when_server_changes: list[Callable[[int], None]] = []
        """Told of a server whose settings have changed, or where a person's data was deleted."""
        self.when_scores_change: list[Callable[[int], None]] = []
        """Told of a server whose boards or trophies may have changed."""
        self.when_data_deleted: list[Callable[[], None]] = []
        """Told that somebody has deleted their data."""
        self.when_barred: list[Callable[[int, int], None]] = []
        """Told of a server and of a person whom its moderators have just barred."""

        self._shards_down: set[int] = set()
        self._winding_down: asyncio.Task[None] | None = None

    async def recover(self) -> None:
        """Load what was live, so that old buttons work from the first click."""
        await self.carry_over.catch_up(self.scheduler.now())
        await self.bars.recover()
        await self.room.recover()
        await self.courier.recover()
        await self.uptime.recover()

    async def connect(self, *, reconnect: bool = True) -> None:
        send_pictures_whole()
        await super().connect(reconnect=reconnect)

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
            await self.courier.digests.store()
        self.thinker.close()
        self.painter.close()
        await self.database.close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if interaction.type in kinds:
            await self.router.route(interaction)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        for try_again in self.when_permissions_change:
            try_again(guild.id)

    async def on_guild_channel_update(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        await self.on_guild_join(changed.guild)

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
