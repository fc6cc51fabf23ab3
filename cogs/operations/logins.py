"""Keeps a bot that crashes again and again from using up the day's logins.

Discord resets the token of a bot that does. It does the counting too, so nothing is stored here.
"""

import asyncio
import logging

import discord

log = logging.getLogger(__name__)

FREE_SHARE = 0.2
"""So many of the day's logins are made without a wait."""
RESERVE_SHARE = 0.1
"""These are left for discord.py's reconnections."""


async def wait_for_turn(client: discord.AutoShardedClient) -> None:
    limits = await client.fetch_session_start_limits()
    if seconds := wait_before_login(limits.total, limits.remaining, limits.reset_after / 1000):
        used = limits.total - limits.remaining
        log.warning("%d of today's logins are used, so the next waits %.0f s", used, seconds)
        await asyncio.sleep(seconds)


def wait_before_login(total: int, remaining: int, seconds_to_reset: float) -> float:
    """Spreads what is left over the rest of the day."""
    if total - remaining < FREE_SHARE * total:
        return 0.0
    return seconds_to_reset / max(remaining - RESERVE_SHARE * total, 1)
