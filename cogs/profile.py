"""`/profile`."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.client import Kozyr
from cogs.delivery.click import Click
from cogs.scores.callers import recognise, whose_games
from cogs.scores.shared import GameName, game_or_latest, known_game
from cogs.screens.profile import profile_screen
from cogs.screens.score_addresses import ProfileOf
from data.history import name_of
from data.no_server import NO_SERVER
from data.profiles import load_profile
from data.puzzles import day_at, streak_of


class Profiles(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        bot.router.add({ProfileOf.handler: self._clicked})

    @app_commands.command()
    async def profile(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        game: GameName | None = None,
    ) -> None:
        click, person = Click.of(interaction), player or interaction.user
        await recognise(self.bot, interaction.user, player)
        game = await game_or_latest(self.bot, click, game, person.id)
        await self._show(click, person.id, person.display_name, game)

    async def _clicked(self, click: Click) -> None:
        guild_id, user_id = whose_games(click, ProfileOf.read(click.address).user_id)
        name = await name_of(self.bot.database, guild_id, user_id)
        own = user_id == click.user_id
        await self._show(click, user_id, click.name if own else name, known_game(click.value))

    async def _show(self, click: Click, user_id: int, name: str | None, game: str) -> None:
        guild_id, user_id = whose_games(click, user_id)
        found = await load_profile(self.bot.database, guild_id, game, user_id, click.user_id)
        private = guild_id == NO_SERVER
        streak = await streak_of(self.bot.database, user_id, day_at(self.bot.scheduler.now()))
        await click.show(
            profile_screen(found, user_id, name, click.reader, private=private, puzzles=streak)
        )
