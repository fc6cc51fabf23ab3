"""`/preferences`: how one person is shown the games."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from cogs.client import Kozyr
from cogs.delivery.click import Click
from cogs.screens.preferences import chosen_change, preferences_screen


class PersonalPreferences(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        bot.router.add({"preferences": self._clicked})

    @app_commands.command()
    async def preferences(self, interaction: discord.Interaction) -> None:
        click = Click.of(interaction)
        await click.reply(preferences_screen(click.reader))

    async def _clicked(self, click: Click) -> None:
        bot, user_id = self.bot, click.user_id
        if name := click.word(0):
            change = chosen_change(name, click.value)
            await bot.preferences.change(user_id, lambda own: replace(own, **change))
            click.reader = await bot.readers.person(user_id, click.interaction.locale.value)
            for table in bot.room.attended_by(user_id):
                bot.presenter.hand(table, user_id).refresh()
        await click.show(preferences_screen(click.reader))
