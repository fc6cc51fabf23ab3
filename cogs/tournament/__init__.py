"""`/tournament` and its buttons."""

import discord
from discord.ext import commands

from cogs.client import Kozyr
from cogs.tournament.corrections import Corrections
from cogs.tournament.organisers import Organisers
from cogs.tournament.planning import Planning
from cogs.tournament.players import Players
from cogs.tournament.venue import Venue


class Tournaments(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.venue = Venue(bot)
        for part in (Planning, Players, Organisers, Corrections):
            part(self.venue)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        director = self.venue.director
        for event in await director.events.live(guild.id):
            director.attend(event.id)
