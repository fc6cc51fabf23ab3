"""Makes a puzzle in a worker, a few deals at a time."""

from collections.abc import Callable, Hashable

from cogs.core.workers import Workers
from engine.record import Record

DEALS_A_STEP = 4
"""Deals tried in one job of a worker. They are few, since a hint may be waiting behind the job."""


async def deal_in_steps(
    workers: Workers, user_id: int | None, attempt: Callable[..., Record | None], *terms: Hashable
) -> Record:
    """`attempt` takes `terms` and the deals to try. Each step is a question of that person's."""
    first, puzzle = 0, None
    while puzzle is None:
        deals = range(first, first + DEALS_A_STEP)
        puzzle = await workers.think_for(user_id, (terms, first), attempt, *terms, deals)
        first = deals.stop
    return puzzle
