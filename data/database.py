"""The SQLite file: one process owns it, one transaction runs at a time."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import NamedTuple, TypeAlias

import aiosqlite
from filelock import FileLock, Timeout

from data import migrations
from engine.errors import Refusal

log = logging.getLogger(__name__)

Connection: TypeAlias = aiosqlite.Connection
Row: TypeAlias = sqlite3.Row
Parameters: TypeAlias = Sequence[object] | Mapping[str, object]

BUSY_SECONDS = 1.0

_TROUBLES = {
    sqlite3.SQLITE_BUSY: "storage-locked",
    sqlite3.SQLITE_LOCKED: "storage-locked",
    sqlite3.SQLITE_FULL: "storage-full",
    sqlite3.SQLITE_IOERR: "storage-failed",
    sqlite3.SQLITE_READONLY: "storage-failed",
}


class StorageTrouble(Refusal):
    """The disk would not take a write. Nothing was changed, and it may work later."""


class Health(NamedTuple):
    version: int
    """0 if there is no database yet."""
    latest: int
    damage: tuple[str, ...] = ()
    in_use: bool = False
    set_aside: int = 0
    """Tables whose game could not be read."""


class _Write(NamedTuple):
    sql: str
    parameters: Parameters


class Database:
    def __init__(self, path: Path, owner: FileLock, writer: Connection, reader: Connection) -> None:
        self.path = path
        self._owner = owner
        self._writer = writer
        self._reader = reader
        # Tasks that share a connection share its transaction.
        self._turn = asyncio.Lock()
        self._batch: tuple[list[_Write], asyncio.Task[list[Exception | None]]] | None = None

    @classmethod
    async def open(cls, path: Path) -> "Database":
        """Claim the file and bring it up to date, or raise a `Refusal` that says why not."""
        owner = _claim(path)
        try:
            await asyncio.to_thread(_migrate, path)
            return cls(path, owner, await _connect(path), await _connect(path))
        except BaseException:
            owner.release()
            raise

    async def close(self) -> None:
        async with self._turn:
            await self._reader.close()
            await self._writer.close()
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
                _raise_if_trouble(error)
                raise

    async def write(self, sql: str, parameters: Parameters = ()) -> None:
        """One statement, on disk when this returns. Those that wait together share a commit."""
        if self._batch is None:
            self._batch = [], asyncio.create_task(self._write_batch())
        writes, outcomes = self._batch
        place = len(writes)
        writes.append(_Write(sql, parameters))
        if error := (await asyncio.shield(outcomes))[place]:
            _raise_if_trouble(error)
            raise error

    async def read(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        """A quick query of what is committed. It waits for no transaction."""
        return list(await self._reader.execute_fetchall(sql, parameters))

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Connection]:
        """One unchanging view on a connection of its own, for reads that take long."""
        connection = await _connect(self.path)
        try:
            await connection.execute("BEGIN")
            yield connection
        finally:
            await connection.close()

    async def recall(self, name: str) -> str | None:
        """One of the few values that the bot keeps about itself."""
        rows = await self.read("SELECT value FROM memos WHERE name = ?", (name,))
        return str(rows[0]["value"]) if rows else None

    async def _write_batch(self) -> list[Exception | None]:
        async with self._turn:
            assert self._batch is not None
            (writes, _), self._batch = self._batch, None
            # One trip to aiosqlite's thread, for which it has no public way. A transaction takes
            # three, and on a busy event loop each costs far more than the write.
            run: Callable[..., Awaitable[list[Exception | None]]] = self._writer._execute
            return await run(_commit_together, self._writer._conn, writes)


def _commit_together(
    connection: sqlite3.Connection, writes: list[_Write]
) -> list[Exception | None]:
    """Each write's error. A fault of one statement's own does not fail the others."""
    try:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for write in writes:
                connection.execute(*write)
    except Exception as error:
        if len(writes) == 1 or _trouble(error):
            return [error] * len(writes)
        return [_commit_together(connection, [write])[0] for write in writes]
    return [None] * len(writes)


def _trouble(error: BaseException) -> str | None:
    return _TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


def _raise_if_trouble(error: BaseException) -> None:
    if code := _trouble(error):
        log.warning("The database refused a write: %s", error)
        raise StorageTrouble(code) from error


async def remember(connection: Connection, name: str, value: str) -> None:
    await connection.execute("INSERT OR REPLACE INTO memos VALUES (?, ?)", (name, value))


def inspect(path: Path) -> Health:
    """Check a database without changing it, also while a bot runs on it."""
    if not path.exists():
        return Health(0, migrations.latest())
    with _naming(path), closing(_read_only(path)) as connection:
        version = _version(connection, path)
        checks = [line for (line,) in connection.execute("PRAGMA quick_check") if line != "ok"]
        query = "SELECT count(*) FROM tables WHERE state = 'unreadable'"
        set_aside = connection.execute(query).fetchone()[0] if version else 0
    try:
        _claim(path).release()
    except Refusal as refusal:
        in_use = refusal.code == "database-in-use"
    else:
        in_use = False
    return Health(version, migrations.latest(), tuple(checks), in_use, set_aside)


def back_up(source: Path, target: Path) -> None:
    """Copy one consistent moment of a database, also while a bot writes to it."""
    if not source.exists():
        raise Refusal("database-missing", path=str(source))
    if target.exists() and target.samefile(source):
        raise Refusal("backup-onto-itself", path=str(target))
    # An older backup of the same name is replaced only by a whole one.
    partial = target.with_name(target.name + ".partial")
    try:
        with _naming(source), closing(_read_only(source)) as original:
            original.execute("PRAGMA schema_version")
            with _naming(target):
                partial.unlink(missing_ok=True)
                partial.touch(mode=0o600)
                with closing(sqlite3.connect(partial)) as copy:
                    original.backup(copy)
                    copy.execute("PRAGMA journal_mode = DELETE")
                partial.replace(target)
    finally:
        if partial.is_file():
            partial.unlink()


def _claim(path: Path) -> FileLock:
    with _naming(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        owner = FileLock(f"{path.resolve()}.lock", thread_local=False)
        try:
            owner.acquire(blocking=False)
        except Timeout:
            raise Refusal("database-in-use", path=str(path)) from None
    return owner


def _migrate(path: Path) -> None:
    with _naming(path):
        if not path.exists():
            # It holds the seeds of live games.
            path.touch(mode=0o600)
        with closing(_read_only(path)) as connection:
            version = _version(connection, path)
        if 0 < version < migrations.latest():
            back_up(path, path.with_name(f"{path.name}.v{version}.backup"))
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            migrations.apply(connection, version)


def _version(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    ours = connection.execute("PRAGMA application_id").fetchone()[0] == migrations.APPLICATION_ID
    if not ours and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Refusal("database-foreign", path=str(path))
    if version > migrations.latest():
        raise Refusal("database-too-new", path=str(path), found=version, latest=migrations.latest())
    return version


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise Refusal("database-unusable", path=str(path), reason=reason) from error


async def _connect(path: Path) -> Connection:
    connection = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
    connection.row_factory = sqlite3.Row
    # FULL: an acknowledged move outlives a power cut, and not only a crash.
    await connection.executescript(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
    )
    return connection
