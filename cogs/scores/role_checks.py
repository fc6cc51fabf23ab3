"""Which roles results may earn. Nobody must gain power by winning games, or by arranging that."""

import discord

from cogs.screens.markup import channel_link
from data.servers import Server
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


def danger_of(role: discord.Role, server: Server) -> Refusal | None:
    """What makes a role more than an honour, in the server or in any one channel."""
    if role.id == server.organiser_role:
        return Refusal("role-organises")
    beyond_everyone = MODERATING & ~role.guild.default_role.permissions
    if powers := _named(role.permissions & beyond_everyone):
        return Refusal("role-moderates", role=role.mention, permissions=powers)
    for channel in role.guild.channels:
        allowed, _ = channel.overwrites_for(role).pair()
        if powers := _named(allowed & MODERATING):
            where = channel_link(channel.id)
            return Refusal(
                "role-moderates-channel", role=role.mention, permissions=powers, channel=where
            )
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


def _named(permissions: discord.Permissions) -> str:
    """A few of them, close to how Discord's English calls them."""
    names = [name.replace("guild", "server") for name, held in permissions if held]
    return ", ".join(name.replace("_", " ").title() for name in names[:3])
