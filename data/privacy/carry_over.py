"""What must hold even when an older backup is restored: deletions, and the roles that were given.

Both are kept in a small file beside the database and among its backups, so that they also outlive
the loss of the database.
"""

import asyncio
import json
import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, ValidationError

from data.db.database import Connection, Database, remember
from data.db.file import drafting
from data.privacy import deletions, erasure
from data.roles import Holding
from data.tables import table_store
from data.tables.table import Seat, Status, Table
from engine.errors import Refusal

log = logging.getLogger(__name__)

_COLUMNS_OF_PEOPLE = """
    SELECT tables.name, columns.name FROM sqlite_master AS tables,
        pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table'
        AND columns.name IN ('user_id', 'other_user_id', 'moderator_id', 'caller_id', 'called_id')
"""
_PEOPLE_AT_TABLES = """
    SELECT DISTINCT json_extract(seats.value, '$.user_id')
    FROM tables, (SELECT '$.seats' AS list UNION ALL SELECT '$.lobby.invited'),
        json_each(iif(json_valid(document), document, '{}'), list) AS seats
"""


class _Facts(BaseModel):
    deleted_at: dict[str, float] = {}
    """By `deletions.mark_of`."""
    roles: list[tuple[int, int, int]] = []
    """The server, role and user of each that the bot has given."""


class CarryOver:
    def __init__(self, database: Database, backups: Path) -> None:
        self.restored_at = 0.0
        """When the bot first ran on this database after a restore."""
        self._database = database
        self._folders = (database.path.resolve().parent, backups)
        self._name = ""
        self._saving = asyncio.Lock()

    async def catch_up(self, now: float) -> None:
        """At the start, before anything is read into memory."""
        database = self._database
        self._name = f"kozyr-{await database.recall('application')}.carry-over"
        restored = await database.recall("restored")
        restore = json.loads(restored or "{}")
        folders = [*self._folders, Path(restore.get("folder", self._folders[0]))]
        known = await asyncio.to_thread(_read, [folder / self._name for folder in folders])
        own = (await self._facts()).deleted_at
        missed = {mark: at for mark, at in known.deleted_at.items() if at > own.get(mark, -1)}
        missed |= {deletions.mark_of(user_id): now for user_id in restore.get("deleted", ())}
        if missed or restored:
            live = await table_store.load_live(database)
            async with database.transaction() as connection:
                if restored:
                    await _mark_discord_out_of_date(connection, known.roles, now)
                await _delete_again(connection, missed, live, now)
        self.restored_at = float(await database.recall("restored-at") or 0)
        await self.save()

    async def save(self) -> None:
        """Bring the files up to date. A failure is logged, and mended by the next call."""
        async with self._saving:
            if self._name:
                await asyncio.to_thread(self._write, await self._facts())

    async def _facts(self) -> _Facts:
        ours = json.dumps([holding for holding in Holding if holding.is_ours])
        # As JSON text, since thousands of rows would keep the event loop busy.
        [(text,)] = await self._database.read(
            "SELECT json_object("
            " 'deleted_at', json((SELECT json_group_object(mark, at) FROM deletions)),"
            " 'roles', json((SELECT json_group_array(json_array(guild_id, role_id, user_id))"
            " FROM role_holders WHERE state IN (SELECT value FROM json_each(?)))))",
            (ours,),
        )
        return await asyncio.to_thread(_Facts.model_validate_json, text)

    def _write(self, facts: _Facts) -> None:
        for path in (folder / self._name for folder in self._folders):
            try:
                if path.parent.is_dir() and _read([path]) != facts:
                    with drafting(path) as draft:
                        draft.write_text(facts.model_dump_json(), encoding="utf-8")
            except (Refusal, OSError) as error:
                log.error("%s was not written: %s", path, error)


def _read(paths: Iterable[Path]) -> _Facts:
    merged = _Facts()
    for path in paths:
        with suppress(OSError, ValidationError):
            facts = _Facts.model_validate_json(path.read_bytes())
            merged.roles += facts.roles
            for mark, at in facts.deleted_at.items():
                merged.deleted_at[mark] = max(at, merged.deleted_at.get(mark, at))
    return merged


async def _mark_discord_out_of_date(
    connection: Connection, roles: list[tuple[int, int, int]], now: float
) -> None:
    """Every message is then written again, and every role given again or taken back."""
    await connection.execute("UPDATE messages SET shown = NULL")
    query = "UPDATE role_holders SET state = ? WHERE state = ?"
    await connection.execute(query, (Holding.GIVING, Holding.GIVEN))
    await connection.executemany(
        "INSERT OR REPLACE INTO role_holders VALUES (?, ?, ?, ?)",
        [(*role, Holding.GIVING) for role in roles],
    )
    await connection.execute("DELETE FROM memos WHERE name = 'restored'")
    await remember(connection, "restored-at", repr(now))


async def _delete_again(
    connection: Connection, missed: dict[str, float], live: list[Table], now: float
) -> None:
    for user_id in await _everyone(connection) if missed else ():
        if deletions.mark_of(user_id) in missed:
            tables = await erasure.tables_naming(connection, user_id)
            live = [await _unseat(connection, table, user_id) for table in live]
            await erasure.forget_person(connection, user_id, now, tables)
    await deletions.note(connection, missed)


async def _everyone(connection: Connection) -> set[int]:
    columns = await connection.execute_fetchall(_COLUMNS_OF_PEOPLE)
    queries = [f"SELECT DISTINCT {column} FROM {table}" for table, column in columns]
    found = [await connection.execute_fetchall(sql) for sql in (*queries, _PEOPLE_AT_TABLES)]
    return {user_id for rows in found for (user_id,) in rows if user_id}


async def _unseat(connection: Connection, table: Table, user_id: int) -> Table:
    """A computer takes the seat that the backup gives them. A table with nobody else goes."""
    edited = table
    if user_id in table.people:
        in_their_place = (
            () if table.status is Status.LOBBY else (Seat(None, level=table.lobby.level),)
        )
        seat = table.seat_of(user_id) or 0
        seats = (*table.seats[:seat], *in_their_place, *table.seats[seat + 1 :])
        edited = replace(table, seats=seats)
        if table.lobby.host_id == user_id:
            edited = edited.with_lobby(host_id=next(iter(edited.people), None))
    edited = erasure.without_traces(edited, user_id)
    if not edited.people and edited is not table:
        await connection.execute("DELETE FROM tables WHERE id = ?", (table.id,))
    elif edited is not table:
        await table_store.save(connection, edited)
    return edited
