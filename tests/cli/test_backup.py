import asyncio
import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

import pytest

from cogs.app import build
from cogs.core.clock import Clock
from cogs.core.luck import Luck
from data.config.settings import load_settings
from data.db import restoring
from data.db.backups import SPARE_DAYS, back_up_daily, daily_backups, drop_expired
from data.db.database import Database, remember
from data.db.file import back_up, claim, inspect
from engine.errors import Refusal
from tests.flows.running import TOKEN, is_private, kozyr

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


def note(text, *, crash=False, path=LIVE):
    """With `crash`, it is left in the write-ahead log."""

    async def write():
        database = await Database.open(path)
        async with database.transaction() as connection:
            await remember(connection, "note", text)
        left = {file: file.read_bytes() for file in path.parent.glob("kozyr.db*") if crash}
        await database.close()
        for file, content in left.items():
            file.write_bytes(content)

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
    assert (run.status, noted(made), is_private(made)) == (0, "saved", True)
    assert str(made) in run.out


def test_one_backup_a_day_is_made_and_only_daily_ones_are_dropped():
    note("first")
    folder = Path("old")
    assert back_up_daily(LIVE, folder, 3, 0) == folder / "kozyr-1970-01-01.db"
    note("second")
    assert back_up_daily(LIVE, folder, 3, DAY - 1) is None
    assert noted(folder / "kozyr-1970-01-01.db") == "first"
    others = {"kozyr-1970-01-01-120000.db", "other-1970-01-01.db"}
    for name in others:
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
        ("gone.db", "y", "Cannot read gone.db"),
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


def test_a_backup_replaces_only_one_of_this_database_or_an_empty_file():
    note("saved")
    Path("notes.txt").write_text("precious")
    with closing(sqlite3.connect("foreign.db")) as connection:
        connection.execute("CREATE TABLE theirs (value)")
    shutil.copy(LIVE, "twin.db")
    back_up(Path("twin.db"), Path("twins-backup.db"))
    note("theirs", path=Path("prod.db"))
    back_up(Path("prod.db"), Path("prods-backup.db"))
    note("saved", crash=True)
    others = ("prod.db", "prods-backup.db", "twin.db", "twins-backup.db")
    for name in ("notes.txt", "foreign.db", *others, f"{LIVE}-wal", f"{LIVE}.lock"):
        before = Path(name).read_bytes()
        run = kozyr("backup", name)
        assert (run.status, Path(name).read_bytes() == before) == (1, True), name
        assert "Choose another file" in run.err

    Path("nightly.db").touch()
    for text in ("first", "second"):
        note(text)
        assert (kozyr("backup", "nightly.db").status, noted("nightly.db")) == (0, text)


def released(path, version="0.2.0"):
    """A backup as that release made it."""
    sql = (Path(__file__).parents[1] / "release" / version / "kozyr.sql").read_text("utf-8")
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sql)
    return path


def test_backups_from_before_an_upgrade_are_known_by_their_games():
    ours = released(Path("old/kozyr-1970-01-01.db"))
    theirs = released(Path("old/kozyr-1970-01-02.db"), "0.1.0")
    with closing(sqlite3.connect(theirs)) as connection, connection:
        connection.execute("UPDATE games SET ended_at = ended_at + 1")
    released(LIVE)
    note("upgraded")
    assert daily_backups(LIVE, Path("old")) == [ours]
    assert [kozyr("backup", path).status for path in (ours, theirs)] == [0, 1]


@pytest.mark.parametrize("is_a_copy", [False, True])
def test_two_databases_share_a_folder_and_a_name(is_a_copy):
    other, folder = Path("dev/kozyr.db"), Path("shared")
    note("prod")
    if is_a_copy:
        other.parent.mkdir()
        shutil.copy(LIVE, other)
    note("dev", path=other)
    back_up_daily(LIVE, folder, 2, 0)
    for day in range(5):
        back_up_daily(other, folder, 2, day * DAY)
    assert back_up_daily(LIVE, folder, 2, 4 * DAY)
    assert back_up_daily(LIVE, folder, 2, 4 * DAY) is None
    assert sorted(map(noted, folder.iterdir())) == ["dev", "dev", "prod", "prod"]
    assert list(map(noted, daily_backups(LIVE, folder))) == ["prod", "prod"]


def test_a_database_that_has_moved_keeps_its_backups():
    note("saved")
    made = back_up_daily(LIVE, Path("old"), 2, 0)
    moved = LIVE.parent.rename("elsewhere") / LIVE.name
    assert daily_backups(moved, Path("old")) == [made]


@pytest.mark.parametrize("mishap", ["deleted", "emptied", "mistyped"])
def test_no_new_database_is_made_beside_backups_unless_it_is_asked_for(monkeypatch, mishap):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    note("saved")
    made = back_up_daily(LIVE, LIVE.parent / "backups", 7, 0)
    path = LIVE.with_stem("kozir") if mishap == "mistyped" else LIVE
    monkeypatch.setenv("KOZYR_DATABASE", str(path))
    path.unlink(missing_ok=True)
    if mishap == "emptied":
        path.touch()
    with pytest.raises(Refusal, match="database-lost") as refused:
        asyncio.run(build(load_settings(), Clock(), Luck()))
    assert refused.value.details["newest"] == str(made)
    assert not inspect(path).version

    assert kozyr("create").status == 0
    assert "left untouched" in kozyr("create").err
    for day in range(3):
        back_up_daily(path, made.parent, 1, day * DAY)
    assert noted(made) == "saved"


@pytest.mark.parametrize("kept", [0, 7])
def test_copies_that_nothing_pushes_out_expire(kept):
    released(LIVE)
    note("upgraded")
    folder, now = LIVE.parent / "backups", time.time()
    daily = back_up_daily(LIVE, folder, 7, now)
    kozyr("backup")
    kozyr("restore", daily, "--yes")
    note("theirs", path=Path("dev/kozyr.db"))
    back_up_daily(Path("dev/kozyr.db"), folder, 7, now)
    draft = daily.with_name(f"{daily.name}.77.partial")
    draft.touch()

    assert drop_expired(LIVE, folder, kept, now) == []
    assert drop_expired(LIVE, folder, kept, now + (SPARE_DAYS - 1) * DAY) == [draft]
    expired = drop_expired(LIVE, folder, kept, now + (SPARE_DAYS + 1) * DAY)
    names = {path.name.rstrip("0123456789-") for path in expired}
    assert names == {"kozyr.db.v7.backup", "kozyr.db.replaced", *([] if kept else [daily.name])}
    assert len(list(folder.glob("*.db"))) == 2 + bool(kept)


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), SystemExit(9)])
def test_a_restore_that_is_cut_short_anywhere_leaves_one_state_whole(monkeypatch, failure):
    note("saved")
    kozyr("backup", "copy.db")
    note("later", crash=True)
    shutil.copytree(LIVE.parent, "before")
    steps = [(Path, "replace"), (Path, "unlink"), (os, "fsync"), (restoring, "_empty_log")]
    outcomes = []
    while "saved" not in outcomes:
        shutil.rmtree(LIVE.parent)
        shutil.copytree("before", LIVE.parent)
        calls = count()

        def failing(real, calls=calls):
            def step(*arguments, **options):
                number = next(calls)
                # After a kill nothing is tidied either.
                killed = isinstance(failure, SystemExit) and number > len(outcomes)
                if number == len(outcomes) or killed:
                    raise failure
                return real(*arguments, **options)

            return step

        with monkeypatch.context() as patch, suppress(Refusal, SystemExit, OSError):
            for owner, name in steps:
                patch.setattr(owner, name, failing(getattr(owner, name)))
            restoring.restore(Path("copy.db"), LIVE, 0, lambda _: True)
        outcomes.append(noted(LIVE))
        assert {noted(kept) for kept in LIVE.parent.glob("*.replaced-*0")} <= {"later"}
    assert set(outcomes) == {"later", "saved"} and len(outcomes) > 8
