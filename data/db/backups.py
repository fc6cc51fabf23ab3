"""Daily backups and those made by hand: whose each one is, and when it goes.

Two databases may share a folder and a name, and one may be a copy of the other. So a file is
replaced, counted or deleted for what it holds, and never for its name alone.
"""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from enum import Enum, auto
from hashlib import sha256
from pathlib import Path

from data.dates import DAY
from data.db.file import back_up, companions, lock_of, naming, noted, read_only
from data.migrations import APPLICATION_ID
from engine.errors import Refusal

SPARE_DAYS = 30
"""How long a copy is kept if no daily backup replaces it. The privacy policy states it."""
ABANDONED_SECONDS = 3600
"""A draft that nobody has written to for this long was left by a kill."""
GAMES_COMPARED = 50

_HEADER_BYTES = 72
_WRITE_VERSION_AT, _WITHOUT_A_LOG = 18, 1
_APPLICATION_ID_AT = 68


class _Whose(Enum):
    OURS = auto()
    EARLIER_APPLICATION = auto()
    OTHER = auto()


def dated_name(database: Path, now: float, *, daily: bool) -> str:
    """Only a daily name is ever pruned, so copies made by hand may share the folder."""
    day = datetime.fromtimestamp(now, UTC)
    return f"{database.stem}-{day:%Y-%m-%d}{'' if daily else f'-{day:%H%M%S}'}.db"


def is_of_day(backup: Path, database: Path, moment: float) -> bool:
    return backup.name.startswith(dated_name(database, moment, daily=True).removesuffix("db"))


def daily_backups(database: Path, folder: Path) -> list[Path]:
    """Those of this database, oldest first."""
    return [path for path in _daily(database, folder) if _whose(path, database) is _Whose.OURS]


def make_folder(folder: Path) -> None:
    with naming(folder, writing=True):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def require_no_lost_database(database: Path, folder: Path) -> None:
    """Where there are backups, a missing database is a loss or a typing mistake."""
    with naming(database):
        if database.exists() and database.stat().st_size:
            return
    copies = [*_files(folder, r".*\.db"), *_kept_beside(database)]
    if backups := [path for path in copies if _is_backup(path)]:
        newest = max(backups, key=lambda path: path.stat().st_mtime)
        raise Refusal("database-lost", path=str(database), newest=str(newest))


def back_up_by_hand(database: Path, target: Path) -> None:
    """A typed name may be a slip, so only an empty file or a backup of this one is replaced."""
    with naming(target, writing=True):
        if target.resolve() in (database.resolve(), *companions(database), lock_of(database)):
            raise Refusal("backup-onto-itself", path=str(target))
        is_free = not target.exists() or (target.is_file() and not target.stat().st_size)
        if database.exists() and not is_free and _whose(target, database) is _Whose.OTHER:
            raise Refusal("backup-onto-other", path=str(target))
    back_up(database, target)


def back_up_daily(database: Path, folder: Path, kept: int, now: float) -> Path | None:
    """Make today's backup if there is none, and only then drop the oldest beyond `kept`."""
    known, made = daily_backups(database, folder), None
    others = [path for path in reversed(known) if not is_of_day(path, database, now)]
    if len(others) == len(known):
        make_folder(folder)
        made = _free_name(database, folder / dated_name(database, now, daily=True))
        back_up(database, made)
    with naming(folder, writing=True):
        for path in others[kept - 1 :]:
            path.unlink()
    return made


def drop_expired(database: Path, folder: Path, kept: int, now: float) -> list[Path]:
    """Delete the old copies that no daily backup pushes out, since they hold deleted people."""
    spare = (_Whose.EARLIER_APPLICATION,) if kept else (_Whose.EARLIER_APPLICATION, _Whose.OURS)
    copies = [path for path in _daily(database, folder) if _whose(path, database) in spare]
    drafts = [
        *_daily(database, folder, r"(\.\d+)?\.partial"),
        *_kept_beside(database, r"(\.\d+)?\.partial"),
        *_files(database.resolve().parent, rf"{re.escape(database.resolve().name)}\.restoring.*"),
    ]
    lifetimes = dict.fromkeys([*copies, *_kept_beside(database)], SPARE_DAYS * DAY)
    lifetimes |= dict.fromkeys(drafts, ABANDONED_SECONDS)
    with naming(folder, writing=True):
        expired = [path for path, life in lifetimes.items() if path.stat().st_mtime + life < now]
        for path in expired:
            path.unlink()
    return expired


def share_a_past(one: sqlite3.Connection, other: sqlite3.Connection) -> bool:
    """Whether both were once the same database. One from before schema 8 is known by its games."""
    if (identity := noted(one, "identity")) and identity == noted(other, "identity"):
        return True
    latest = f"SELECT id, ended_at FROM games ORDER BY id DESC LIMIT {GAMES_COMPARED}"
    same = "SELECT 1 FROM games WHERE id = ? AND ended_at = ?"
    return any(other.execute(same, game).fetchone() for game in one.execute(latest).fetchall())


def _whose(path: Path, database: Path) -> _Whose:
    if not _is_backup(path):
        return _Whose.OTHER
    with (
        suppress(sqlite3.Error),
        closing(read_only(path)) as copy,
        closing(read_only(database)) as live,
    ):
        tells_nothing = not (noted(copy, "identity") or any(copy.execute("SELECT 1 FROM games")))
        source = Path(noted(copy, "backup-of") or database)
        # If its source still exists and is another file, ours was copied and not moved.
        is_of_a_copy = os.path.exists(source) and not source.samefile(database)  # noqa: PTH110
        if (tells_nothing or share_a_past(copy, live)) and not is_of_a_copy:
            same_bot = noted(copy, "application") in (None, noted(live, "application"))
            return _Whose.OURS if same_bot else _Whose.EARLIER_APPLICATION
    return _Whose.OTHER


def _is_backup(path: Path) -> bool:
    """By its header, since opening a database that is in use would leave files beside it."""
    header = b""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                header = file.read(_HEADER_BYTES)
    is_kozyrs = int.from_bytes(header[_APPLICATION_ID_AT:]) == APPLICATION_ID
    return is_kozyrs and header[_WRITE_VERSION_AT] == _WITHOUT_A_LOG


def _free_name(database: Path, usual: Path) -> Path:
    """If another database has the usual name, ours gets a tag of its own."""
    if not usual.exists():
        return usual
    with naming(database), closing(read_only(database)) as live:
        who = [noted(live, "identity"), noted(live, "application"), str(database.resolve())]
    return usual.with_suffix(f".{sha256(repr(who).encode()).hexdigest()[:8]}.db")


def _daily(database: Path, folder: Path, suffix: str = "") -> list[Path]:
    day = r"\d{4}-\d\d-\d\d"
    return _files(folder, rf"{re.escape(database.stem)}-{day}(\.[0-9a-f]{{8}})?\.db{suffix}")


def _kept_beside(database: Path, suffix: str = "") -> Iterator[Path]:
    """The copies that an upgrade or a restore has made."""
    kinds = r"(v\d+\.backup|replaced-[\d-]+(wal|shm)?)"
    for path in dict.fromkeys((database.absolute(), database.resolve())):
        yield from _files(path.parent, rf"{re.escape(path.name)}\.{kinds}{suffix}")


def _files(folder: Path, name: str) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if re.fullmatch(name, path.name))
    except OSError:
        return []
