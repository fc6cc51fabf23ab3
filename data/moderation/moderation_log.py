"""What a server's moderators and organisers have done."""

import json
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from data.db import scrubbing
from data.db.database import Connection, Database

PAGE = 6

Facts = Mapping[str, str | int]


class LogEntry(NamedTuple):
    guild_id: int
    at: float
    kind: str
    """It is told as the text `log-<kind>`."""
    moderator_id: int | None
    user_id: int | None = None
    other_user_id: int | None = None
    reason: str = ""
    facts: Facts = MappingProxyType({})
    """They must name nobody, since a deletion leaves them as they are."""
    id: int = 0
    players: tuple[int | None, ...] = ()
    """Of a tournament's game. They are not stored, but looked up by the fact `entrants`."""


async def add(connection: Connection, entry: LogEntry) -> int:
    cursor = await connection.execute(
        "INSERT INTO moderation_log VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*entry[:7], json.dumps(dict(entry.facts))),
    )
    assert cursor.lastrowid is not None
    return cursor.lastrowid


async def read_page(database: Database, guild_id: int, page: int) -> tuple[list[LogEntry], bool]:
    """The latest first, and whether more follow."""
    rows = await database.read(
        "SELECT guild_id, at, kind, moderator_id, user_id, other_user_id, reason, facts, id"
        f" FROM moderation_log WHERE guild_id = ? ORDER BY id DESC LIMIT {PAGE + 1} OFFSET ?",
        (guild_id, min(page, 2**32) * PAGE),
    )
    entries = [LogEntry(*row)._replace(facts=json.loads(row["facts"])) for row in rows]
    return entries[:PAGE], len(entries) > PAGE


async def drop_reasons_of_bars(connection: Connection, guild_id: int, user_id: int) -> None:
    """What a moderator wrote about someone is kept no longer than the bar that it explains."""
    dropped = await connection.execute(
        "UPDATE moderation_log SET reason = ''"
        " WHERE guild_id = ? AND user_id = ? AND kind LIKE 'barred-%' AND reason != ''",
        (guild_id, user_id),
    )
    if dropped.rowcount:
        await connection.execute(scrubbing.ASK)


async def forget_person(connection: Connection, user_id: int) -> None:
    """The entries stay, without the person and without what was written about them."""
    for change, column in (
        ("moderator_id = NULL", "moderator_id"),
        ("user_id = NULL, reason = ''", "user_id"),
        ("other_user_id = NULL", "other_user_id"),
    ):
        query = f"UPDATE moderation_log SET {change} WHERE {column} = ?"
        await connection.execute(query, (user_id,))
