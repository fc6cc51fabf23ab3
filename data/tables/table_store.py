"""Tables in the database."""

import logging
from dataclasses import replace

from pydantic import TypeAdapter

from data.dates import DAY
from data.db.database import Connection, Database, SqlRow
from data.db.documents import read_whole, why_unreadable
from data.tables.table import Table

log = logging.getLogger(__name__)

KEPT_SECONDS = 7 * DAY
"""How long a cleared table stays, for its Rematch button."""

_ADAPTER = TypeAdapter(Table)
_UPDATE = "UPDATE tables SET touched_at = ?, document = ? WHERE id = ?"


async def save(connection: Connection, table: Table) -> Table:
    """Write a table, and give a new one its id."""
    if table.id:
        await connection.execute(_UPDATE, (table.touched_at, _document(table), table.id))
        return table
    cursor = await connection.execute(
        "INSERT INTO tables (guild_id, fixture, touched_at, document) VALUES (?, ?, ?, ?)",
        (table.guild_id, table.terms.fixture, table.touched_at, _document(table)),
    )
    assert cursor.lastrowid is not None
    return replace(table, id=cursor.lastrowid)


async def update(database: Database, table: Table) -> None:
    """Write a table and nothing else. Such writes share one trip to the disk."""
    await database.write(_UPDATE, (table.touched_at, _document(table), table.id))


async def load_live(database: Database) -> list[Table]:
    """Every table not yet cleared. One that cannot be read is set aside, with its row intact."""
    tables = []
    for row in await database.read("SELECT id, document FROM tables WHERE state = 'live'"):
        try:
            tables.append(_table(row))
        except Exception as error:
            log.error("table %d: unreadable (%s), set aside", row["id"], why_unreadable(error))
            await database.write(
                "UPDATE tables SET state = 'unreadable', fixture = NULL WHERE id = ?", (row["id"],)
            )
    return tables


async def find(database: Database, table_id: int) -> Table | None:
    rows = await database.read(
        "SELECT id, document FROM tables WHERE id = ? AND state != 'unreadable'", (table_id,)
    )
    return _table(rows[0]) if rows else None


async def clear(connection: Connection, table_id: int, now: float) -> None:
    """Note that a table's last screens are delivered, and drop those cleared long ago."""
    await connection.execute("UPDATE tables SET state = 'cleared' WHERE id = ?", (table_id,))
    await drop_old(connection, now)


async def drop_old(connection: Connection, now: float) -> None:
    await connection.execute(
        "DELETE FROM tables WHERE state = 'cleared' AND touched_at < ?", (now - KEPT_SECONDS,)
    )


def _document(table: Table) -> str:
    return _ADAPTER.dump_json(table, exclude={"id"}).decode()


def _table(row: SqlRow) -> Table:
    table = replace(read_whole(_ADAPTER, row["document"]), id=row["id"])
    play = table.play
    if play and (len(play.steps), play.header.players) != (len(table.movers), len(table.seats)):
        raise ValueError("the record and the table disagree")
    return table
