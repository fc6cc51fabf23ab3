"""Dated backups, and putting one in the database's place."""

import os
import re
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from data.database_file import (
    back_up,
    beside,
    claim,
    companions,
    inspect,
    is_in_use,
    lock_of,
    naming,
)
from data.migrations import APPLICATION_ID
from engine.errors import Refusal

_APPLICATION_ID_AT = 68
"""Its place in an SQLite file's header."""


class Contents(NamedTuple):
    games: int
    tables: int
    written_at: float
    """The bot's last heartbeat in it, or else the file's own time."""


def dated_name(database: Path, now: float, *, daily: bool) -> str:
    """Only a daily name is ever pruned, so copies made by hand may share the folder."""
    day = datetime.fromtimestamp(now, UTC)
    return f"{database.stem}-{day:%Y-%m-%d}{'' if daily else f'-{day:%H%M%S}'}.db"


def daily_backups(database: Path, folder: Path, suffix: str = "") -> list[Path]:
    """Oldest first."""
    name = re.compile(rf"{re.escape(database.stem)}-\d{{4}}-\d\d-\d\d\.db{re.escape(suffix)}")
    try:
        return sorted(path for path in folder.iterdir() if name.fullmatch(path.name))
    except OSError:
        return []


def make_folder(folder: Path) -> None:
    with naming(folder, writing=True):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def back_up_by_hand(database: Path, target: Path) -> None:
    """A typed name may be a slip, so only an empty file or an older backup is replaced."""
    with naming(target, writing=True):
        if target.resolve() in (database.resolve(), *companions(database), lock_of(database)):
            raise Refusal("backup-onto-itself", path=str(target))
        if target.exists() and not _is_spare(target):
            raise Refusal("backup-onto-other", path=str(target))
    back_up(database, target)


def _is_spare(path: Path) -> bool:
    if not path.is_file() or is_in_use(path):
        return False
    # SQLite would not open a backup that was cut short, and that one needs replacing most.
    with path.open("rb") as file:
        header = file.read(_APPLICATION_ID_AT + 4)
    return not header or int.from_bytes(header[_APPLICATION_ID_AT:]) == APPLICATION_ID


def back_up_daily(database: Path, folder: Path, kept: int, now: float) -> Path | None:
    """Make today's backup if there is none, and only then drop the oldest beyond `kept`."""
    today = folder / dated_name(database, now, daily=True)
    if due := today not in daily_backups(database, folder):
        make_folder(folder)
        back_up(database, today)
    others = [path for path in reversed(daily_backups(database, folder)) if path != today]
    with naming(folder, writing=True):
        for path in (*others[kept - 1 :], *daily_backups(database, folder, ".partial")):
            path.unlink()
    return today if due else None


def restore(
    backup: Path, database: Path, now: float, agrees: Callable[[Contents], bool]
) -> Path | None:
    """Returns where the replaced database is kept, if there was one."""
    contents = _checked(backup, database)
    owner = claim(database)
    try:
        if not agrees(contents):
            raise Refusal("restore-declined")
        database = database.resolve()
        draft, like = beside(database, ".restoring"), database.parent.stat()
        try:
            back_up(backup, draft)
            with naming(database, writing=True):
                kept = None
                if database.exists():
                    like, kept = database.stat(), _keep(database, now)
                # A log left from the old database would be applied to the new one.
                for path in companions(database):
                    path.unlink(missing_ok=True)
                draft.replace(database)
        finally:
            draft.unlink(missing_ok=True)
        # After `sudo kozyr restore`, the files must still belong to the bot's user.
        for path in filter(None, (database, lock_of(database), kept)):
            with suppress(OSError):
                if os.name == "posix":
                    os.chown(path, like.st_uid, like.st_gid)
        return kept
    finally:
        owner.release()


def _checked(backup: Path, database: Path) -> Contents:
    try:
        backup.stat()
    except OSError as error:
        raise Refusal("cannot-read", file=str(backup), reason=error.strerror or "") from None
    if backup.is_dir():
        raise Refusal("restore-folder", path=str(backup))
    if os.path.exists(database) and backup.samefile(database):  # noqa: PTH110
        raise Refusal("restore-itself", path=str(backup))
    try:
        health = inspect(backup)
    except Refusal as refusal:
        if refusal.code not in ("database-damaged", "database-foreign"):
            raise
        raise Refusal("restore-unfit", path=str(backup)) from None
    if health.damage or not health.version:
        raise Refusal("restore-unfit", path=str(backup))
    uri = f"{backup.resolve().as_uri()}?mode=ro"
    with naming(backup), closing(sqlite3.connect(uri, uri=True)) as connection:
        [(games, tables, heartbeat)] = connection.execute(
            "SELECT (SELECT count(*) FROM games),"
            " (SELECT count(*) FROM tables WHERE state = 'live'),"
            " (SELECT value FROM memos WHERE name = 'heartbeat')"
        )
    return Contents(games, tables, float(heartbeat or backup.stat().st_mtime))


def _keep(database: Path, now: float) -> Path:
    """As one sound file if it can be, and otherwise byte for byte, with its log."""
    stamp = f".replaced-{datetime.fromtimestamp(now, UTC):%Y-%m-%d-%H%M%S}"
    kept, again = beside(database, stamp), 1
    while kept.exists():
        again += 1
        kept = beside(database, f"{stamp}-{again}")
    try:
        back_up(database, kept)
    except Refusal:
        for suffix in ("", "-wal"):
            if beside(database, suffix).exists():
                shutil.copy(beside(database, suffix), beside(kept, suffix))
    return kept
