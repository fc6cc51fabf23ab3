"""What this feature needs, what it listens to and which timers it runs."""

from cogs.client import Kozyr
from cogs.operations import backups
from cogs.operations.backups import Backups
from cogs.operations.status import CHECK_SECONDS, Reporter


async def setup(bot: Kozyr) -> None:
    """Loaded only by a bot that really runs, and not by the demo."""
    settings, scheduler, signals = bot.settings, bot.scheduler, bot.signals

    if port := settings.metrics_port:
        from cogs.operations.metrics import SAMPLE_SECONDS, Metrics, serving

        metrics = Metrics(bot.room, bot.uptime, bot.load)
        bot.resources.enter_context(serving(metrics, settings.metrics_address, port))
        signals.table_changed.listen(metrics.count_moves)
        signals.click_answered.listen(metrics.count_answer)
        signals.rate_limited.listen(metrics.rate_limited.inc)
        scheduler.every(SAMPLE_SECONDS, metrics.sample, "metrics")

    reporter = Reporter(bot, bot.database, bot.uptime, bot.room)
    bot.resources.callback(reporter.stop)
    scheduler.every(CHECK_SECONDS, reporter.report, "status")
    job = Backups(bot.database, scheduler, settings, bot.carry_over).keep_up
    scheduler.every(backups.ROUND_SECONDS, job, "backup", first_in=backups.FIRST_SECONDS)
