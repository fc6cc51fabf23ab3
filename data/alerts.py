"""Who wants to be told when someone in their server is looking for a game."""

from collections.abc import Callable

from data.database import Database
from data.tables import Table

COOL_DOWN_HOURS = 4
MOST_TOLD = 50
"""Of one lobby: their mentions must fit a message. Those who have waited longest come first."""


async def games_of(database: Database, guild_id: int, user_id: int) -> set[str]:
    query = "SELECT game FROM alerts WHERE user_id = ? AND guild_id = ?"
    return {game for (game,) in await database.read(query, (user_id, guild_id))}


async def switch(database: Database, guild_id: int, user_id: int, game: str, on: bool) -> None:
    await database.write(
        "INSERT OR IGNORE INTO alerts (guild_id, game, user_id) VALUES (?, ?, ?)"
        if on
        else "DELETE FROM alerts WHERE guild_id = ? AND game = ? AND user_id = ?",
        (guild_id, game, user_id),
    )


async def choose_audience(
    database: Database, lobby: Table, now: float, may_join: Callable[[int], bool]
) -> None:
    """Settle who is told of a new lobby, which starts their cool-down."""
    where = (lobby.guild_id, lobby.terms.game)
    async with database.transaction() as connection:
        rested = await connection.execute_fetchall(
            "SELECT user_id, (SELECT max(told_at) FROM alerts AS own"
            " WHERE own.user_id = alerts.user_id AND own.guild_id = alerts.guild_id) AS last"
            " FROM alerts WHERE guild_id = ? AND game = ? AND last <= ? ORDER BY last, user_id",
            (*where, now - COOL_DOWN_HOURS * 3600),
        )
        due = [user_id for user_id, _ in rested if may_join(user_id)][:MOST_TOLD]
        await connection.executemany(
            "UPDATE alerts SET told_at = ?, told_of = ?"
            " WHERE guild_id = ? AND game = ? AND user_id = ?",
            [(now, lobby.id, *where, user_id) for user_id in due],
        )


async def audience(database: Database, lobby: Table) -> list[int]:
    query = "SELECT user_id FROM alerts WHERE guild_id = ? AND game = ? AND told_of = ?"
    rows = await database.read(query, (lobby.guild_id, lobby.terms.game, lobby.id))
    return [user_id for (user_id,) in rows]
