"""Background work that fails."""

from cogs.core.clock import RETRY_AFTER_FAULT_SECONDS


async def test_a_job_that_fails_is_logged_and_run_again(world, errors):
    runs = []

    async def job():
        runs.append(world.now)
        assert len(runs) > 1

    with world.env._bot_scope():
        world.bot.scheduler.later(1, job, "a job")
    await world.wait(5 * RETRY_AFTER_FAULT_SECONDS)
    first, second = runs
    assert round(second - first) == RETRY_AFTER_FAULT_SECONDS
    assert "a job" in errors.pop().getMessage()
