"""Whether, where and to whom a tournament is announced, so that no hidden channel is given away."""

import discord

from cogs.common.audience import ChannelOrThread, deciding, is_within, shows
from cogs.tournament.announcer import Audience
from data.db.documents import Documents
from data.settings.servers import Server
from data.tournaments.tournament import Tournament
from data.tournaments.tournament_store import Listing


async def audience(
    client: discord.Client, servers: Documents[Server], tournament: Tournament
) -> Audience | None:
    """Failing the announcement channel, the server's role is pinged in the tournament's own."""
    server, guild = await servers.get(tournament.guild_id), client.get_guild(tournament.guild_id)
    if guild is None:
        return None
    if server.announce_channel and is_announced(guild, tournament, server):
        return Audience(server.announce_channel, server.announce_role)
    # Not in a private thread, since a mention lets the role's members in.
    if server.announce_role and deciding(place_of(guild, tournament)):
        return Audience(tournament.channel_id, server.announce_role)
    return None


def is_announced(guild: discord.Guild, tournament: Tournament, server: Server) -> bool:
    """Whether all who can read the server's announcements can view its channel."""
    return is_within(guild.get_channel(server.announce_channel or 0), place_of(guild, tournament))


def is_for_everyone(guild: discord.Guild, tournament: Tournament) -> bool:
    """Every member sees the server's Discord events, whichever channels they can view."""
    place = deciding(place_of(guild, tournament))
    return place is not None and shows(place, guild.default_role)


def place_of(guild: discord.Guild, tournament: Tournament | Listing) -> ChannelOrThread | None:
    """Its channel or thread. For a thread that is not in the cache, the channel that has it."""
    own = guild.get_channel_or_thread(tournament.channel_id)
    return own or guild.get_channel(tournament.home_id)
