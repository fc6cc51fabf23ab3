import shutil
from pathlib import Path

import pytest

from data.database import Database, remember
from tests.cli.running import kozyr

LIVE = Path("live/kozyr.db")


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
