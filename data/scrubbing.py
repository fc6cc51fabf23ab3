"""Removes the last traces of deleted rows from the database file and its write-ahead log.

`secure_delete` zeroes a row where it lies. But the log still holds its older pages, and moving
rows between pages leaves stray copies, which only a rebuild of the file (VACUUM) removes.
"""

import asyncio
import logging
import sqlite3
import time
from contextlib import closing
from pathlib import Path

log = logging.getLogger(__name__)

REBUILT_AT_ONCE_BYTES = 128 * 2**20
"""Moves wait for a rebuild, so that of a larger file is left for the next start."""
SHARE_OF_TIME = 0.05
"""How much of the writer's time a run of deletions may take."""
FREE_SECONDS = 0.5
"""A scrub that is quicker than this earns no rest."""
RETRY_SECONDS = 2.0
READERS_SECONDS = 0.25


class Scrubber:
    def __init__(self, path: Path, turn: asyncio.Lock) -> None:
        self._path = path
        self._turn = turn
        self._asked = self._closed = False
        self._rests_until = 0.0
        self._retry: asyncio.TimerHandle | None = None
        self._retrying: asyncio.Task[None] | None = None

    async def scrub(self) -> None:
        self._asked = True
        await self._attempt()

    def close(self) -> None:
        self._closed = True
        if self._retry:
            self._retry.cancel()

    async def _attempt(self) -> None:
        async with self._turn:
            if self._closed:
                return
            began = time.monotonic()
            rested = began >= self._rests_until
            try:
                done = await asyncio.to_thread(self._work, rested) and rested
            except sqlite3.Error as error:
                log.warning("Deleted data is still in the database file: %s", error)
                done, self._rests_until = False, began + 30 * RETRY_SECONDS
            if (took := time.monotonic() - began) > FREE_SECONDS and rested:
                self._rests_until = began + took / SHARE_OF_TIME
        if not done and self._retry is None and not self._closed:
            wait = max(RETRY_SECONDS, self._rests_until - time.monotonic())
            self._retry = asyncio.get_running_loop().call_later(wait, self._again)

    def _again(self) -> None:
        self._retry = None
        self._retrying = asyncio.create_task(self._attempt())

    def _work(self, may_rebuild: bool) -> bool:
        with closing(_connect(self._path)) as connection:
            if self._asked:
                connection.execute("INSERT OR REPLACE INTO memos VALUES ('scrub', 'due')")
                self._asked = False
            if may_rebuild and self._path.stat().st_size <= REBUILT_AT_ONCE_BYTES:
                _rebuild_if_due(connection)
            return _empty_log(connection)


def finish_scrub(path: Path) -> None:
    """Do, before play begins, what the last run had to leave."""
    with closing(_connect(path)) as connection:
        try:
            _rebuild_if_due(connection)
        except sqlite3.OperationalError as error:
            log.warning("Deleted data is still in the database file: %s", error)


def _rebuild_if_due(connection: sqlite3.Connection) -> None:
    if connection.execute("SELECT 1 FROM memos WHERE name = 'scrub'").fetchall():
        connection.execute("VACUUM")
        connection.execute("DELETE FROM memos WHERE name = 'scrub'")


def _empty_log(connection: sqlite3.Connection) -> bool:
    """False while a long read, such as a backup, still needs the old pages."""
    [(busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return not busy


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, timeout=READERS_SECONDS)
    connection.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;")
    return connection
