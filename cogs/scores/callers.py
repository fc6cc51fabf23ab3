"""What a command tells the bot of the people in it, which it has no intent to hear otherwise."""

import discord

from cogs.client import Kozyr
from cogs.delivery.click import Click
from cogs.scores.role_giver import RoleGiver
from cogs.scores.shared import cog_of, tell_of_scores
from data import members
from data.no_server import NO_SERVER
from engine.errors import Refusal


async def recognise(bot: Kozyr, *people: discord.User | discord.Member | None) -> None:
    """Bring their names on the boards up to date, and see to roles that they lack."""
    for person in people:
        if isinstance(person, discord.Member):
            if await members.rename(bot.database, person.guild.id, person.id, person.display_name):
                tell_of_scores(bot, person.guild.id)
            await cog_of(bot, RoleGiver).notice(person)


def whose_games(click: Click, user_id: int) -> tuple[int, int]:
    """The server and the player that a command is about. A DM has only its owner's games.

    A player of 0 is everyone.
    """
    if click.interaction.guild_id:
        return click.guild_id, user_id
    if user_id not in (0, click.user_id):
        raise Refusal("only-own-games-here")
    return NO_SERVER, click.user_id
