"""Every table that can hold a user's id is in the export and in the deletion.

If your new table fails here, list it in `data/personal_rows.py`; or in `data/erasure.py`, if it is
a server's.
"""

import re
import sqlite3
from collections import defaultdict

import pytest

from data.dates import DAY
from data.messages.keys import HandKey
from data.privacy import erasure
from tests.flows.scores import a_full_life, delete, export

NOT_A_USERS = re.compile(
    r"(guild|channel|message|after|game|table|tournament|role|event|thread)_id"
)
OPAQUE = {"document", "key", "mark", "facts"}
"""Columns that may hold an id among other things."""
ABOUT_NOBODY = {"servers"}
"""Tables whose documents name no person."""
WRITES = (sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE)


@pytest.fixture
def touched(monkeypatch):
    """The tables that statements have named, by what they did with them."""
    tables, connect = defaultdict(set), sqlite3.connect

    def watch(action, table, *_):
        tables[action].add(table)
        return sqlite3.SQLITE_OK

    def watched(*arguments, **options):
        connection = connect(*arguments, **options | {"cached_statements": 0})
        connection.set_authorizer(watch)
        return connection

    monkeypatch.setattr(sqlite3, "connect", watched)
    return tables


async def tables_with_column(database, is_wanted):
    rows = await database.read(
        "SELECT tables.name, columns.name FROM sqlite_master AS tables,"
        " pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"
    )
    return {table for table, column in rows if is_wanted(column)}


def may_hold_a_user(column):
    is_id = column.endswith(("_id", "_by")) and not NOT_A_USERS.search(column)
    return is_id or "user" in column or column in OPAQUE


def written(touched):
    return set().union(*(touched[action] for action in WRITES))


async def personal_tables(database):
    return await tables_with_column(database, may_hold_a_user) - ABOUT_NOBODY


async def test_every_table_with_a_users_id_is_exported_and_deleted_from(touched, world):
    ann, _ = await a_full_life(world)
    await world.bot.sender.intend(str(HandKey(99, ann.id)), world.channel.id)
    personal = await personal_tables(world.bot.database)
    assert personal >= {"members", "preferences", "tables", "bars", "role_holders"}
    touched.clear()
    await export(ann)
    assert personal - touched[sqlite3.SQLITE_READ] == set()
    touched.clear()
    await delete(ann)
    assert personal - written(touched) == set()


async def test_a_new_table_with_a_users_id_would_be_noticed(world):
    await world.bot.database.write("CREATE TABLE bets (guild_id, winner_id)")
    assert "bets" in await personal_tables(world.bot.database)


async def test_every_table_with_a_servers_id_goes_with_the_server(touched, world):
    await a_full_life(world)
    await world.remove_bot()
    touched.clear()
    await world.jump((erasure.GRACE_DAYS + 1) * DAY)
    by_server = await tables_with_column(world.bot.database, "guild_id".__eq__)
    assert by_server - touched[sqlite3.SQLITE_DELETE] == set()
