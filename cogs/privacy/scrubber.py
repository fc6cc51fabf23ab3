"""Decides when the last traces of deleted data are scrubbed from the database file."""

import logging
import math
from dataclasses import dataclass

from cogs.core.clock import Scheduler
from data.dates import HOUR
from data.db.database import Database
from data.db.scrubbing import ScrubHeldUp

log = logging.getLogger(__name__)

CHECK_SECONDS = 300.0


@dataclass(eq=False)
class Scrubber:
    database: Database
    scheduler: Scheduler

    def __post_init__(self) -> None:
        self._not_before = -math.inf

    async def scrub_if_due(self) -> None:
        """A scrub reads the whole file, so the next one waits for an hour."""
        is_due = await self.database.recall("scrub") or await self.database.recall("scrub-page")
        if not is_due or self.scheduler.monotonic() < self._not_before:
            return
        self._not_before, rest = math.inf, 0
        try:
            while await self.database.scrub_some() and not self.scheduler.stopped:
                pass
            rest = HOUR
        except ScrubHeldUp as cause:
            log.warning("Deleted data is still in the database file: %s", cause)
        finally:
            self._not_before = self.scheduler.monotonic() + rest
