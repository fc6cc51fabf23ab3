"""Putting a backup in the database's place. A kill or a full disk leaves one of the two, whole."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from data.db.backups import share_a_past
from data.db.file import (
    SAFE_WRITING,
    back_up,
    beside,
    claim,
    companions,
    drafting,
    inspect,
    is_backup,
    lock_of,
    naming,
    noted,
    numbers_of,
    put_to_use,
    read_only,
)
from engine.errors import Refusal

_UNREADABLE = ("database-damaged", "database-foreign", "database-too-new")


class Contents(NamedTuple):
    games: int
    tables: int
    written_at: float
    """The bot's last heartbeat in it, or else the file's own time."""


def restore(
    backup: Path, database: Path, now: float, agrees: Callable[[Contents], bool]
) -> Path | None:
    """Returns where the replaced database is kept, if there was one."""
    contents = _checked(backup, database)
    owner = claim(database)
    try:
        if not agrees(contents):
            raise Refusal("not-confirmed")
        database = database.resolve()
        draft, like = beside(database, ".restoring"), database.parent.stat()
        try:
            _remove(draft, *companions(draft))
            back_up(backup, draft)
            with naming(database, writing=True):
                _prepare(draft, backup, database, now)
                kept = None
                if database.exists():
                    like, kept = database.stat(), _keep(database, now)
                # A log left from the old database would be applied to the new one.
                _remove(*companions(database))
                draft.replace(database)
        finally:
            _remove(draft, *companions(draft))
        # After `sudo kozyr restore`, the files must still belong to the bot's user.
        for path in filter(None, (database, lock_of(database), kept)):
            with suppress(OSError):
                if sys.platform != "win32":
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
    with naming(backup), closing(read_only(backup)) as connection:
        [(games, tables)] = connection.execute(
            "SELECT (SELECT count(*) FROM games), count(*) FROM tables WHERE state = 'live'"
        )
        heartbeat = noted(connection, "heartbeat")
    return Contents(games, tables, float(heartbeat or backup.stat().st_mtime))


def _prepare(draft: Path, backup: Path, database: Path, now: float) -> None:
    """Carry over what the old database can still tell: its numbers, and who has gone."""
    numbers, deleted = None, []
    with closing(sqlite3.connect(draft, isolation_level=None)) as new:
        new.executescript(SAFE_WRITING)
        with suppress(sqlite3.Error), closing(read_only(database)) as old:
            if not is_backup(old) and share_a_past(new, old):
                gone = {n for (n,) in old.execute("SELECT id FROM members WHERE user_id IS NULL")}
                named = new.execute("SELECT id, user_id FROM members WHERE user_id")
                deleted = [user_id for member, user_id in named if member in gone]
                numbers = numbers_of(old)
        put_to_use(new, now, numbers, folder=str(backup.resolve().parent), deleted=deleted)


def _keep(database: Path, now: float) -> Path:
    """As one sound file if it can be, and otherwise byte for byte, with its log."""
    stamp = f".replaced-{datetime.fromtimestamp(now, UTC):%Y-%m-%d-%H%M%S}"
    kept, again = beside(database, stamp), 1
    while kept.exists():
        again += 1
        kept = beside(database, f"{stamp}-{again}")
    try:
        back_up(database, kept)
    except Refusal as refusal:
        if refusal.code not in _UNREADABLE:
            raise
        # The log first, so that the copy never stands there without it.
        for suffix in ("-wal", ""):
            if beside(database, suffix).exists():
                with drafting(beside(kept, suffix)) as copy:
                    shutil.copyfile(beside(database, suffix), copy)
        with suppress(sqlite3.Error):
            _empty_log(database)
    else:
        _empty_log(database)
    return kept


def _empty_log(database: Path) -> None:
    """The file alone is then whole, for the moment in which its log is gone and it is not."""
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(SAFE_WRITING)
        [(busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    if busy:
        raise Refusal("database-in-use", path=str(database))


def _remove(*paths: Path) -> None:
    for path in paths:
        path.unlink(missing_ok=True)
