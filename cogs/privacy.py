"""`/privacy`: what is stored about the caller, a copy of it, and its deletion."""

import asyncio
import gzip
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from cogs.allowance import POST
from cogs.client import Kozyr
from cogs.delivery.click import Click
from cogs.scores.role_giver import RoleGiver
from cogs.scores.shared import cog_of, tell_of_server
from cogs.screens.markup import escaped
from cogs.screens.parts import Download, Screen
from cogs.screens.privacy import PrivacyStep, delete_question, privacy_screen
from cogs.screens.tournament.naming import event_name
from data import deletions, erasure, exports, rewards, tournaments
from engine.errors import Refusal

SERVER_NAME_LENGTH = 60


class Privacy(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        # Each search reads every stored table, so many at once would slow the games.
        self._searching = asyncio.Lock()
        bot.router.add({PrivacyStep.handler: self._clicked})

    @app_commands.command()
    async def privacy(self, interaction: discord.Interaction) -> None:
        click = Click.of(interaction)
        await click.reply(self._screen(click))

    async def _clicked(self, click: Click) -> None:
        at = PrivacyStep.read(click.address)
        match at.step:
            case "export":
                await self._export(click)
            case "ask":
                await self._require_free(click.user_id)
                await click.show(delete_question(click.user_id, click.reader))
            case "delete" if at.user_id == click.user_id:
                await self._delete(click.user_id)
                owed = await rewards.of_person(self.bot.database, click.user_id)
                but = click.reader("privacy-role-owed") if owed else None
                await click.show(Screen.of(click.reader("privacy-deleted"), but))
            case None:
                await click.show(self._screen(click))
            case _:
                raise Refusal("stale")

    async def _export(self, click: Click) -> None:
        bot, user_id, name = self.bot, click.user_id, "my-data.json"
        bot.allowance.spend(user_id, POST)
        await click.defer(with_placeholder=True)
        async with self._searching:
            content = await exports.everything_about(bot.database, user_id, bot.scheduler.now())
            if len(content) > exports.LARGEST_FILE:
                name, content = f"{name}.gz", await asyncio.to_thread(gzip.compress, content)
        await click.reply(Screen.of(click.reader("privacy-exported"), Download(name, content)))

    def _screen(self, click: Click) -> Screen:
        application = self.bot.application
        return privacy_screen(application.privacy_policy_url if application else None, click.reader)

    async def _require_free(self, user_id: int) -> None:
        """A game that they have left counts too: its result would store them again."""
        if event := await tournaments.counting_on(self.bot.database, user_id):
            guild = self.bot.get_guild(event.guild_id)
            server = escaped(guild.name if guild else "…", SERVER_NAME_LENGTH)
            raise Refusal("delete-in-tournament", event=event_name(event), server=server)
        if any(user_id in table.people for table in self.bot.room.tables.values()):
            raise Refusal("delete-at-table")

    async def _delete(self, user_id: int) -> None:
        """All of it is one transaction, so a refusal can truly say that nothing has changed."""
        bot, now = self.bot, self.bot.scheduler.now()
        await self._require_free(user_id)
        if await deletions.last_of(bot.database, user_id) is not None:
            bot.allowance.spend(user_id, POST)
        servers = await erasure.servers_of(bot.database, user_id)
        async with self._searching:
            tables = await erasure.tables_naming(bot.database, user_id)
        async with (
            cog_of(bot, RoleGiver).forgetting(user_id),
            bot.preferences.deleting(user_id),
            bot.room.transaction(partial(erasure.without_traces, user_id=user_id)) as connection,
        ):
            # No table or tournament can change while this holds the writer.
            await self._require_free(user_id)
            keys = await erasure.forget_person(connection, user_id, now, tables)
        for key in keys:
            bot.courier.postings.pop(key, None)
        await bot.carry_over.save()
        for guild_id in servers:
            tell_of_server(bot, guild_id)
        for listener in bot.when_data_deleted:
            listener()
