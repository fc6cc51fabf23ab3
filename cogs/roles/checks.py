"""Which roles results may earn. Nobody must gain power by winning games, or by arranging that."""

import discord

from cogs.ui.markup import channel_link
from cogs.ui.reader import Reader
from data.settings.servers import Server
from engine.errors import Refusal

MODERATING = discord.Permissions.elevated() | discord.Permissions(
    view_audit_log=True,
    view_guild_insights=True,
    manage_nicknames=True,
    manage_events=True,
    mention_everyone=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
    pin_messages=True,
    bypass_slowmode=True,
)
_DISCIPLINING = discord.Permissions(
    administrator=True, kick_members=True, ban_members=True, moderate_members=True
)
MOST_NAMED = 3


def danger_of(role: discord.Role, server: Server, reader: Reader) -> Refusal | None:
    """What makes a role more than an honour, in the server or in any one channel."""
    if role.id == server.organiser_role:
        return Refusal("role-organises")
    beyond_everyone = MODERATING & ~role.guild.default_role.permissions
    if powers := _named(role.permissions & beyond_everyone, reader):
        return Refusal("role-moderates", role=role.mention, permissions=powers)
    for channel in role.guild.channels:
        allowed, _ = channel.overwrites_for(role).pair()
        if powers := _named(allowed & MODERATING, reader):
            where = channel_link(channel.id)
            return Refusal(
                "role-moderates-channel", role=role.mention, permissions=powers, channel=where
            )
    return None


def hidden_channels(guild: discord.Guild) -> int:
    """Discord does not tell the bot what a role may do in a channel that the bot cannot view."""
    return sum(not channel.permissions_for(guild.me).view_channel for channel in guild.channels)


def outranks_moderators(role: discord.Role) -> Refusal | None:
    """Nobody can be kicked, banned or timed out by a moderator whose role is below their own.

    Discord puts new roles at the bottom, so this is no reason to take a tied role back.
    """
    for lower in reversed(role.guild.roles):
        if lower < role and not lower.managed and (lower.permissions & _DISCIPLINING).value:
            return Refusal("role-shelters", role=role.mention, moderators=lower.mention)
    return None


def out_of_bots_reach(role: discord.Role) -> Refusal | None:
    if role.is_default() or role.managed:
        return Refusal("role-not-givable", role=role.mention)
    if role >= role.guild.me.top_role:
        return Refusal("role-above-bot", role=role.mention)
    return None


def require_may_hand_out(moderator: discord.Member, role: discord.Role) -> None:
    """By Discord's own rule for giving a role by hand."""
    if moderator.id == role.guild.owner_id:
        return
    if not moderator.guild_permissions.manage_roles:
        raise Refusal("role-needs-manage-roles")
    if role >= moderator.top_role:
        raise Refusal("role-above-you", role=role.mention)


def _named(permissions: discord.Permissions, reader: Reader) -> str:
    names = [name for name, held in permissions if held]
    return ", ".join(reader(f"permission-{name}") for name in names[:MOST_NAMED])
