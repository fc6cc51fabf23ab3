"""Every use of discord.py beyond what it documents. If one stops working, Kozyr does without."""

import asyncio
import logging
import time
from collections.abc import Hashable
from functools import cache
from typing import Any, NamedTuple

import discord
import yarl
from aiohttp import ClientError
from discord.ext import commands

from cogs.core.clock import Clock
from cogs.delivery.time_limit import time_limit

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 4.0
RECENT_SECONDS = 1.0
"""A shard that heard anything this lately is not asked, which also keeps to the gateway's limit."""
CHANGED = (AttributeError, TypeError)
"""What using a name raises once discord.py has changed it."""


class KeptPicture(NamedTuple):
    """One that is on a message already. discord.py makes no `Attachment` of a component's file."""

    subject: Hashable
    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        """discord.py lists each attachment of an edit by calling this."""
        # Without its name Discord keeps the file, but the screen's picture cannot find it.
        return {"id": str(self.id), "filename": self.filename}


def can_keep_pictures() -> bool:
    """If not, every edit uploads its picture again."""
    return hasattr(discord.Attachment, "to_dict")


def point_at(api_url: str | None, gateway_url: str | None) -> None:
    """Send requests, or the gateway's reconnections, through the operator's proxy."""
    try:
        if api_url:
            discord.http.Route.BASE = api_url
        if gateway_url:
            discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)
    except CHANGED:
        _do_without("the proxy")


def limit_requests(client: discord.Client, clock: Clock) -> None:
    """discord.py has no time limit to set. Interactions go another way, through `Answers`."""

    async def limited(*arguments: Any, **options: Any) -> Any:
        async with time_limit(clock):
            return await request(*arguments, **options)

    try:
        request = client.http.request
        client.http.request = limited  # type: ignore[method-assign]
    except CHANGED:
        _do_without("a time limit on requests")


async def registered_commands(bot: commands.AutoShardedBot) -> list[dict[str, Any]]:
    """With their translations, which `fetch_commands` leaves out."""
    try:
        route = discord.http.Route("GET", "/applications/{id}/commands", id=bot.application_id)
        return list(await bot.http.request(route, params={"with_localizations": "true"}))
    except CHANGED:
        _do_without("comparing its commands before it sends them")
        return []


async def register_commands(bot: commands.AutoShardedBot, payload: list[Any]) -> None:
    """`sync` would send them without our wording, and without the portal's own command."""
    assert bot.application_id is not None
    try:
        await bot.http.bulk_upsert_global_commands(bot.application_id, payload)
    except CHANGED:
        _do_without("the descriptions of its commands")
        await bot.tree.sync()


async def hears(client: discord.AutoShardedClient) -> bool:
    """Ask the gateway for a sign of life. By itself discord.py notices silence after a minute."""
    try:
        return all(await asyncio.gather(*map(_answers, client.shards.values())))
    except CHANGED:
        _do_without("asking the gateway for a sign of life")
        return True


async def _answers(shard: discord.ShardInfo) -> bool:
    socket = shard._parent.ws
    if not isinstance(socket, discord.gateway.DiscordWebSocket):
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


@cache
def _do_without(what: str) -> None:
    log.warning("discord.py %s has changed, so Kozyr does without %s", discord.__version__, what)
