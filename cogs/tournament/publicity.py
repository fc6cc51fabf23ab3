"""Whether, where and to whom a tournament is announced beyond its own channel."""

import discord

from cogs.client import Kozyr
from cogs.delivery.herald import Audience
from data.event import Event
from data.servers import Server


async def audience(bot: Kozyr, event: Event) -> Audience | None:
    """With only a role chosen, that role is pinged in the tournament's own channel."""
    server, guild = await bot.servers.get(event.guild_id), bot.get_guild(event.guild_id)
    if guild is None or not (server.announce_channel or server.announce_role):
        return None
    if server.announce_channel and not is_public(guild, event, server):
        return None
    return Audience(server.announce_channel or event.channel_id, server.announce_role)


def is_public(guild: discord.Guild, event: Event, server: Server) -> bool:
    """Whether the role that announcements ping, or all who read them, can view its channel."""
    place = guild.get_channel_or_thread(event.channel_id) or guild.get_channel(event.home_id)
    if isinstance(place, discord.Thread):
        place = None if place.is_private() else place.parent
    if place is None:
        return False
    pinged = guild.get_role(server.announce_role or 0)
    if pinged and place.permissions_for(pinged).view_channel:
        return True
    readers = [guild.default_role]
    if notices := guild.get_channel(server.announce_channel or 0):
        people = (role for role in guild.roles if not role.is_bot_managed())
        readers = [role for role in people if notices.permissions_for(role).view_channel]
    return all(place.permissions_for(role).view_channel for role in readers)
