"""The database as a file: claiming, checking, copying and upgrading it."""

import errno
import os
import sqlite3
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

DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Health(NamedTuple):
    version: int
    """0 if there is no database yet."""
    latest: int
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
        # Another user's look must not leave a lock file that the bot cannot open.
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
            return Health(0, migrations.latest())
        with closing(_read_only(path)) as connection:
            version = _version(connection, path)
            damage = _damage(connection, "integrity_check")
            query = "SELECT count(*) FROM tables WHERE state = 'unreadable'"
            set_aside = connection.execute(query).fetchone()[0] if version and not damage else 0
    return Health(version, migrations.latest(), damage, is_in_use(path), set_aside)


def back_up(source: Path, target: Path) -> None:
    """Copy one consistent moment of a sound database, also while a bot writes to it."""
    with naming(source):
        if not source.exists():
            raise Refusal("database-missing", path=str(source))
    with naming(target, writing=True):
        if target.exists() and target.samefile(source):
            raise Refusal("backup-onto-itself", path=str(target))
    # An older backup of the same name is replaced only by a whole and sound one.
    partial = target.with_name(target.name + ".partial")
    try:
        with naming(source), closing(_read_only(source)) as original:
            _require_sound(original, source)
            with naming(target, writing=True):
                partial.unlink(missing_ok=True)
                partial.touch(mode=0o600)
                with closing(sqlite3.connect(partial)) as copy:
                    original.backup(copy)
                    copy.execute("PRAGMA journal_mode = DELETE")
                partial.replace(target)
    finally:
        if os.path.isfile(partial):  # noqa: PTH113 (`Path.is_file` raises in a barred folder)
            partial.unlink()


def prepare(path: Path) -> None:
    """Make or check the file, and bring it up to date. The caller has claimed it."""
    with naming(path):
        if not path.exists():
            # It holds the seeds of live games.
            path.touch(mode=0o600)
        with closing(_read_only(path)) as connection:
            version = _version(connection, path)
            _require_sound(connection, path)
        if 0 < version < migrations.latest():
            back_up(path, path.with_name(f"{path.name}.v{version}.backup"))
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON;")
            migrations.apply(connection, version)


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


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
