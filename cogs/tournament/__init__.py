"""`/tournament` and its buttons."""

import discord
from discord.ext import commands

from cogs.client import Kozyr
from cogs.tournament.corrections import Corrections
from cogs.tournament.organisers import Organisers
from cogs.tournament.planning import Planning
from cogs.tournament.players import Players
from cogs.tournament.scheduled_events import ScheduledEvents
from cogs.tournament.venue import Venue


class Tournaments(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.venue = Venue(bot)
        for part in (Planning, Players, Organisers, Corrections, ScheduledEvents):
            part(self.venue)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.venue.director.attend_all(guild.id)
