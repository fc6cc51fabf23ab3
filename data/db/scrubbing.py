"""Removes the last traces of deleted rows from the database file and its write-ahead log.

`secure_delete` zeroes a row where it lies. But the log still holds its older pages, and when
SQLite moves rows between pages it leaves stray copies in their unallocated space. VACUUM would
remove those, but it needs twice the file's size and keeps every move waiting until it is done.
So that space is zeroed in place, a few pages at a time. It is never read, and the file format
says where it is: https://www.sqlite.org/fileformat2.html#b_tree_pages
"""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from data.db.file import SAFE_WRITING, companions, noted

PAGES_A_STEP = 256
ROOM_BYTES = 4 * 2**20
"""With less free than this, what is left of the disk is for the games."""
READERS_SECONDS = 0.05
ASK = "INSERT OR REPLACE INTO memos VALUES ('scrub', 'due')"
"""Run it in the transaction that deletes something."""

_HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}
"""Of the four kinds of page that hold rows, by their first byte."""
_MOST_PAGES = 2 << 24
"""Other pages begin with a page's number, which up to here cannot be taken for one of those."""
_LOCK_BYTE = 2**30
"""SQLite keeps nothing on this byte's page, and Windows does not let it be read."""


class ScrubHeldUp(Exception):
    """By a long read, a full disk or a failing one. The step can be tried again later."""


def scrub_some(path: Path, file: BinaryIO) -> bool:
    """One short step, for which the caller holds the writer's turn. Says whether more is due.

    `file` is the database, opened for as long as SQLite has it open: closing a file drops all
    of the process's locks on it.
    """
    try:
        with closing(sqlite3.connect(path, READERS_SECONDS, isolation_level=None)) as connection:
            connection.executescript(SAFE_WRITING)
            return _step(connection, path, file)
    except (sqlite3.Error, OSError) as error:
        raise ScrubHeldUp(str(error)) from error


def _step(connection: sqlite3.Connection, path: Path, file: BinaryIO) -> bool:
    reached = noted(connection, "scrub-page")
    if not (reached or noted(connection, "scrub")):
        return False
    if shutil.disk_usage(path.resolve().parent).free < ROOM_BYTES:
        raise ScrubHeldUp("the disk is nearly full")
    size, count, has_maps = (
        connection.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("page_size", "page_count", "auto_vacuum")
    )
    if has_maps or count >= _MOST_PAGES:
        raise ScrubHeldUp("its pages cannot be told apart; is auto_vacuum on?")
    # The first page holds only the schema.
    first = int(reached or 1)
    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # While we hold the lock and the log is empty, the file is current and nobody writes to it.
        if companions(path)[0].stat().st_size:
            raise ScrubHeldUp("a long read still needs the old pages")
        for number in range(first, min(first + PAGES_A_STEP, count)):
            if number * size != _LOCK_BYTE:
                _zero_unallocated(file, number * size, size)
        os.fsync(file.fileno())
        # Any commit also makes the other connections drop their cached, unscrubbed pages.
        if not reached:
            connection.execute("DELETE FROM memos WHERE name = 'scrub'")
        connection.execute("DELETE FROM memos WHERE name = 'scrub-page'")
        if more := first + PAGES_A_STEP < count:
            connection.execute("INSERT INTO memos VALUES ('scrub-page', ?)", [first + PAGES_A_STEP])
    return bool(more)


def _zero_unallocated(file: BinaryIO, offset: int, size: int) -> None:
    """That is the space between a page's list of rows and the rows themselves."""
    file.seek(offset)
    page = file.read(size)
    if len(page) == size and page[0] in _HEADER_BYTES:
        start = _HEADER_BYTES[page[0]] + 2 * int.from_bytes(page[3:5])
        end = int.from_bytes(page[5:7]) or size
        if page[start:end].strip(b"\0"):
            file.seek(offset + start)
            file.write(bytes(end - start))
