import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from pydantic import TypeAdapter

from data import migrations
from data.db.database import Database, StorageTrouble, remember
from data.db.file import back_up, inspect
from data.tables import table_store
from data.tables.table import Seat, Table, Terms
from engine.errors import Refusal


@pytest.fixture
async def path(tmp_path):
    """A database of this version with something in it."""
    path = tmp_path / "kozyr.db"
    database = await Database.open(path)
    async with database.transaction() as connection:
        await remember(connection, "kept", "yes")
    await database.close()
    return path


@pytest.fixture
def next_version(path, tmp_path, monkeypatch):
    """Adds a migration."""
    folder = shutil.copytree(migrations.FOLDER, tmp_path / "migrations")
    monkeypatch.setattr(migrations, "FOLDER", folder)
    return lambda sql: (folder / f"{migrations.latest() + 1:03}_next.sql").write_text(sql)


def ask(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


async def refusal_of(path):
    with pytest.raises(Refusal) as refused:
        await Database.open(path)
    return refused.value.code


def test_migrations_are_numbered_without_gaps():
    assert list(migrations.steps()) == list(
        range(1, len(list(migrations.FOLDER.glob("*.sql"))) + 1)
    )


async def test_a_migration_is_preceded_by_a_backup(path, next_version):
    old = migrations.latest()
    next_version("UPDATE memos SET value = 'migrated';")
    await (await Database.open(path)).close()
    assert ask(path, "SELECT value FROM memos WHERE name = 'kept'") == [("migrated",)]
    assert inspect(path).version == old + 1
    backup = path.with_name(f"kozyr.db.v{old}.backup")
    assert ask(backup, "SELECT value FROM memos WHERE name = 'kept'") == [("yes",)]


async def test_a_failed_migration_changes_nothing(path, next_version):
    old = migrations.latest()
    next_version("DELETE FROM memos;")
    next_version("CREATE TABLE half (made); SELECT nothing FROM nowhere;")
    assert await refusal_of(path) == "database-unusable"
    assert ask(path, "SELECT value FROM memos WHERE name = 'kept'") == [("yes",)]
    assert not ask(path, "SELECT 1 FROM sqlite_master WHERE name = 'half'")
    assert inspect(path).version == old


async def test_a_newer_database_is_refused_untouched(path):
    ask(path, f"PRAGMA user_version = {migrations.latest() + 1}")
    before = path.read_bytes()
    assert await refusal_of(path) == "database-too-new"
    assert path.read_bytes() == before


async def test_other_files_are_refused_untouched(tmp_path):
    foreign, text = tmp_path / "other.db", tmp_path / "notes.txt"
    ask(foreign, "CREATE TABLE recipes (name)")
    text.write_text("not a database at all, but long enough to have a header" * 3)
    before = foreign.read_bytes(), text.read_bytes()
    assert await refusal_of(foreign) == "database-foreign"
    assert await refusal_of(text) == "database-damaged"
    assert (foreign.read_bytes(), text.read_bytes()) == before


async def test_a_database_has_one_owner_at_a_time(path):
    database = await Database.open(path)
    assert await refusal_of(path) == "database-in-use"
    await database.close()
    await (await Database.open(path)).close()


async def test_a_transaction_that_fails_leaves_nothing(path):
    database = await Database.open(path)
    with pytest.raises(ZeroDivisionError):
        async with database.transaction() as connection:
            await remember(connection, "kept", "no")
            assert await database.recall("kept") == "yes", "readers see only what is committed"
            raise ZeroDivisionError
    assert await database.recall("kept") == "yes"
    await database.close()


def spoil_page(path, table):
    [(page,)] = ask(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xa5" * 4096)


HARMS = {
    "a page of tables": lambda path: spoil_page(path, "tables"),
    "a page of games": lambda path: spoil_page(path, "games"),
    "a page of an index": lambda path: spoil_page(path, "results_by_member"),
    "the header": lambda path: path.write_bytes(b"\0" * 20 + path.read_bytes()[20:]),
    "the end": lambda path: os.truncate(path, path.stat().st_size // 2),
}


@pytest.mark.parametrize("harm", HARMS.values(), ids=HARMS)
async def test_damage_stops_the_start_and_replaces_no_backup(path, harm):
    backup = path.with_name("backup.db")
    back_up(path, backup)
    harm(path)
    before = path.read_bytes(), backup.read_bytes()
    assert await refusal_of(path) == "database-damaged"
    with pytest.raises(Refusal, match="database-damaged"):
        back_up(path, backup)
    assert (path.read_bytes(), backup.read_bytes()) == before


async def test_damage_while_running_is_logged_once_and_explained(path, caplog):
    database = await Database.open(path)
    spoil_page(path, "games")
    with pytest.raises(StorageTrouble, match="storage-damaged"):
        await database.read("SELECT * FROM games")
    with pytest.raises(StorageTrouble, match="storage-damaged"):
        await database.write("UPDATE games SET voided = 1")
    await database.close()
    assert database.damaged
    assert caplog.text.count("kozyr restore FILE") == 1


@pytest.mark.parametrize("barred", ["folder", "file"])
async def test_a_read_only_place_is_refused(path, monkeypatch, barred):
    # Root may write anywhere, so a mode would prove nothing there.
    place = path.parent if barred == "folder" else path
    monkeypatch.setattr(os, "access", lambda asked, mode: asked != place)
    assert await refusal_of(path) == "database-unwritable"


async def test_a_folder_and_an_old_sqlite_are_refused(path, monkeypatch):
    assert await refusal_of(path.parent) == "database-is-folder"
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert await refusal_of(path) == "sqlite-too-old"


async def test_a_batch_leaves_no_open_cursor_for_another_thread_to_free(path):
    database = await Database.open(path)
    try:
        async with database.transaction() as connection:
            sql = "INSERT INTO memos VALUES (?, '')"
            cursor = await connection.executemany(sql, [("one",), ("two",)])
            assert cursor.rowcount == 2
            with pytest.raises(sqlite3.ProgrammingError, match="closed cursor"):
                await cursor.fetchone()
    finally:
        await database.close()


def test_no_two_migrations_share_a_number():
    numbers = sorted(int(path.name[:3]) for path in migrations.FOLDER.glob("*.sql"))
    assert numbers == list(range(1, migrations.latest() + 1))


async def test_schema_12s_calls_become_invitations_and_nothing_else_does(tmp_path, monkeypatch):
    guest = Seat(2, '"call":1,"calls":"', invitation=3)
    table = Table(1, 1, 1, Terms("jumma", {"call": "quick"}), (Seat(1, "calls"),), id=1)
    table = table.with_lobby(invited=(guest,), invitations=3)
    old = TypeAdapter(Table).dump_json(table, exclude={"id"}).decode()
    old = old.replace('"invitation":', '"call":').replace('"invitations":', '"calls":')
    steps = {number: path for number, path in migrations.steps().items() if number <= 12}
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "steps", lambda: steps)
        database = await Database.open(tmp_path / "old.db")
        query = "INSERT INTO tables (guild_id, touched_at, document) VALUES (1, 0, ?)"
        await database.write(query, (old,))
        await database.close()
    database = await Database.open(tmp_path / "old.db")
    live = await table_store.load_live(database)
    await database.close()
    assert live == [table]
