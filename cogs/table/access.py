"""Who may see which table, and where tables may open."""

import discord

from cogs.delivery.click import Click
from cogs.table.logic.room import Room
from data.tables.no_server import is_in_reach
from data.tables.table import Table
from engine.errors import Refusal


async def table_for(room: Room, click: Click, table_id: int) -> Table:
    """A table that this person has a seat at or is looking at, whatever id the click carries."""
    table = await room.find(table_id)
    if table is None:
        raise Refusal("table-over")
    guild_id = click.interaction.guild_id
    has_seat = any(seat.user_id == click.user_id for seat in table.seats + table.lobby.invited)
    seated = has_seat and is_in_reach(table.guild_id, guild_id)
    watching = guild_id == table.guild_id and click.channel_id in (table.channel_id, table.home_id)
    if not (seated or watching):
        raise Refusal("not-seated")
    return table


async def require_member(click: Click, guild_id: int) -> None:
    """A button in a DM outlives its owner's place in the server, and the bot's."""
    guild = click.interaction.client.get_guild(guild_id)
    if guild is None:
        raise Refusal("table-over")
    if click.interaction.guild_id is None:
        try:
            await guild.fetch_member(click.user_id)
        except discord.NotFound:
            raise Refusal("not-a-member") from None


async def member_of(guild: discord.Guild, user_id: int) -> discord.Member:
    """Someone who is to be invited. The `guilds` intent caches no members."""
    try:
        return await guild.fetch_member(user_id)
    except discord.NotFound:
        raise Refusal("friend-not-here") from None
