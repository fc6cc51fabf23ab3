import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from data.backups import back_up_daily
from data.database import Database, remember
from data.database_file import claim
from engine.errors import Refusal
from tests.cli.running import kozyr

LIVE = Path("live/kozyr.db")
DAY = 24 * 3600


@pytest.fixture(autouse=True)
def database_setting(home, monkeypatch):
    monkeypatch.setenv("KOZYR_DATABASE", str(LIVE))


async def test_a_backup_taken_in_the_middle_of_a_write_restores():
    database = await Database.open(LIVE)
    try:
        async with database.transaction() as connection:
            await remember(connection, "move", "committed")
        async with database.transaction() as connection:
            await remember(connection, "move", "half made")
            assert kozyr("backup", "copy.db") == (0, f"{LIVE} is backed up in copy.db.\n", "")
    finally:
        await database.close()

    for path in LIVE.parent.iterdir():
        path.unlink()
    shutil.copy("copy.db", LIVE)
    restored = await Database.open(LIVE)
    try:
        assert await restored.recall("move") == "committed"
    finally:
        await restored.close()


async def test_backups_that_cannot_be_made_say_why():
    assert "There is no database" in kozyr("backup", "copy.db").err
    await (await Database.open(LIVE)).close()
    for target, words in ((LIVE, "is the live database"), ("gone/copy.db", "No such file")):
        run = kozyr("backup", target)
        assert run.status == 1
        assert words in run.err


def note(text, *, crash=False):
    """With `crash`, it is left in the write-ahead log."""

    async def write():
        database = await Database.open(LIVE)
        async with database.transaction() as connection:
            await remember(connection, "note", text)
        left = {path: path.read_bytes() for path in LIVE.parent.glob("kozyr.db*") if crash}
        await database.close()
        for path, content in left.items():
            path.write_bytes(content)

    asyncio.run(write())


def noted(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT value FROM memos WHERE name = 'note'").fetchone()[0]


@pytest.mark.parametrize(
    ("words", "folder"), [(["live"], "live"), (["new/deep/"], "new/deep"), ([], "live/backups")]
)
def test_a_backup_to_a_folder_goes_by_its_date(words, folder):
    note("saved")
    run = kozyr("backup", *words)
    (made,) = Path(folder).glob("kozyr-20??-??-??-??????.db")
    assert (run.status, noted(made), made.stat().st_mode & 0o777) == (0, "saved", 0o600)
    assert str(made) in run.out


def test_one_backup_a_day_is_made_and_only_daily_ones_are_dropped():
    note("first")
    folder = Path("old")
    assert back_up_daily(LIVE, folder, 3, 0) == folder / "kozyr-1970-01-01.db"
    note("second")
    assert back_up_daily(LIVE, folder, 3, DAY - 1) is None
    assert noted(folder / "kozyr-1970-01-01.db") == "first"
    others = {"kozyr-1970-01-01-120000.db", "other-1970-01-01.db"}
    for name in (*others, "kozyr-1970-01-01.db.partial"):
        (folder / name).touch()
    for day in range(1, 5):
        back_up_daily(LIVE, folder, 3, day * DAY)
    kept = others | {f"kozyr-1970-01-0{day}.db" for day in (3, 4, 5)}
    assert {path.name for path in folder.iterdir()} == kept

    os.truncate(LIVE, LIVE.stat().st_size // 2)
    with pytest.raises(Refusal, match="database-damaged"):
        back_up_daily(LIVE, folder, 3, 9 * DAY)
    assert {path.name for path in folder.iterdir()} == kept


@pytest.mark.parametrize(("words", "typed"), [(["--yes"], ""), ([], "y\n")])
def test_a_restore_after_a_crash_keeps_all_of_what_it_replaces(words, typed):
    note("saved")
    kozyr("backup", "copy.db")
    note("later", crash=True)
    run = kozyr("restore", "copy.db", *words, typed=typed)
    (kept,) = LIVE.parent.glob("kozyr.db.replaced-*")
    assert (run.status, noted(LIVE), noted(kept)) == (0, "saved", "later")
    assert kept.name in run.out and "Finished games: 0" in run.out


@pytest.mark.parametrize("remains", [b"ruined" * 999, None])
def test_a_restore_replaces_a_ruined_or_lost_database(remains):
    note("saved")
    kozyr("backup", "copy.db")
    LIVE.write_bytes(remains) if remains else shutil.rmtree(LIVE.parent)
    assert (kozyr("restore", "copy.db", "--yes").status, noted(LIVE)) == (0, "saved")
    kept = [path.read_bytes() for path in LIVE.parent.glob("kozyr.db.replaced-*[0-9]")]
    assert kept == ([remains] if remains else [])


def test_a_restore_that_should_not_happen_changes_nothing():
    note("saved")
    kozyr("backup", "copy.db")
    whole = Path("copy.db").read_bytes()
    Path("half.db").write_bytes(whole[: len(whole) // 2])
    Path("page.db").write_bytes(whole[:-4096] + b"\xa5" * 4096)
    Path("newer.db").write_bytes(whole[:60] + (999).to_bytes(4) + whole[64:])
    Path("empty.db").touch()
    note("later")
    for file, typed, words in [
        *((name, "y", "is no Kozyr backup") for name in ("half.db", "page.db", "empty.db")),
        ("newer.db", "y", "newer Kozyr"),
        ("gone.db", "y", "No such file"),
        ("live", "y", "is a folder"),
        (LIVE, "y", "is the live database"),
        *(("copy.db", typed, "Nothing was changed") for typed in ("n\n", "\n", "")),
    ]:
        run = kozyr("restore", file, typed=typed)
        assert run.status and words in run.err, file
    running = claim(LIVE)
    assert "Another Kozyr is running" in kozyr("restore", "copy.db", "--yes").err
    running.release()
    assert noted(LIVE) == "later"
    assert not list(LIVE.parent.glob("kozyr.db.re*"))


def test_a_backup_replaces_only_an_older_one_or_an_empty_file():
    note("saved", crash=True)
    Path("notes.txt").write_text("precious")
    with closing(sqlite3.connect("foreign.db")) as connection:
        connection.execute("CREATE TABLE theirs (value)")
    shutil.copy(LIVE, "second.db")
    second_bot = claim(Path("second.db"))
    Path(f"{LIVE}.lock").touch()
    for name in ("notes.txt", "foreign.db", "second.db", f"{LIVE}-wal", f"{LIVE}.lock"):
        before = Path(name).read_bytes()
        run = kozyr("backup", name)
        assert (run.status, Path(name).read_bytes() == before) == (1, True), name
        assert "Choose another file" in run.err
    second_bot.release()

    Path("empty.db").touch()
    Path("cut.db").write_bytes(LIVE.read_bytes()[:1000])
    for name in ("empty.db", "cut.db", "cut.db"):
        assert (kozyr("backup", name).status, noted(name)) == (0, "saved")
