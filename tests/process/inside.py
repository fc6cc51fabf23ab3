"""The real bot on the loopback Discord, inside the test's own process, which starts sooner."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from cogs.app import build
from cogs.operations import operating
from cogs.tables.clock import Clock
from cogs.tables.luck import Luck
from data.settings import Settings
from tests.process.party import PATIENCE


@asynccontextmanager
async def bot_inside(discord, folder, **settings):
    places = {"api_url": discord.api_url, "gateway_url": discord.gateway_url}
    settings = Settings(
        token=discord.token,
        database=folder / "kozyr.db",
        clicks_per_second=1e6,
        **places,
        **settings,
    )
    with (
        patch.object(Route, "BASE", discord.api_url),
        patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(discord.gateway_url)),
    ):
        async with await build(settings, Clock(), Luck(), guild_ready_timeout=0.1) as bot:
            running = asyncio.create_task(_run(bot, discord.token))
            try:
                await discord.until(lambda: bot.uptime.is_up or running.done(), PATIENCE)
                assert not running.done(), running.exception()
                yield bot
            finally:
                running.cancel()
                # discord.py swallows a cancellation while it reconnects.
                await bot.close()
                await asyncio.wait([running], timeout=PATIENCE)


async def _run(bot, token):
    with operating(bot):
        await bot.start(token)
