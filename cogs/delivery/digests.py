"""Remembers what each message shows, so that a restart edits only those that are behind."""

from collections.abc import Callable

from cogs.core.clock import Scheduler
from data.db.database import Database
from data.messages import postings
from data.messages.postings import Posting

QUIET_SECONDS = 30.0
"""A message is stored as it is once it has rested this long. Busy tables so cost no writes."""


class Digests:
    """Keeps `Posting.shown`: unknown from the start of a write until the message is at rest."""

    def __init__(
        self, database: Database, scheduler: Scheduler, postings: dict[str, Posting]
    ) -> None:
        self._database = database
        self._scheduler = scheduler
        self._postings = postings
        self._fresh: dict[str, tuple[float, Callable[[], str]]] = {}
        self._unstored: set[str] = set()
        self._timing = False

    def changing(self, key: str) -> None:
        self._fresh.pop(key, None)
        if (posting := self._postings.get(key)) and posting.shown:
            self._postings[key] = posting._replace(shown=None)
            self._unstored.add(key)
            self._scheduler.later(0, self._store, key)

    def showing(self, key: str, digest: Callable[[], str]) -> None:
        self._fresh[key] = self._scheduler.monotonic(), digest
        if not self._timing:
            self._timing = True
            self._scheduler.later(QUIET_SECONDS / 6, self._store_the_quiet, "digests")

    async def store(self, quiet_for: float = 0.0) -> None:
        """By default all of them, as at a shutdown."""
        latest = self._scheduler.monotonic() - quiet_for
        for key in [key for key, (written, _) in self._fresh.items() if written <= latest]:
            _, digest = self._fresh.pop(key)
            if posting := self._postings.get(key):
                self._postings[key] = posting._replace(shown=digest())
                self._unstored.add(key)
        await self._store()

    async def _store_the_quiet(self) -> None:
        await self.store(QUIET_SECONDS)
        self._timing = bool(self._fresh)
        if self._timing:
            self._scheduler.later(QUIET_SECONDS / 6, self._store_the_quiet, "digests")

    async def _store(self) -> None:
        keys, self._unstored = self._unstored, set()
        if not keys:
            return
        try:
            async with self._database.transaction() as connection:
                known = keys & self._postings.keys()
                await postings.mark(connection, {key: self._postings[key].shown for key in known})
        except BaseException:
            self._unstored |= keys
            raise
