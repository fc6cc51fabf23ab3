"""`/profile`."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.common.command_tree import known_game
from cogs.core.clock import Scheduler
from cogs.core.signals import Signals
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.scores.lookups import GameName, game_or_latest, recognise, whose_games
from cogs.scores.screens.addresses import ProfileOf
from cogs.scores.screens.profile import profile_screen
from data.db.database import Database
from data.puzzles import day_at, streak_of
from data.scores.history import name_of
from data.scores.profiles import load_profile
from data.tables.no_server import NO_SERVER


@dataclass(eq=False)
class Profiles(commands.Cog):
    database: Database
    scheduler: Scheduler
    signals: Signals

    @app_commands.command()
    async def profile(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        game: GameName | None = None,
    ) -> None:
        click, person = Click.of(interaction), player or interaction.user
        await recognise(self.database, self.signals, interaction.user, player)
        game = await game_or_latest(self.database, click, game, person.id)
        await self._show(click, person.id, person.display_name, game)

    @handles(ProfileOf)
    async def _clicked(self, click: Click) -> None:
        guild_id, user_id = whose_games(click, ProfileOf.read(click.address).user_id)
        name = await name_of(self.database, guild_id, user_id)
        own = user_id == click.user_id
        await self._show(click, user_id, click.name if own else name, known_game(click.value))

    async def _show(self, click: Click, user_id: int, name: str | None, game: str) -> None:
        guild_id, user_id = whose_games(click, user_id)
        found = await load_profile(self.database, guild_id, game, user_id, click.user_id)
        private = guild_id == NO_SERVER
        streak = await streak_of(self.database, user_id, day_at(self.scheduler.now()))
        await click.show(
            profile_screen(found, user_id, name, click.reader, private=private, puzzles=streak)
        )
