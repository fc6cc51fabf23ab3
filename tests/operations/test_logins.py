"""A crash loop cannot use up the day's logins, after which Discord would reset the token."""

import pytest

from benchmarks.crowd import no_limits
from benchmarks.loopback import BotProcess, Loopback, Rate
from cogs.operations.logins import wait_before_login
from data.dates import DAY
from tests.flows.party import PATIENCE


@pytest.mark.parametrize("shards", [1, 4])
def test_a_bot_that_crashes_every_second_keeps_logins_in_hand(shards):
    remaining, now, waits = 1000, 0.0, []
    while (now := now + 1 + wait_before_login(1000, remaining, DAY - now)) < DAY:
        waits.append(now)
        remaining -= shards
    assert 90 < remaining < 200
    assert waits[:20] == list(range(1, 21))


@pytest.mark.posix
async def test_the_real_bot_waits_and_can_be_stopped_meanwhile(tmp_path):
    async with Loopback(no_limits()) as discord:
        discord.limits.logins, discord.counters.identifies = Rate(1000, DAY), 900
        bot = BotProcess(discord, tmp_path)
        await bot.spawn()
        try:
            await discord.until(lambda: "the next waits 86400 s" in bot.log, PATIENCE)
            assert await bot.terminate() == 0
        finally:
            await bot.kill()
        assert not discord.gateway.arrivals
