"""Who wants to be told when someone in their server is looking for a game."""

from data.db.database import Database
from data.tables.table import Table

COOL_DOWN_HOURS = 4
MOST_TOLD = 50
"""The most people alerted to one lobby, since their mentions must fit one message."""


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


async def rested(database: Database, lobby: Table, now: float) -> list[int]:
    """Those who could be told of a lobby, the longest untold first."""
    rows = await database.read(
        "SELECT user_id, (SELECT max(told_at) FROM alerts AS own"
        " WHERE own.user_id = alerts.user_id AND own.guild_id = alerts.guild_id) AS last"
        " FROM alerts WHERE guild_id = ? AND game = ? AND last <= ? ORDER BY last, user_id",
        (lobby.guild_id, lobby.terms.game, now - COOL_DOWN_HOURS * 3600),
    )
    return [user_id for user_id, _ in rows]


async def note_told(database: Database, lobby: Table, now: float, user_ids: list[int]) -> None:
    """Starts their cool-down, unless another lobby has just done so."""
    async with database.transaction() as connection:
        await connection.executemany(
            "UPDATE alerts SET told_at = ?1, told_of = ?2"
            " WHERE guild_id = ?3 AND game = ?4 AND user_id = ?5 AND NOT EXISTS"
            " (SELECT 1 FROM alerts WHERE user_id = ?5 AND guild_id = ?3 AND told_at > ?6)",
            [
                (
                    now,
                    lobby.id,
                    lobby.guild_id,
                    lobby.terms.game,
                    user_id,
                    now - COOL_DOWN_HOURS * 3600,
                )
                for user_id in user_ids
            ],
        )


async def audience(database: Database, lobby: Table) -> list[int]:
    query = "SELECT user_id FROM alerts WHERE guild_id = ? AND game = ? AND told_of = ?"
    rows = await database.read(query, (lobby.guild_id, lobby.terms.game, lobby.id))
    return [user_id for (user_id,) in rows]
