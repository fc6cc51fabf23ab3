"""Requests that wait for room under Discord's global limit."""

import asyncio

from cogs.delivery.budget import URGENT, Budget


async def queue_up(budget, served, name, urgent=True):
    async def request():
        URGENT.set(urgent)
        await budget.take()
        served.append(name)

    task = asyncio.create_task(request())
    await asyncio.sleep(0)
    return task


async def test_urgent_requests_go_first_and_each_kind_in_its_order():
    budget, served = Budget(1), []
    for name in ("first", "news 1", "move 1", "news 2", "move 2"):
        await queue_up(budget, served, name, urgent="news" not in name)
    for count in range(1, 5):
        assert len(served) == count
        budget.give_back()
        await asyncio.sleep(0)
    assert served == ["first", "move 1", "move 2", "news 1", "news 2"]


async def test_a_request_that_is_given_up_loses_no_slot():
    budget, served = Budget(1), []
    _, early, late, last = [await queue_up(budget, served, name) for name in "abcd"]
    early.cancel()
    budget.give_back()
    late.cancel()  # It has the slot by now, but has not woken.
    await asyncio.wait_for(last, 5)
    assert served == ["a", "d"]
