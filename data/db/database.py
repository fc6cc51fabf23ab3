"""The SQLite file: one process owns it, one transaction runs at a time."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import aiosqlite
from filelock import FileLock

from data import migrations
from data.db.file import DAMAGE, SAFE_WRITING, check, claim, error_code, upgrade
from data.db.scrubbing import scrub_some
from engine.errors import Refusal

log = logging.getLogger(__name__)

Connection: TypeAlias = aiosqlite.Connection
SqlRow: TypeAlias = sqlite3.Row
Parameters: TypeAlias = Sequence[object] | Mapping[str, object]

BUSY_SECONDS = 1.0

_TROUBLES = {
    sqlite3.SQLITE_BUSY: "storage-locked",
    sqlite3.SQLITE_LOCKED: "storage-locked",
    sqlite3.SQLITE_FULL: "storage-full",
    sqlite3.SQLITE_IOERR: "storage-failed",
    sqlite3.SQLITE_READONLY: "storage-failed",
    **dict.fromkeys(DAMAGE, "storage-damaged"),
}


class StorageTrouble(Refusal):
    """The disk would not take a write. Nothing was changed, and it may work later."""


class _Write(NamedTuple):
    sql: str
    parameters: Parameters


class Database:
    def __init__(
        self, path: Path, version: int, owner: FileLock, writer: Connection, reader: Connection
    ) -> None:
        self.path = path
        self._version = version
        self._owner = owner
        self._writer = writer
        self._reader = reader
        # Tasks that share a connection share its transaction.
        self._turn = asyncio.Lock()
        self._batch: tuple[list[_Write], asyncio.Task[list[Exception | None]]] | None = None
        self._file = path.open("rb+", buffering=0)
        self.damaged = False
        """Whether a query has met a damaged page since the start."""

    @classmethod
    async def open(cls, path: Path) -> "Database":
        """Claim the file and bring it up to date, or raise a `Refusal` that says why not."""
        database = await cls.claim(path)
        try:
            await database.upgrade()
        except BaseException:
            await database.close()
            raise
        return database

    @classmethod
    async def claim(cls, path: Path) -> "Database":
        """Open it as it is, to see whose it is before `upgrade` changes anything."""
        owner = await asyncio.to_thread(claim, path)
        try:
            version = await asyncio.to_thread(check, path)
            if not version:
                await asyncio.to_thread(upgrade, path, version)
            version = version or migrations.latest()
            return cls(path, version, owner, await _connect(path), await _connect(path))
        except BaseException:
            owner.release()
            raise

    async def upgrade(self) -> None:
        async with self._turn:
            await asyncio.to_thread(upgrade, self.path, self._version)
            self._version = migrations.latest()

    async def close(self) -> None:
        async with self._turn:
            await self._reader.close()
            await self._writer.close()
            self._file.close()
        self._owner.release()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """All of the block is on disk when it ends, or none of it. Every move waits for it."""
        async with self._turn:
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException as error:
                await self._writer.rollback()
                self._raise_if_trouble(error)
                raise

    async def write(self, sql: str, parameters: Parameters = ()) -> None:
        """One statement, on disk when this returns. Those that wait together share a commit."""
        if self._batch is None:
            self._batch = [], asyncio.create_task(self._write_batch())
        writes, outcomes = self._batch
        place = len(writes)
        writes.append(_Write(sql, parameters))
        if error := (await asyncio.shield(outcomes))[place]:
            self._raise_if_trouble(error)
            raise error

    async def read(self, sql: str, parameters: Parameters = ()) -> list[SqlRow]:
        """A quick query of what is committed. It waits for no transaction."""
        try:
            return list(await self._reader.execute_fetchall(sql, parameters))
        except sqlite3.DatabaseError as error:
            self._raise_if_damaged(error)
            raise

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Connection]:
        """One unchanging view on a connection of its own, for reads that take long."""
        connection = await _connect(self.path)
        try:
            await connection.execute("BEGIN")
            yield connection
        except sqlite3.DatabaseError as error:
            self._raise_if_damaged(error)
            raise
        finally:
            await connection.close()

    async def recall(self, name: str) -> str | None:
        """One of the few values that the bot keeps about itself."""
        rows = await self.read("SELECT value FROM memos WHERE name = ?", (name,))
        return str(rows[0]["value"]) if rows else None

    async def scrub_some(self) -> bool:
        """One step of `data.db.scrubbing`. A move waits for no more than that."""
        async with self._turn:
            return await asyncio.to_thread(scrub_some, self.path, self._file)

    def _raise_if_trouble(self, error: BaseException) -> None:
        self._raise_if_damaged(error)
        if code := _trouble(error):
            log.warning("The database refused a write: %s", error)
            raise StorageTrouble(code) from error

    def _raise_if_damaged(self, error: BaseException) -> None:
        if error_code(error) in DAMAGE:
            if not self.damaged:
                advice = "Stop the bot, and put a backup in its place with `kozyr restore FILE`"
                log.error("%s is damaged (%s). %s", self.path, error, advice)
            self.damaged = True
            raise StorageTrouble("storage-damaged") from error

    async def _write_batch(self) -> list[Exception | None]:
        async with self._turn:
            assert self._batch is not None
            (writes, _), self._batch = self._batch, None
            return await _commit_together(self._writer, writes)


async def _commit_together(connection: Connection, writes: list[_Write]) -> list[Exception | None]:
    """Each write's error. A fault of one statement's own does not fail the others."""
    try:
        # On a busy event loop each trip to the connection's thread costs more than the write.
        if len(writes) == 1:
            await connection.execute_fetchall(*writes[0])
        else:
            await connection.execute("BEGIN IMMEDIATE")
            for sql, alike in groupby(writes, attrgetter("sql")):
                await connection.executemany(sql, [write.parameters for write in alike])
            await connection.commit()
    except Exception as error:
        await connection.rollback()
        if len(writes) == 1 or _trouble(error):
            return [error] * len(writes)
        return [(await _commit_together(connection, [write]))[0] for write in writes]
    return [None] * len(writes)


def _trouble(error: BaseException) -> str | None:
    return _TROUBLES.get(error_code(error))


async def remember(connection: Connection, name: str, value: str) -> None:
    await connection.execute("INSERT OR REPLACE INTO memos VALUES (?, ?)", (name, value))


class _Tidy(sqlite3.Connection):
    def executemany(self, sql: str, parameters: Any, /) -> sqlite3.Cursor:
        """Its cursor keeps the statement. Freed later on the event loop's thread, it would reset
        that under whichever batch was running it by then."""
        cursor = super().executemany(sql, parameters)
        cursor.close()
        return cursor


async def _connect(path: Path) -> Connection:
    connection = await aiosqlite.connect(
        path, isolation_level=None, timeout=BUSY_SECONDS, factory=_Tidy
    )
    connection.row_factory = sqlite3.Row
    await connection.executescript(f"PRAGMA foreign_keys = ON; {SAFE_WRITING}")
    return connection
