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


async def audience(
    database: Database, lobby: Table, now: float, may_join: Callable[[int], bool]
) -> tuple[int, ...]:
    """Who is told of this lobby. They are chosen once, which starts their cool-down."""
    where = (lobby.guild_id, lobby.terms.game)
    rows = await database.read(
        "SELECT user_id, told_of, (SELECT max(told_at) FROM alerts AS own"
        " WHERE own.user_id = alerts.user_id AND own.guild_id = alerts.guild_id) AS last"
        " FROM alerts WHERE guild_id = ? AND game = ? ORDER BY last, user_id",
        where,
    )
    if chosen := tuple(user_id for user_id, told_of, _ in rows if told_of == lobby.id):
        return chosen
    rested = now - COOL_DOWN_HOURS * 3600
    due = [user_id for user_id, _, last in rows if last <= rested and may_join(user_id)][:MOST_TOLD]
    if due:
        async with database.transaction() as connection:
            await connection.executemany(
                "UPDATE alerts SET told_at = ?, told_of = ?"
                " WHERE guild_id = ? AND game = ? AND user_id = ?",
                [(now, lobby.id, *where, user_id) for user_id in due],
            )
    return tuple(due)
