"""Works ratings out again after a void, in the background."""

import asyncio
import logging
from dataclasses import dataclass

from cogs.core.signals import Signals
from data.db.database import Database
from data.scores import rebuild

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Rebuilding:
    database: Database
    signals: Signals

    def __post_init__(self) -> None:
        self.lock = asyncio.Lock()
        """One job on ledgers at a time: a sweep would delete the one that a rebuild is filling."""

    async def catch_up(self) -> None:
        async with self.lock:
            # Delete what a failed rebuild left first, or each try on a full disk would add to it.
            await rebuild.sweep(self.database)
            while ledgers := await rebuild.due(self.database):
                for ledger in ledgers:
                    if await rebuild.rebuild(self.database, ledger):
                        log.info("server %d: %s ratings rebuilt", ledger.guild_id, ledger.game)
                        self.signals.scores_changed.emit(ledger.guild_id)
                        self.signals.trophies_due.emit()
            await rebuild.sweep(self.database)
