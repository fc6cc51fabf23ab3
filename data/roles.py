"""Who has earned the roles that a server ties to results, and whom the bot has given them."""

import json
from collections.abc import Iterable
from enum import StrEnum

from data.db import scrubbing
from data.db.database import Connection, Database
from data.moderation.bars import BARRED_MEMBERS, BARRED_USERS
from data.scores.ratings import ALL_TIME, ESTABLISHED, LIVE_LEDGER, WINLESS
from data.settings.servers import Achievement, Reward
from data.tournaments import tournament_store

_UNBARRED = f"ledger = {LIVE_LEDGER} AND period = :period AND member NOT IN {BARRED_MEMBERS}"
_PEOPLE = f"SELECT user_id FROM standings CROSS JOIN members ON id = member WHERE {_UNBARRED}"
_LEADERS = f"""{_PEOPLE} AND wins
    AND merit = (SELECT merit FROM standings WHERE {_UNBARRED} ORDER BY merit DESC LIMIT 1)"""


class Holding(StrEnum):
    GIVING = "giving"
    """Noted before the request, so that no crash leaves a role that nobody takes back."""
    GIVEN = "given"
    OWN = "own"
    """They had the role from someone else, so it is never taken."""
    ABSENT = "absent"
    """They are not in the server."""
    OWED = "owed"
    """They have deleted their data, and the role could not yet be taken back."""

    @property
    def is_ours(self) -> bool:
        return self in (Holding.GIVING, Holding.GIVEN, Holding.OWED)


async def earners(database: Database, guild_id: int, reward: Reward) -> set[int]:
    """By user id. A barred member earns nothing."""
    where = {"guild": guild_id, "game": reward.game}
    match reward.achievement:
        case Achievement.CHAMPION:
            champion = await tournament_store.latest_champion(database, guild_id, reward.game)
            query = f"SELECT :user WHERE :user NOT IN {BARRED_USERS}"
            rows = await database.read(query, where | {"user": champion})
        case Achievement.LEADER:
            query = "SELECT max(number) FROM seasons WHERE guild_id = :guild"
            ((season,),) = await database.read(query, where)
            rows = await database.read(_LEADERS, where | {"period": season})
        case Achievement.RATING:
            least = {"period": ALL_TIME, "merit": ESTABLISHED + reward.rating}
            query = f"{_PEOPLE} AND merit + iif(wins, 0, {WINLESS}) >= :merit"
            rows = await database.read(query, where | least)
    return {user_id for (user_id,) in rows if user_id}


async def servers_with_roles(database: Database) -> set[int]:
    rows = await database.read(
        "SELECT guild_id FROM role_holders UNION SELECT guild_id FROM servers"
        " WHERE json_valid(document) AND json_array_length(document, '$.rewards')"
    )
    return {guild_id for (guild_id,) in rows}


async def holdings(database: Database, guild_id: int) -> dict[tuple[int, int], Holding]:
    """By role and user."""
    query = "SELECT role_id, user_id, state FROM role_holders WHERE guild_id = ?"
    rows = await database.read(query, (guild_id,))
    return {(role_id, user_id): Holding(state) for role_id, user_id, state in rows}


async def of_person(database: Database, user_id: int) -> dict[tuple[int, int], Holding]:
    """By server and role."""
    query = "SELECT guild_id, role_id, state FROM role_holders WHERE user_id = ?"
    rows = await database.read(query, (user_id,))
    return {(guild_id, role_id): Holding(state) for guild_id, role_id, state in rows}


async def note(
    database: Database, guild_id: int, role_id: int, user_id: int, holding: Holding | None
) -> None:
    """None forgets it."""
    key = (guild_id, role_id, user_id)
    if holding:
        query = "INSERT OR REPLACE INTO role_holders VALUES (?, ?, ?, ?)"
        await database.write(query, (*key, holding))
        return
    async with database.transaction() as connection:
        query = "DELETE FROM role_holders WHERE (guild_id, role_id, user_id) = (?, ?, ?)"
        for (state,) in await connection.execute_fetchall(f"{query} RETURNING state", key):
            if state == Holding.OWED:
                await connection.execute(scrubbing.ASK)


async def note_present(database: Database, guild_id: int, user_ids: Iterable[int]) -> None:
    await database.write(
        "DELETE FROM role_holders WHERE guild_id = ? AND state = ?"
        " AND user_id IN (SELECT value FROM json_each(?))",
        (guild_id, Holding.ABSENT, json.dumps(list(user_ids))),
    )


async def forget_person(connection: Connection, user_id: int) -> None:
    """A role of ours that they still have keeps its row, or nobody would ever take it back."""
    others = json.dumps([holding for holding in Holding if not holding.is_ours])
    await connection.execute(
        "DELETE FROM role_holders WHERE user_id = ? AND state IN (SELECT value FROM json_each(?))",
        (user_id, others),
    )
    query = "UPDATE role_holders SET state = ? WHERE user_id = ?"
    await connection.execute(query, (Holding.OWED, user_id))
