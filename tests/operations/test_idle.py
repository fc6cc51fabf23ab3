"""While no clock is near its end, the bot spares the disk and the gateway."""

import asyncio

from benchmarks.loopback import Permission
from cogs.core.uptime import IDLE_SECONDS
from cogs.delivery import private_api


async def minutes_pass(rig, minutes):
    """The extra heartbeats meanwhile, and how often the time was stored."""
    before, noted = rig.discord.counters.heartbeats, set()
    ends = rig.clock.monotonic() + 60 * minutes
    with rig.clock.fast(100):
        while rig.clock.monotonic() < ends:
            noted.add(await rig.bot.database.recall("heartbeat"))
            await asyncio.sleep(0.005)
    return rig.discord.counters.heartbeats - before, len(noted) - 1


async def test_only_a_short_clock_is_worth_heartbeats_and_writes(rig, monkeypatch):
    monkeypatch.setattr(private_api, "RECENT_SECONDS", 0.0)
    await rig.deal(speed="slow")
    heartbeats, writes = await minutes_pass(rig, 4)
    assert heartbeats <= 1, "discord.py's own"
    assert 1 <= writes <= 2 + 240 / IDLE_SECONDS

    await rig.deal(speed="relaxed")
    heartbeats, writes = await minutes_pass(rig, 3)
    assert min(heartbeats, writes) > 5


async def test_so_is_a_tournament_that_is_about_to_start(rig, monkeypatch):
    monkeypatch.setattr(private_api, "RECENT_SECONDS", 0.0)
    olga = rig.person("Olga", permissions=Permission.MANAGE_GUILD)
    options = {"game": "durak", "start": "in 9 minutes"}
    await rig.discord.command(olga, rig.channel, "tournament create", **options).shown()
    assert min(await minutes_pass(rig, 2)) > 5
