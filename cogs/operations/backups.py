"""Makes the daily backup, and deletes the copies that have expired."""

import asyncio
import logging
from dataclasses import dataclass

from cogs.core.clock import Scheduler
from data.config.settings import Settings
from data.db.backups import back_up_daily, drop_expired
from data.db.database import Database
from data.privacy.carry_over import CarryOver
from data.text.texts import texts_for
from engine.errors import Refusal

log = logging.getLogger(__name__)

FIRST_SECONDS = 60.0
"""After a start, the tables come first."""
ROUND_SECONDS = 900.0


@dataclass(eq=False)
class Backups:
    database: Database
    scheduler: Scheduler
    settings: Settings
    carry_over: CarryOver

    async def keep_up(self) -> None:
        kept = self.settings.backups
        terms = self.settings.database, self.settings.backups_in, kept, self.scheduler.now()
        try:
            if kept and (made := await asyncio.to_thread(back_up_daily, *terms)):
                log.info("The daily backup is in %s", made)
        except Refusal as refusal:
            self.database.damaged |= refusal.code == "database-damaged"
            log.error("The daily backup failed. %s", texts_for().refusal(refusal))
        await self.carry_over.save()
        # If the database is damaged, any old copy may be the one that saves it.
        if not self.database.damaged:
            try:
                for path in await asyncio.to_thread(drop_expired, *terms):
                    log.info("%s has expired, and is deleted", path)
            except Refusal as refusal:
                log.error("An expired copy stays. %s", texts_for().refusal(refusal))
