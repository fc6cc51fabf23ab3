"""Voiding many games in one step, and undoing that step."""

import json
from collections.abc import Sequence

from data.db.database import Database
from data.moderation import moderation_log
from data.moderation.moderation_log import LogEntry
from data.scores import rebuild

_TOGETHER = """
    SELECT game_id FROM json_each(:members) CROSS JOIN results ON member = value
    CROSS JOIN games AS played ON played.id = game_id GROUP BY game_id
    HAVING count(DISTINCT iif(pairs, seat % 2, seat)) = json_array_length(:members)
"""
_STANDING = f"guild_id = :guild AND NOT voided AND id IN ({_TOGETHER})"


async def count_games(database: Database, guild_id: int, members: Sequence[int]) -> int:
    """The games that still count, at which all of these members sat, and not as partners."""
    whose = {"guild": guild_id, "members": json.dumps(list(members))}
    ((count,),) = await database.read(f"SELECT count(*) FROM games WHERE {_STANDING}", whose)
    return int(count)


async def void_games(
    database: Database, members: Sequence[int], entry: LogEntry
) -> LogEntry | None:
    """Void them and log it. Gives the log's entry, or None if there was nothing to void."""
    whose = {"guild": entry.guild_id, "members": json.dumps(list(members))}
    async with database.transaction() as connection:
        query = f"SELECT game, season FROM games WHERE {_STANDING}"
        games = list(await connection.execute_fetchall(query, whose))
        if not games:
            return None
        entry = entry._replace(facts={"count": len(games)})
        entry_id = await moderation_log.add(connection, entry)
        await connection.execute(
            f"UPDATE games SET voided = 1, void_entry = :entry WHERE {_STANDING}",
            whose | {"entry": entry_id},
        )
        await rebuild.ask_for_rebuild(connection, entry.guild_id, games)
    return entry._replace(id=entry_id)


async def undo(database: Database, entry_id: int, entry: LogEntry) -> int:
    """Restore the games that one entry of the log voided, and no others. Says how many."""
    async with database.transaction() as connection:
        games = list(
            await connection.execute_fetchall(
                "UPDATE games SET voided = 0, void_entry = NULL"
                " WHERE void_entry = ? AND +guild_id = ? RETURNING game, season",
                (entry_id, entry.guild_id),
            )
        )
        if games:
            await rebuild.ask_for_rebuild(connection, entry.guild_id, games)
            await moderation_log.add(connection, entry._replace(facts={"count": len(games)}))
    return len(games)


async def undoable(database: Database, entries: Sequence[int]) -> set[int]:
    """Those of the log's entries by which some game is still voided."""
    rows = await database.read(
        "SELECT value FROM json_each(?) WHERE EXISTS"
        " (SELECT 1 FROM games WHERE void_entry = value)",
        (json.dumps(list(entries)),),
    )
    return {entry for (entry,) in rows}
