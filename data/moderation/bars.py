"""Bars: members whom a server's moderators keep from play and off the boards."""

import hashlib
from collections.abc import Callable
from typing import NamedTuple

from data.db.database import Connection, Database
from data.moderation import moderation_log
from engine.errors import Refusal

BARRED_USERS = "(SELECT user_id FROM bars WHERE guild_id = :guild AND user_id IS NOT NULL)"
"""For a query to leave them out of a server's list."""
BARRED_MEMBERS = """(
    SELECT member FROM left_off WHERE guild_id = :guild AND season = :period
    UNION SELECT members.id FROM bars JOIN members USING (guild_id, user_id)
    WHERE guild_id = :guild AND NOT EXISTS (
        SELECT 1 FROM seasons WHERE guild_id = :guild AND number = :period AND state != 'open'
    )
)"""
"""Those kept off a period's boards: barred now, or when it ended if it is a past season."""


class Bar(NamedTuple):
    id: int
    guild_id: int
    mark: str
    user_id: int | None
    """None once they have had their data deleted."""
    since: float
    until: float | None
    """None for good."""
    reason: str


def mark_of(guild_id: int, user_id: int) -> str:
    """Recognises a person in one server when they come back, without holding their id."""
    return hashlib.sha256(f"{guild_id} {user_id}".encode()).hexdigest()


class Bars:
    """Their ends are kept in memory, so that taking a seat waits for no query."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now
        self._ends: dict[str, float | None] = {}

    async def recover(self) -> None:
        rows = await self._database.read("SELECT mark, until FROM bars")
        self._ends = {row["mark"]: row["until"] for row in rows}

    def holds(self, guild_id: int, user_id: int) -> bool:
        until = self._ends.get(mark_of(guild_id, user_id), 0.0)
        return until is None or until > self._now()

    def require_free(self, guild_id: int, user_id: int) -> None:
        if self.holds(guild_id, user_id):
            until = self._ends[mark_of(guild_id, user_id)]
            if until is None:
                raise Refusal("barred-for-good")
            raise Refusal("barred-until", moment=str(int(until)))

    async def impose(self, guild_id: int, user_id: int, until: float | None, reason: str) -> None:
        """In place of any bar that they have."""
        mark = mark_of(guild_id, user_id)
        async with self._database.transaction() as connection:
            await moderation_log.drop_reasons_of_bars(connection, guild_id, user_id)
            await connection.execute(
                "INSERT OR REPLACE INTO bars VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                (guild_id, mark, user_id, self._now(), until, reason),
            )
        self._ends[mark] = until

    async def lift(self, bar: Bar) -> None:
        async with self._database.transaction() as connection:
            query = "DELETE FROM bars WHERE id = ? RETURNING mark"
            lifted = await connection.execute_fetchall(query, (bar.id,))
            if lifted and bar.user_id:
                await moderation_log.drop_reasons_of_bars(connection, bar.guild_id, bar.user_id)
        for (mark,) in lifted:
            self._ends.pop(mark, None)

    async def in_server(self, guild_id: int) -> list[Bar]:
        """Those that hold, the latest first."""
        rows = await self._database.read(
            "SELECT * FROM bars WHERE guild_id = ? AND (until IS NULL OR until > ?)"
            " ORDER BY id DESC",
            (guild_id, self._now()),
        )
        return [Bar(*row) for row in rows]

    async def run_out(self, moment: float) -> list[Bar]:
        rows = await self._database.read("SELECT * FROM bars WHERE until <= ?", (moment,))
        return [Bar(*row) for row in rows]


async def barred_in_season(database: Database, guild_id: int, season: int, at: float) -> list[int]:
    """The user ids of those whom `leave_off_season` would take off a board, if it ended then."""
    rows = await database.read(
        "SELECT user_id FROM bars JOIN members USING (guild_id, user_id)"
        " WHERE guild_id = :guild AND (until IS NULL OR until > :at) AND EXISTS ("
        " SELECT 1 FROM ledgers CROSS JOIN standings ON ledger = ledgers.id"
        " WHERE ledgers.guild_id = :guild AND live AND period = :season AND member = members.id"
        ") ORDER BY bars.id DESC",
        {"guild": guild_id, "season": season, "at": at},
    )
    return [user_id for (user_id,) in rows]


async def leave_off_season(connection: Connection, guild_id: int, season: int, at: float) -> None:
    """A season's final board must not change when a bar later ends."""
    await connection.execute(
        "INSERT OR IGNORE INTO left_off"
        " SELECT guild_id, :season, members.id FROM bars JOIN members USING (guild_id, user_id)"
        " WHERE guild_id = :guild AND since <= :at AND (until IS NULL OR until > :at)",
        {"guild": guild_id, "season": season, "at": at},
    )


async def forget_person(connection: Connection, user_id: int) -> None:
    """The bar holds on, by its mark alone."""
    query = "UPDATE bars SET user_id = NULL, reason = '' WHERE user_id = ?"
    await connection.execute(query, (user_id,))
