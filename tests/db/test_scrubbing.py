import asyncio
import shutil
from random import Random

import pytest

from data.db import scrubbing
from data.db.database import Database
from data.db.file import inspect


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "kozyr.db")
    yield database
    await database.close()


async def churn_and_delete(database):
    """Rows that grow as tables do, so that SQLite moves them between pages."""
    dice, script = Random(1), []
    for newest in range(400):
        for row in (newest, *(dice.randint(max(0, newest - 60), newest) for _ in range(4))):
            value = f"<{'gone' if row % 2 else 'kept'}>" + "." * dice.randrange(900)
            script.append(f"INSERT OR REPLACE INTO preferences VALUES ({row}, '{value}')")
    async with database.transaction() as connection:
        await connection.executescript(";".join(["BEGIN", *script]))
    await database.write("DELETE FROM preferences WHERE user_id % 2")
    await database.write(scrubbing.ASK)


async def scrub(database):
    steps = 1
    while await database.scrub_some():
        steps += 1
    return steps


def on_disk(database):
    return b"".join(file.read_bytes() for file in database.path.parent.glob("kozyr.db*"))


async def test_it_leaves_no_trace_and_takes_no_room(database, monkeypatch):
    monkeypatch.setattr(scrubbing, "PAGES_A_STEP", 16)
    await churn_and_delete(database)
    await database.read("PRAGMA wal_checkpoint(TRUNCATE)")
    before = on_disk(database)
    assert b"<gone>" in before, "the strays that `secure_delete` misses"
    assert await scrub(database) > 5
    # The writer's cache must not bring an unscrubbed page back.
    await database.write("UPDATE preferences SET document = replace(document, '.', ',')")
    assert b"<gone>" not in on_disk(database)
    assert database.path.stat().st_size <= len(before)
    assert await scrub(database) == 1


@pytest.mark.parametrize("seed", range(3))
async def test_writes_go_on_between_its_steps_and_none_is_harmed(database, monkeypatch, seed):
    monkeypatch.setattr(scrubbing, "PAGES_A_STEP", 8)
    await churn_and_delete(database)
    dice = Random(seed)
    expected = dict(map(tuple, await database.read("SELECT * FROM preferences")))
    scrubbed, writes = asyncio.create_task(scrub(database)), 0
    while not scrubbed.done():
        # Long values spill over onto pages that begin with any byte of the value's.
        row, value = dice.randrange(600), dice.choice("\x02\x05\n\r") * dice.randrange(12_000)
        expected[row], writes = value, writes + 1
        await database.write("INSERT OR REPLACE INTO preferences VALUES (?, ?)", (row, value))
    assert writes >= await scrubbed - 1 > 5
    assert dict(map(tuple, await database.read("SELECT * FROM preferences"))) == expected
    assert not inspect(database.path).damage
    assert b"<gone>" not in on_disk(database)


async def test_it_waits_for_a_long_read_and_for_room(database, monkeypatch):
    await database.write("INSERT INTO preferences VALUES (1, '<gone>')")
    async with database.snapshot() as reading:
        await reading.execute_fetchall("SELECT * FROM preferences")
        await database.write("DELETE FROM preferences")
        await database.write(scrubbing.ASK)
        with pytest.raises(scrubbing.ScrubHeldUp, match="long read"):
            await scrub(database)
    with monkeypatch.context() as patch, pytest.raises(scrubbing.ScrubHeldUp, match="nearly full"):
        patch.setattr(scrubbing, "ROOM_BYTES", 2 * shutil.disk_usage(database.path).total)
        await scrub(database)
    await scrub(database)
    assert b"<gone>" not in on_disk(database)
