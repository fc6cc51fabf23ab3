"""`/privacy`: what is stored about the caller, a copy of it, and its deletion."""

import asyncio
import gzip
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from cogs.client import Kozyr
from cogs.delivery.click import Click
from cogs.scores.role_giver import RoleGiver
from cogs.scores.shared import cog_of, tell_of_server
from cogs.screens.parts import Download, Screen
from cogs.screens.privacy import PrivacyStep, delete_question, privacy_screen
from data import erasure, exports, meetings, rewards, tournaments
from data.message_keys import Key
from data.tables import Table
from engine.errors import Refusal


class Privacy(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        # Each search reads every stored table, so many at once would slow the games.
        self._searching = asyncio.Lock()
        bot.router.add({PrivacyStep.handler: self._clicked})

    @app_commands.command()
    async def privacy(self, interaction: discord.Interaction) -> None:
        click = Click.of(interaction)
        await click.reply(privacy_screen(click.reader))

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
                await click.show(privacy_screen(click.reader))
            case _:
                raise Refusal("stale")

    async def _export(self, click: Click) -> None:
        bot, user_id, name = self.bot, click.user_id, "my-data.json"
        await click.defer(with_placeholder=True)
        async with self._searching:
            content = await exports.everything_about(bot.database, user_id, bot.scheduler.now())
            if len(content) > exports.LARGEST_FILE:
                name, content = f"{name}.gz", await asyncio.to_thread(gzip.compress, content)
        await click.reply(Screen.of(click.reader("privacy-exported"), Download(name, content)))

    async def _require_free(self, user_id: int) -> None:
        """A game that they have left counts too: its result would store them again."""
        if await tournaments.is_entered(self.bot.database, user_id):
            raise Refusal("delete-in-tournament")
        if any(user_id in table.people for table in self.bot.room.tables.values()):
            raise Refusal("delete-at-table")

    async def _delete(self, user_id: int) -> None:
        bot, unname = self.bot, partial(_without_traces, user_id=user_id)
        await self._require_free(user_id)
        for table in list(bot.room.tables.values()):
            if unname(table) is not table:
                await bot.room.tend(table.id, unname)
        servers = await erasure.servers_of(bot.database, user_id)
        async with self._searching:
            tables = await erasure.tables_naming(bot.database, user_id)
        roles = cog_of(bot, RoleGiver)
        async with roles.forgetting(user_id), bot.database.transaction() as connection:
            # No table or tournament can change while this holds the writer.
            await self._require_free(user_id)
            if any(unname(table) is not table for table in bot.room.tables.values()):
                raise Refusal("delete-at-table")
            await erasure.forget_person(connection, user_id, tables)
            await meetings.drop_old_marks(connection, bot.scheduler.now())
        dm = (await bot.preferences.get(user_id)).dm_channel_id
        await bot.courier.forget(
            key
            for key in bot.courier.keys(Key)
            if key.names(user_id) or bot.courier.postings[str(key)].channel_id == dm
        )
        await bot.preferences.delete(user_id)
        for guild_id in servers:
            tell_of_server(bot, guild_id)
        await bot.database.scrub()


def _without_traces(table: Table, user_id: int) -> Table:
    """A table can name someone who has no seat: its first host, or one removed or expected."""
    if table.host_id == user_id and user_id not in table.people:
        table = replace(table, host_id=None)
    if user_id in table.barred:
        table = replace(table, barred=tuple(other for other in table.barred if other != user_id))
    if any(seat.user_id == user_id for seat in table.kept):
        table = replace(table, kept=tuple(seat for seat in table.kept if seat.user_id != user_id))
    if table.rematch and user_id in table.rematch.people:
        people = tuple(other for other in table.rematch.people if other != user_id)
        table = replace(table, rematch=replace(table.rematch, people=people))
    return table
