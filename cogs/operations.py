"""What a running bot does for its operator: a status report, daily backups and metrics."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

from cogs.client import Kozyr
from data import status
from data.backups import back_up_daily, drop_expired
from data.tables import Status
from data.texts import texts_for
from data.version import version
from engine.errors import Refusal

log = logging.getLogger(__name__)

FIRST_BACKUP_SECONDS = 60.0
"""After a start, the tables come first."""
BACKUP_ROUND_SECONDS = 900.0


@contextmanager
def operating(bot: Kozyr) -> Iterator[None]:
    """Enter it before logging in."""
    settings, scheduler = bot.settings, bot.scheduler
    reporter = _Reporter(bot)
    log.info("Kozyr %s is starting on %s", reporter.version, settings.database.resolve())

    async def begin_backups() -> None:
        scheduler.every(BACKUP_ROUND_SECONDS, partial(_back_up, bot), "backup")

    with ExitStack() as stack:
        if settings.metrics_port:
            from cogs.metrics import serving_metrics

            stack.enter_context(serving_metrics(bot, settings.metrics_port))
        stack.callback(reporter.stop)
        scheduler.every(status.EVERY_SECONDS, reporter.report, "status")
        scheduler.later(FIRST_BACKUP_SECONDS, begin_backups, "backup")
        yield


class _Reporter:
    def __init__(self, bot: Kozyr) -> None:
        self.version = version()
        self._bot = bot
        self._heartbeat: float | None = None
        self._stopped = False

    async def report(self) -> None:
        bot = self._bot
        # The one stored by an earlier run says nothing of this one.
        if bot.uptime.is_up:
            with suppress(Refusal):
                self._heartbeat = float(await bot.database.recall("heartbeat") or 0)
        tables = Counter(table.status for table in bot.room.tables.values())
        report = status.Report(
            version=self.version,
            written_at=time.time(),
            heartbeat_at=self._heartbeat,
            trouble="damage" if bot.database.damaged else bot.uptime.trouble,
            servers=len(bot.guilds),
            games=tables[Status.PLAYING],
            lobbies=tables[Status.LOBBY],
        )
        # On a full disk the report grows old, which `kozyr status` takes as bad news too.
        with suppress(OSError):
            if not self._stopped:
                await asyncio.to_thread(status.write_report, bot.settings.database, report)

    def stop(self) -> None:
        self._stopped = True
        with suppress(OSError):
            status.remove_report(self._bot.settings.database)


async def _back_up(bot: Kozyr) -> None:
    settings = bot.settings
    terms = settings.database, settings.backups_in, settings.backups, bot.scheduler.now()
    try:
        if settings.backups and (made := await asyncio.to_thread(back_up_daily, *terms)):
            log.info("The daily backup is in %s", made)
    except Refusal as refusal:
        bot.database.damaged |= refusal.code == "database-damaged"
        log.error("The daily backup failed. %s", texts_for().refusal(refusal))
    await bot.carry_over.save()
    # If the database is damaged, any old copy may be the one that saves it.
    if not bot.database.damaged:
        try:
            for path in await asyncio.to_thread(drop_expired, *terms):
                log.info("%s has expired, and is deleted", path)
        except Refusal as refusal:
            log.error("An expired copy stays. %s", texts_for().refusal(refusal))
