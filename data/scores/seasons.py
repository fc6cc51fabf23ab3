"""A server's seasons. A game belongs for good to the one that was open when it ended."""

from datetime import date
from typing import NamedTuple

from pydantic import TypeAdapter

from data.db.database import Connection, Database, SqlRow
from data.moderation import bars
from data.scores.season_calendar import Calendar
from engine.errors import Refusal

_CALENDAR = TypeAdapter(Calendar)
_COLUMNS = "guild_id, number, state = 'open', played, ends_at, channel_id, corrections, outdated"
_UNANNOUNCED = "state = 'crowned' AND NOT announced"


class Season(NamedTuple):
    guild_id: int
    number: int
    is_open: bool
    played: bool
    ends_at: float | None
    channel_id: int | None
    corrections: int = 0
    """How often a void has changed its podium."""
    outdated: int = 0
    """How many of its medallists have been deleted since its podium was last written."""


async def keep_up(connection: Connection, guild_id: int, now: float) -> int:
    """Bring the open season into line with the date and the settings, and give its number."""
    calendar = await _calendar(connection, guild_id)
    rows = await connection.execute_fetchall(
        "SELECT number, length, ends_on, ends_at, played FROM seasons"
        " WHERE guild_id = ? ORDER BY number DESC LIMIT 1",
        (guild_id,),
    )
    if not rows:
        return await _open(connection, guild_id, 1, now, now)
    ((number, length, ends_on, ends_at, played),) = rows
    if ends_at is None or ends_at > now:
        # A new time zone moves the hour at which the season ends, but never the date.
        day = date.fromisoformat(ends_on) if ends_on else None
        if length != calendar.season_length:
            day = calendar.next_turn(now)
        due = max(calendar.start_of(day), now) if day else None
        if (length, ends_at) != (calendar.season_length, due):
            await connection.execute(
                "UPDATE seasons SET length = ?, ends_on = ?, ends_at = ?"
                " WHERE guild_id = ? AND number = ?",
                (calendar.season_length, day and day.isoformat(), due, guild_id, number),
            )
        if due is None or due > now:
            return int(number)
        ends_at = due
    # A season in which nobody played is not worth a number, and begins again.
    if played:
        await _close(connection, guild_id, number, ends_at)
    return await _open(connection, guild_id, number + bool(played), ends_at, now)


async def enter(connection: Connection, guild_id: int, now: float) -> int:
    """The season of a rated game that has just ended."""
    number = await keep_up(connection, guild_id, now)
    await connection.execute(
        "UPDATE seasons SET played = 1 WHERE guild_id = ? AND number = ? AND NOT played",
        (guild_id, number),
    )
    return number


async def end_by_hand(connection: Connection, guild_id: int, number: int, now: float) -> None:
    """`number` is the season that the moderator was shown, so a second click ends no other."""
    if await keep_up(connection, guild_id, now) != number:
        raise Refusal("season-over", number=str(number))
    query = "SELECT 1 FROM seasons WHERE guild_id = ? AND number = ? AND played"
    if not await connection.execute_fetchall(query, (guild_id, number)):
        raise Refusal("season-empty")
    await _close(connection, guild_id, number, now)
    await _open(connection, guild_id, number + 1, now, now)


async def note_channel(connection: Connection, guild_id: int, channel_id: int) -> None:
    await connection.execute(
        "UPDATE seasons SET channel_id = ? WHERE guild_id = ? AND state = 'open'",
        (channel_id, guild_id),
    )


async def of_server(database: Database, guild_id: int) -> list[Season]:
    """The latest first, which is the open one."""
    return await _select(database, "guild_id = ? ORDER BY number DESC", guild_id)


async def overdue(database: Database, now: float) -> list[Season]:
    return await _select(database, "state = 'open' AND ends_at <= ?", now)


async def uncrowned(database: Database) -> list[Season]:
    """Ended seasons whose trophies can be given now, since their boards wait for no rebuild."""
    stale = "SELECT 1 FROM ledgers WHERE guild_id = seasons.guild_id AND live AND rebuilds_due"
    return await _select(database, f"state = 'ended' AND NOT EXISTS ({stale})")


async def unannounced(database: Database) -> list[SqlRow]:
    """The server and the number of each season whose podium is still to be posted."""
    return await database.read(f"SELECT guild_id, number FROM seasons WHERE {_UNANNOUNCED}")


async def if_unannounced(database: Database, guild_id: int, number: int) -> Season | None:
    condition = f"guild_id = ? AND number = ? AND {_UNANNOUNCED}"
    return next(iter(await _select(database, condition, guild_id, number)), None)


async def mark_announced(database: Database, season: Season) -> None:
    await database.write(
        "UPDATE seasons SET announced = 1 WHERE guild_id = ? AND number = ? AND corrections = ?",
        (season.guild_id, season.number, season.corrections),
    )


async def with_outdated_podiums(database: Database) -> list[Season]:
    return await _select(database, "outdated AND announced")


async def note_rewritten(database: Database, season: Season) -> None:
    await database.write(
        "UPDATE seasons SET outdated = outdated - ? WHERE guild_id = ? AND number = ?",
        (season.outdated, season.guild_id, season.number),
    )


async def _select(database: Database, condition: str, *parameters: object) -> list[Season]:
    rows = await database.read(f"SELECT {_COLUMNS} FROM seasons WHERE {condition}", parameters)
    return [Season(*row) for row in rows]


async def _calendar(connection: Connection, guild_id: int) -> Calendar:
    query = "SELECT document FROM servers WHERE guild_id = ?"
    for (document,) in await connection.execute_fetchall(query, (guild_id,)):
        return _CALENDAR.validate_json(document)
    return Calendar()


async def _open(
    connection: Connection, guild_id: int, number: int, started_at: float, now: float
) -> int:
    calendar = await _calendar(connection, guild_id)
    day = calendar.next_turn(now)
    ending = (day.isoformat(), calendar.start_of(day)) if day else (None, None)
    await connection.execute(
        "INSERT OR REPLACE INTO seasons (guild_id, number, length, started_at, ends_on, ends_at)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (guild_id, number, calendar.season_length, started_at, *ending),
    )
    return number


async def _close(connection: Connection, guild_id: int, number: int, at: float) -> None:
    await connection.execute(
        "UPDATE seasons SET state = 'ended', ends_at = ? WHERE guild_id = ? AND number = ?",
        (at, guild_id, number),
    )
    await bars.leave_off_season(connection, guild_id, number, at)
