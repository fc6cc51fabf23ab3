"""`/preferences`: how one person is shown the games, and what they are told of."""

from dataclasses import dataclass, replace

import discord
from discord import app_commands
from discord.ext import commands

from cogs.common.command_tree import known_game
from cogs.core.signals import Signals
from cogs.delivery.click import Click
from cogs.delivery.readers import Readers
from cogs.delivery.router import handles
from cogs.settings.screens.preferences import chosen_change, preferences_screen
from cogs.table.screens.alerts import AlertsTap, alerts_screen
from cogs.ui.links import Prefer
from cogs.ui.parts import Screen
from data.db.database import Database
from data.db.documents import Documents
from data.settings.preferences import Preferences
from data.tables import alerts


@dataclass(eq=False)
class PersonalPreferences(commands.Cog):
    database: Database
    signals: Signals
    preferences: Documents[Preferences]
    readers: Readers

    @app_commands.command(name="preferences")
    async def show(self, interaction: discord.Interaction) -> None:
        click = Click.of(interaction)
        await click.reply(_screen(click))

    @handles
    async def _clicked(self, click: Click, at: Prefer) -> None:
        user_id = click.user_id
        if at.name:
            change = chosen_change(at.name, click.value)
            await self.preferences.change(user_id, lambda own: replace(own, **change))
            click.reader = await self.readers.person(user_id, click.interaction.locale.value)
            self.signals.preferences_changed.emit(user_id)
        await click.show(_screen(click))

    @handles
    async def _alerts(self, click: Click, tap: AlertsTap) -> None:
        whose = (click.guild_id, click.user_id)
        if tap.game:
            await alerts.switch(self.database, *whose, known_game(tap.game), bool(tap.on))
        wanted = await alerts.games_of(self.database, *whose)
        await click.show(alerts_screen(wanted, click.reader))


def _screen(click: Click) -> Screen:
    return preferences_screen(click.reader, in_server=click.interaction.guild_id is not None)
