"""Whether, where and to whom a tournament is announced, so that no hidden channel is given away."""

import discord

from cogs.client import Kozyr
from cogs.delivery.herald import Audience
from data.event import Event
from data.servers import Server


async def audience(bot: Kozyr, event: Event) -> Audience | None:
    """Failing the announcement channel, the server's role is pinged in the tournament's own."""
    server, guild = await bot.servers.get(event.guild_id), bot.get_guild(event.guild_id)
    if guild is None:
        return None
    if server.announce_channel and is_announced(guild, event, server):
        return Audience(server.announce_channel, server.announce_role)
    # Not in a private thread, since a mention lets the role's members in.
    if server.announce_role and _channel(guild, event):
        return Audience(event.channel_id, server.announce_role)
    return None


def is_announced(guild: discord.Guild, event: Event, server: Server) -> bool:
    """Whether all who can read the server's announcements can view its channel."""
    place, notices = _channel(guild, event), guild.get_channel(server.announce_channel or 0)
    if place is None or notices is None:
        return False
    roles = (role for role in guild.roles if not role.is_bot_managed())
    if any(_shows(notices, role) and not _shows(place, role) for role in roles):
        return False
    return _shows(place, guild.default_role) or _let_in(notices) <= _let_in(place)


def is_for_everyone(guild: discord.Guild, event: Event) -> bool:
    """Every member sees the server's Discord events, whichever channels they can view."""
    place = _channel(guild, event)
    return place is not None and _shows(place, guild.default_role)


def _channel(guild: discord.Guild, event: Event) -> discord.abc.GuildChannel | None:
    """The one that decides who sees it. None for a private thread, or a place that is not known."""
    place = guild.get_channel_or_thread(event.channel_id) or guild.get_channel(event.home_id)
    if isinstance(place, discord.Thread):
        return None if place.is_private() else place.parent
    return place


def _shows(channel: discord.abc.GuildChannel, role: discord.Role) -> bool:
    return channel.permissions_for(role).view_channel


def _let_in(channel: discord.abc.GuildChannel) -> set[int]:
    """The members, other than the bot, who may view it by name. Their roles are not known."""
    named = (who for who, own in channel.overwrites.items() if own.view_channel)
    return {who.id for who in named if not isinstance(who, discord.Role)} - {channel.guild.me.id}
