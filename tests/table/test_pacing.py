import asyncio

import pytest

from cogs.core.clock import Scheduler
from cogs.delivery.shedding import Shedding
from cogs.table.messages.pacing import BUSY_SECONDS, LONGEST_SECONDS, Pacing
from data.config.settings import Settings
from tests.flows.clocks import StoppedClock


@pytest.fixture
async def clock():
    return StoppedClock()


@pytest.fixture
async def pacing(clock):
    scheduler = Scheduler(clock)
    yield Pacing(Settings(), scheduler, Shedding(scheduler.clock))
    await scheduler.stop(1)


def play(pacing, tables, channel=None):
    for table in range(tables):
        pacing.changed(table, channel or 1000 + table)


async def test_public_tables_slow_down_as_they_multiply_and_more_than_hands(pacing):
    intervals = []
    for tables in (1, 100, 400):
        play(pacing, tables)
        intervals.append(pacing.public(0, has_token=True))
    assert 1 == intervals[0] < intervals[1] < intervals[2]
    assert pacing.waiting_hand(has_token=True) < intervals[2]


async def test_edits_without_a_token_keep_to_a_share_of_the_limits(pacing):
    play(pacing, 7, channel=1)
    assert 7 / pacing.public(0, has_token=False) < 1
    play(pacing, 400)
    assert 400 / pacing.public(0, has_token=False) < Settings().requests_per_second / 2


async def test_tables_that_wait_or_are_over_slow_nobody(pacing, clock):
    play(pacing, 400, channel=1)
    clock.time += BUSY_SECONDS + 1
    play(pacing, 2, channel=1)
    pacing.changed(1, None)
    assert pacing.public(0, has_token=False) == 1.25
    assert pacing.public(1, has_token=False) == 0


async def test_a_late_event_loop_slows_public_tables_until_it_catches_up(pacing, clock):
    async def run(lag):
        for _ in range(200):
            play(pacing, 20)
            clock.time += lag
            await asyncio.sleep(0)
        return pacing.public(0, has_token=True)

    calm = await run(0)
    assert 2 * calm < await run(0.05) < await run(5) <= LONGEST_SECONDS
    assert await run(0) == pytest.approx(calm, rel=0.01)
