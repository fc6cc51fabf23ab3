"""Who can see a channel. Nothing of a table or a tournament goes to anyone who cannot."""

from contextlib import suppress

import discord

ChannelOrThread = discord.abc.GuildChannel | discord.Thread


def is_private_thread(channel: object) -> bool:
    return isinstance(channel, discord.Thread) and channel.is_private()


def home_for(interaction: discord.Interaction) -> int:
    """Where further tables open: beside a public thread if there can be more, or else here."""
    parent = deciding(interaction.channel)
    return parent.id if isinstance(parent, discord.TextChannel) else interaction.channel_id or 0


async def find_channel(
    client: discord.Client, channel_id: int, interaction: discord.Interaction | None = None
) -> ChannelOrThread | None:
    """From the cache, or else from Discord: the gateway does not list archived threads."""
    found: object = client.get_channel(channel_id)
    if found is None and interaction and interaction.channel_id == channel_id:
        found = interaction.channel
    if found is None:
        with suppress(discord.NotFound, discord.Forbidden):
            found = await client.fetch_channel(channel_id)
    return found if isinstance(found, ChannelOrThread) else None


def deciding(place: object) -> discord.abc.GuildChannel | None:
    """The channel whose permissions say who sees a place. None for a private thread."""
    if isinstance(place, discord.Thread):
        return None if place.is_private() else place.parent
    return place if isinstance(place, discord.abc.GuildChannel) else None


def is_for_everyone(place: object) -> bool:
    """Whether it is open to a member with no roles, and closed to nobody."""
    channel = deciding(place)
    if channel is None or not shows(channel, channel.guild.default_role):
        return False
    return not any(own.view_channel is False for own in channel.overwrites.values())


def is_within(inner: object, outer: object) -> bool:
    """Whether all who can see the one place can see the other."""
    narrow, wide = deciding(inner), deciding(outer)
    if narrow is None or wide is None:
        return False
    roles = (role for role in wide.guild.roles if not role.is_bot_managed())
    if any(shows(narrow, role) and not shows(wide, role) for role in roles):
        return False
    return shows(wide, wide.guild.default_role) or _let_in(narrow) <= _let_in(wide)


async def has(place: ChannelOrThread | None, user_id: int) -> bool:
    """Whether this person can see it. Unless all can, Discord has to be asked."""
    if place is None or is_for_everyone(place):
        return place is not None
    try:
        if isinstance(place, discord.Thread) and place.is_private():
            await place.fetch_member(user_id)
            return True
        channel, member = deciding(place), await place.guild.fetch_member(user_id)
    except (discord.NotFound, discord.Forbidden):
        return False
    return channel is not None and channel.permissions_for(member).view_channel


def shows(channel: discord.abc.GuildChannel, role: discord.Role) -> bool:
    return channel.permissions_for(role).view_channel


def _let_in(channel: discord.abc.GuildChannel) -> set[int]:
    """The members, other than the bot, who may view it by name. Their roles are not known."""
    named = (who for who, own in channel.overwrites.items() if own.view_channel)
    return {who.id for who in named if not isinstance(who, discord.Role)} - {channel.guild.me.id}
