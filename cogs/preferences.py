"""`/preferences`: how one person is shown the games, and what they are told of."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from cogs.client import Kozyr
from cogs.delivery.click import Click
from cogs.screens.alerts import AlertsTap, alerts_screen
from cogs.screens.parts import Screen
from cogs.screens.preferences import Prefer, chosen_change, preferences_screen
from data import alerts
from engine.errors import Refusal
from engine.games import GAMES


class PersonalPreferences(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        bot.router.add({Prefer.handler: self._clicked, AlertsTap.handler: self._alerts})

    @app_commands.command()
    async def preferences(self, interaction: discord.Interaction) -> None:
        click = Click.of(interaction)
        await click.reply(_screen(click))

    async def _clicked(self, click: Click) -> None:
        bot, user_id = self.bot, click.user_id
        if name := Prefer.read(click.address).name:
            change = chosen_change(name, click.value)
            await bot.preferences.change(user_id, lambda own: replace(own, **change))
            click.reader = await bot.readers.person(user_id, click.interaction.locale.value)
            for table in bot.room.attended_by(user_id):
                bot.presenter.hand(table, user_id).refresh()
        await click.show(_screen(click))

    async def _alerts(self, click: Click) -> None:
        tap, whose = AlertsTap.read(click.address), (click.guild_id, click.user_id)
        if tap.game:
            if tap.game not in GAMES:
                raise Refusal("stale")
            await alerts.switch(self.bot.database, *whose, tap.game, bool(tap.on))
        wanted = await alerts.games_of(self.bot.database, *whose)
        await click.show(alerts_screen(wanted, click.reader))


def _screen(click: Click) -> Screen:
    return preferences_screen(click.reader, in_server=click.interaction.guild_id is not None)
