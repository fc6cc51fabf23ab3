"""Checks that the database is this bot's own, before anything in it changes."""

import asyncio
from contextlib import suppress
from pathlib import Path

import discord

from data.db.ownership import Owner, owner_of
from engine.errors import Refusal


async def require_own(client: discord.Client, database: Path) -> None:
    if not await is_own(client, await asyncio.to_thread(owner_of, database)):
        raise Refusal("database-not-yours", path=str(database), name=str(client.user))


async def is_own(client: discord.Client, owner: Owner) -> bool:
    """A database that names no application is known by its DMs, or else by its servers."""
    if owner.application_id:
        return owner.application_id == client.application_id
    for channel_id in owner.dm_channels:
        with suppress(discord.Forbidden, discord.NotFound):
            await client.fetch_channel(channel_id)
            return True
    if owner.dm_channels:
        return False
    return not owner.servers or await servers_lacking(client, owner) != owner.servers


async def servers_lacking(client: discord.Client, owner: Owner) -> frozenset[int]:
    """Those of the database's servers that this bot is not in."""
    return owner.servers - {guild.id async for guild in client.fetch_guilds(limit=None)}
