"""`/privacy`: what is stored about the caller, a copy of it, and its deletion."""

import asyncio
import gzip
from dataclasses import dataclass
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from cogs.common.allowance import POST, Allowance
from cogs.core.clock import Scheduler
from cogs.core.signals import Signals
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.delivery.sender import Sender
from cogs.privacy.screens import PrivacyStep, delete_question, privacy_screen
from cogs.roles.giver import RoleGiver
from cogs.table.logic.room import Room
from cogs.tournament.screens.naming import tournament_name
from cogs.ui.markup import escaped
from cogs.ui.parts import Download, Screen
from data import roles
from data.db.database import Database
from data.db.documents import Documents
from data.privacy import deletions, erasure, exports
from data.privacy.carry_over import CarryOver
from data.scores import results_csv
from data.settings.preferences import Preferences
from data.tournaments import tournament_store
from engine.errors import Refusal

SERVER_NAME_LENGTH = 60


@dataclass(eq=False)
class Privacy(commands.Cog):
    client: discord.Client
    database: Database
    scheduler: Scheduler
    signals: Signals
    preferences: Documents[Preferences]
    carry_over: CarryOver
    sender: Sender
    allowance: Allowance
    room: Room
    role_giver: RoleGiver

    def __post_init__(self) -> None:
        # Each search reads every stored table, so many at once would slow the games.
        self._searching = asyncio.Lock()

    @app_commands.command()
    async def privacy(self, interaction: discord.Interaction) -> None:
        click = Click.of(interaction)
        await click.reply(self._screen(click))

    @handles
    async def _clicked(self, click: Click, at: PrivacyStep) -> None:
        match at.step:
            case "export":
                await self._export(click)
            case "ask":
                await self._require_free(click.user_id)
                await click.show(delete_question(click.user_id, click.reader))
            case "delete" if at.user_id == click.user_id:
                await self._delete(click.user_id)
                owed = await roles.of_person(self.database, click.user_id)
                but = click.reader("privacy-role-owed") if owed else None
                await click.show(Screen.of(click.reader("privacy-deleted"), but))
            case None:
                await click.show(self._screen(click))
            case _:
                raise Refusal("stale")

    async def _export(self, click: Click) -> None:
        user_id, name = click.user_id, "my-data.json"
        self.allowance.spend(user_id, POST)
        await click.defer(with_placeholder=True)
        async with self._searching:
            content = await exports.everything_about(self.database, user_id, self.scheduler.now())
            if len(content) > results_csv.LARGEST_FILE:
                name, content = f"{name}.gz", await asyncio.to_thread(gzip.compress, content)
        await click.reply(Screen.of(click.reader("privacy-exported"), Download(name, content)))

    def _screen(self, click: Click) -> Screen:
        application = self.client.application
        return privacy_screen(application.privacy_policy_url if application else None, click.reader)

    async def _require_free(self, user_id: int) -> None:
        """A game that they have left counts too: its result would store them again."""
        if tournament := await tournament_store.counting_on(self.database, user_id):
            guild = self.client.get_guild(tournament.guild_id)
            server = escaped(guild.name if guild else "…", SERVER_NAME_LENGTH)
            raise Refusal(
                "delete-in-tournament", tournament=tournament_name(tournament), server=server
            )
        if any(user_id in table.people for table in self.room.tables.values()):
            raise Refusal("delete-at-table")

    async def _delete(self, user_id: int) -> None:
        """All of it is one transaction, so a refusal can truly say that nothing has changed."""
        now = self.scheduler.now()
        await self._require_free(user_id)
        if await deletions.last_of(self.database, user_id) is not None:
            self.allowance.spend(user_id, POST)
        servers = await erasure.servers_of(self.database, user_id)
        async with self._searching, self.database.snapshot() as snapshot:
            tables = await erasure.tables_naming(snapshot, user_id)
        async with (
            self.role_giver.forgetting(user_id),
            self.preferences.deleting(user_id),
            self.room.transaction(partial(erasure.without_traces, user_id=user_id)) as connection,
        ):
            # No table or tournament can change while this holds the writer.
            await self._require_free(user_id)
            keys = await erasure.forget_person(connection, user_id, now, tables)
        for key in keys:
            self.sender.postings.pop(key, None)
        await self.carry_over.save()
        for guild_id in servers:
            self.signals.scores_changed.emit(guild_id)
        self.signals.data_deleted.emit()
