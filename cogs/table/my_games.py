"""`/games`: the caller's tables, each one tap from its hand."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.table.logic import lobby
from cogs.table.logic.room import Room
from cogs.table.screens.my_games import MyGamesPage, games_screen
from cogs.ui.parts import Screen
from data.tables.no_server import is_in_reach
from data.tables.table import Status


@dataclass(eq=False)
class MyGames(commands.Cog):
    room: Room

    @app_commands.command()
    async def games(self, interaction: discord.Interaction) -> None:
        click = Click.of(interaction)
        await click.reply(self._screen(click, 0))

    @handles
    async def _turn(self, click: Click, at: MyGamesPage) -> None:
        await click.show(self._screen(click, at.page))

    def _screen(self, click: Click, page: int) -> Screen:
        user_id = click.user_id
        tables = [
            table
            for table in self.room.tables.values()
            if is_in_reach(table.guild_id, click.interaction.guild_id)
            and (
                table.is_attended_by(user_id)
                or (table.status is Status.LOBBY and lobby.invitation_of(table, user_id))
            )
        ]
        return games_screen(tables, user_id, page, click.reader)
