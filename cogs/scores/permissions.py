"""What the bot may do in a server, and how it asks for more."""

import discord

from cogs.access import PERMISSIONS
from cogs.delivery.click import Click
from cogs.scores.shared import guild_of


def may_speak_in(channel: object) -> bool:
    if not isinstance(channel, discord.TextChannel | discord.VoiceChannel | discord.Thread):
        return False
    allowed = channel.permissions_for(channel.guild.me)
    in_thread = isinstance(channel, discord.Thread)
    may_send = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    return allowed.view_channel and may_send


def asking_for(permission: str, click: Click) -> str | None:
    """A warning with a link that grants it, unless the bot has it. The invite leaves it out."""
    guild, reader = guild_of(click), click.reader
    if getattr(guild.me.guild_permissions, permission):
        return None
    # Following the link replaces what the bot's own role has, so that is asked for again.
    wanted = PERMISSIONS | discord.Permissions(**{permission: True})
    if guild.self_role:
        wanted |= guild.self_role.permissions
    link = discord.utils.oauth_url(
        click.interaction.application_id, permissions=wanted, guild=guild, disable_guild_select=True
    )
    return reader("permission-asked", permission=reader(f"permission-{permission}"), link=link)
