"""Asks the gateway for a sign of life. By itself discord.py notices silence only after a minute."""

import asyncio
import time

import discord
from aiohttp import ClientError
from discord.gateway import DiscordWebSocket

PATIENCE_SECONDS = 4.0
RECENT_SECONDS = 1.0
"""A shard that heard anything this lately is not asked, which also keeps to the gateway's limit."""


async def hears(client: discord.AutoShardedClient) -> bool:
    return all(await asyncio.gather(*map(_answers, client.shards.values())))


async def _answers(shard: discord.ShardInfo) -> bool:
    # discord.py has no public way to send a heartbeat, or to say when it last heard anything.
    socket = shard._parent.ws
    if not isinstance(socket, DiscordWebSocket):
        # A simulated Discord has no connection to lose.
        return True
    pulse = socket._keep_alive
    if pulse is None:
        return False
    asked = time.perf_counter()
    if asked - pulse._last_recv < RECENT_SECONDS:
        return True
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await socket.send_heartbeat(pulse.beat())
            while pulse._last_recv < asked:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
    except (TimeoutError, OSError, ClientError, discord.ConnectionClosed):
        return False
    return True
