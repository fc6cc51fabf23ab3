"""Writes that wait together share a commit, but not their faults."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from data.db import database as module
from data.db.database import Database, StorageTrouble


@pytest.fixture
async def database(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "BUSY_SECONDS", 0.01)
    database = await Database.open(tmp_path / "kozyr.db")
    yield database
    await database.close()


async def write_all(database, *memos):
    writes = (database.write("INSERT INTO memos VALUES (?, ?)", memo) for memo in memos)
    return await asyncio.gather(*writes, return_exceptions=True)


async def test_they_share_one_commit(database):
    statements = []
    async with database.transaction() as connection:
        await connection.set_trace_callback(statements.append)
    statements.clear()
    assert await write_all(database, *((str(n), "x") for n in range(20))) == [None] * 20
    assert statements.count("COMMIT") == 1
    assert len(await database.read("SELECT * FROM memos WHERE value = 'x'")) == 20


async def test_a_bad_statement_fails_alone(database):
    first, bad, last = await write_all(database, ("a", "1"), ("b", None), ("c", "3"))
    assert (first, type(bad), last) == (None, sqlite3.IntegrityError, None)
    assert [await database.recall(name) for name in "abc"] == ["1", None, "3"]


async def test_a_locked_database_refuses_them_all(database):
    with closing(sqlite3.connect(database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        refusals = await write_all(database, ("a", "1"), ("b", "2"))
    assert [(type(r), r.code) for r in refusals] == [(StorageTrouble, "storage-locked")] * 2
    assert await write_all(database, ("a", "1"), ("b", "2")) == [None, None]


async def test_one_that_is_cancelled_does_not_take_the_others_along(database):
    async with database.transaction():
        sql = "INSERT INTO memos VALUES (?, 'x')"
        cancelled, kept = (asyncio.create_task(database.write(sql, [name])) for name in "ab")
        await asyncio.sleep(0)
        cancelled.cancel()
    await kept
    assert await database.recall("b") == "x"
