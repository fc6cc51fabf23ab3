"""The database as a file: claiming, checking, copying and upgrading it."""

import errno
import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from data import migrations
from engine.errors import Refusal

OLDEST_SQLITE = (3, 35)
"""The first with `RETURNING`."""
CLAIM_SECONDS = 0.3
"""Long enough for `is_in_use`, in another process, to let go."""

MOST_NUMBERS_A_SECOND = 10
"""Several times as many tables, games or members as the busiest bot adds."""
FEWEST_SKIPPED = 1000
SAFE_WRITING = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;"
"""FULL: an acknowledged move outlives a power cut, and not only a crash. On macOS that also takes
`fullfsync`, since a plain sync leaves the data in the drive's cache."""
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Health(NamedTuple):
    version: int
    """0 if there is no database yet."""
    damage: tuple[str, ...] = ()
    in_use: bool = False
    set_aside: int = 0
    """Tables whose game could not be read."""


def error_code(error: BaseException) -> int:
    """SQLite's primary result code, or 0 for any other error."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise Refusal("sqlite-too-old", found=sqlite3.sqlite_version, needed=needed)


def require_writable(path: Path) -> None:
    """SQLite would open a read-only file without a word, and then refuse every move."""
    with naming(path):
        if path.is_dir():
            raise Refusal("database-is-folder", path=str(path))
        # SQLite keeps its log beside the file, so it needs the folder too.
        folder = next(parent for parent in path.resolve().parents if os.path.lexists(parent))
        places = [folder, *filter(os.path.exists, (path, *companions(path)))]
        if not (folder.is_dir() and all(os.access(place, os.W_OK) for place in places)):
            raise Refusal("database-unwritable", path=str(path))


def companions(path: Path) -> tuple[Path, Path]:
    """The write-ahead log and its index."""
    return beside(path, "-wal"), beside(path, "-shm")


def lock_of(path: Path) -> Path:
    return beside(path, ".lock")


def beside(path: Path, suffix: str) -> Path:
    return Path(f"{path.resolve()}{suffix}")


def claim(path: Path) -> FileLock:
    """Become the one process that may change this database."""
    require_sqlite()
    require_writable(path)
    with naming(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        owner = FileLock(lock_of(path), thread_local=False)
        try:
            owner.acquire(timeout=CLAIM_SECONDS)
        except Timeout:
            raise Refusal("database-in-use", path=str(path)) from None
    return owner


def is_in_use(path: Path) -> bool:
    lock = lock_of(path)
    try:
        # Never create it: made by another user, it would be a file that the bot cannot open.
        if lock.exists():
            with FileLock(lock, timeout=CLAIM_SECONDS / 3):
                pass
    except Timeout:
        return True
    except OSError:
        pass
    return False


def inspect(path: Path) -> Health:
    """Check a database without changing it, also while a bot runs on it."""
    with naming(path):
        if not path.exists():
            return Health(0)
        with closing(read_only(path)) as connection:
            version = _version(connection, path)
            damage = _damage(connection, "integrity_check")
            query = "SELECT count(*) FROM tables WHERE state = 'unreadable'"
            set_aside = connection.execute(query).fetchone()[0] if version and not damage else 0
    return Health(version, damage, is_in_use(path), set_aside)


def back_up(source: Path, target: Path) -> None:
    """Copy one consistent moment of a sound database, also while a bot writes to it.

    The copy has no write-ahead log, which is how a backup is told from a database in use.
    """
    with naming(source):
        if not source.exists():
            raise Refusal("database-missing", path=str(source))
    with naming(target, writing=True):
        if target.exists() and target.samefile(source):
            raise Refusal("backup-onto-itself", path=str(target))
    with naming(source), closing(read_only(source)) as original:
        version = _version(original, source)
        _require_sound(original, source)
        with drafting(target) as draft, closing(sqlite3.connect(draft)) as copy:
            copy.executescript(SAFE_WRITING)
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            if version:
                note(copy, "backup-of", str(source.resolve()))


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """A private file to fill, which takes the target's place only once it is whole and on disk."""
    draft = target.with_name(f"{target.name}.{os.getpid()}.partial")
    with naming(target, writing=True):
        try:
            draft.unlink(missing_ok=True)
            draft.touch(mode=0o600)
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            if os.path.isfile(draft):  # noqa: PTH113 (`Path.is_file` raises without permission)
                draft.unlink()


def check(path: Path) -> int:
    """The schema's version, of a file that the caller has claimed. A missing one is made."""
    with naming(path):
        if not path.exists():
            # It holds the seeds of live games.
            path.touch(mode=0o600)
        with closing(read_only(path)) as connection:
            version = _version(connection, path)
            _require_sound(connection, path)
    return version


def upgrade(path: Path, version: int) -> None:
    """Bring a file that has passed `check` up to date."""
    if 0 < version < migrations.latest():
        back_up(path, path.with_name(f"{path.name}.v{version}.backup"))
    with naming(path), closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(SAFE_WRITING)
        if version and is_backup(connection):
            # Somebody copied it into place by hand.
            put_to_use(connection, time.time())
        connection.execute("PRAGMA journal_mode = WAL")
        migrations.apply(connection, version)


def is_backup(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA journal_mode").fetchone()[0] != "wal")


def put_to_use(
    backup: sqlite3.Connection,
    now: float,
    last_numbers: dict[str, int] | None = None,
    **for_next_start: object,
) -> None:
    """Make a backup the live database, and leave word for the next start that it was restored.

    Buttons in Discord still carry the numbers given out since the backup, so none may be given
    again. Without `last_numbers`, more are skipped than can have been used in the time.
    """
    skipped = 0
    if last_numbers is None:
        age = now - float(noted(backup, "heartbeat") or now)
        skipped = FEWEST_SKIPPED + int(max(age, 0) * MOST_NUMBERS_A_SECOND)
    own = numbers_of(backup)
    counted = "SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'"
    with backup:
        backup.execute("BEGIN IMMEDIATE")
        backup.execute("DELETE FROM sqlite_sequence")
        for (table,) in backup.execute(counted).fetchall():
            last = max(own.get(table, 0) + skipped, (last_numbers or {}).get(table, 0))
            backup.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last))
        backup.execute("DELETE FROM memos WHERE name = 'backup-of'")
        note(backup, "restored", json.dumps(for_next_start))
    backup.execute("PRAGMA journal_mode = WAL")


def numbers_of(connection: sqlite3.Connection) -> dict[str, int]:
    """The last number that each table has given to a row."""
    return dict(connection.execute("SELECT name, seq FROM sqlite_sequence"))


def noted(connection: sqlite3.Connection, name: str) -> str | None:
    """One of the few values that the bot keeps about itself."""
    found = connection.execute("SELECT value FROM memos WHERE name = ?", (name,)).fetchone()
    return str(found[0]) if found else None


def note(connection: sqlite3.Connection, name: str, value: str) -> None:
    with connection:
        connection.execute("INSERT OR REPLACE INTO memos VALUES (?, ?)", (name, value))


@contextmanager
def naming(path: Path, *, writing: bool = False) -> Iterator[None]:
    """Turn what the disk or SQLite says of a file into a refusal that names it."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or str(error)
        if writing:
            raise Refusal("cannot-write", file=str(path), reason=reason) from error
        if error_code(error) in DAMAGE:
            raise Refusal("database-damaged", path=str(path), reason=reason) from error
        barred = isinstance(error, OSError) and error.errno in (errno.EACCES, errno.EROFS)
        if barred or error_code(error) == sqlite3.SQLITE_READONLY:
            raise Refusal("database-unwritable", path=str(path)) from error
        raise Refusal("database-unusable", path=str(path), reason=reason) from error


def _require_sound(connection: sqlite3.Connection, path: Path) -> None:
    if damage := _damage(connection, "quick_check"):
        raise Refusal("database-damaged", path=str(path), reason=damage[0])


def _damage(connection: sqlite3.Connection, check: str) -> tuple[str, ...]:
    try:
        found = "\n".join(text for (text,) in connection.execute(f"PRAGMA {check}(5)"))
    except sqlite3.DatabaseError as error:
        if error_code(error) not in DAMAGE:
            raise
        found = str(error)
    return tuple(line for line in found.splitlines() if line != "ok" and line[:3] != "***")


def _version(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    ours = connection.execute("PRAGMA application_id").fetchone()[0] == migrations.APPLICATION_ID
    if not ours and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Refusal("database-foreign", path=str(path))
    if version > migrations.latest():
        raise Refusal("database-too-new", path=str(path), found=version, latest=migrations.latest())
    return version


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
