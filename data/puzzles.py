"""The daily puzzles, each person's attempts, streaks, and the day's solvers in a server."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from data.db.database import Database
from data.moderation.bars import BARRED_USERS
from engine.record import Record, parse_record

ONE_DAY = timedelta(days=1)
LONG_OUTAGE_SECONDS = 12 * 3600


@dataclass(frozen=True)
class Attempt:
    user_id: int
    day: date
    moves: tuple[str, ...] = ()
    """Of both seats."""
    mistakes: tuple[str, ...] = ()
    """The losing moves that were tried, each after the number of moves before it."""
    solved_at: float | None = None


class Streak(NamedTuple):
    """Days in a row whose puzzle was solved."""

    current: int
    best: int


class SolvedBy(NamedTuple):
    user_id: int
    name: str
    mistakes: int


def day_at(moment: float) -> date:
    """It turns at midnight UTC, so that everyone has the same puzzle at the same time."""
    return datetime.fromtimestamp(moment, UTC).date()


def end_of(day: date) -> float:
    return datetime.combine(day + ONE_DAY, datetime.min.time(), UTC).timestamp()


async def load(database: Database, day: date) -> Record | None:
    rows = await database.read("SELECT record FROM puzzles WHERE day = ?", (str(day),))
    return parse_record(rows[0][0]) if rows else None


async def add(database: Database, day: date, puzzle: Record) -> None:
    """A day that has a puzzle keeps it."""
    query = "INSERT OR IGNORE INTO puzzles VALUES (?, ?)"
    await database.write(query, (str(day), puzzle.to_json()))


async def any_made(database: Database) -> bool:
    return bool(await database.read("SELECT 1 FROM puzzles LIMIT 1"))


async def find_attempt(database: Database, user_id: int, day: date) -> Attempt | None:
    rows = await database.read(
        "SELECT moves, mistakes, solved_at FROM puzzle_attempts WHERE user_id = ? AND day = ?",
        (user_id, str(day)),
    )
    for moves, mistakes, solved_at in rows:
        return Attempt(
            user_id, day, tuple(json.loads(moves)), tuple(json.loads(mistakes)), solved_at
        )
    return None


async def begin(database: Database, user_id: int, day: date) -> Attempt:
    """The attempt that they have begun, or else a new one."""
    if attempt := await find_attempt(database, user_id, day):
        return attempt
    query = "INSERT OR IGNORE INTO puzzle_attempts (user_id, day) VALUES (?, ?)"
    await database.write(query, (user_id, str(day)))
    return Attempt(user_id, day)


async def save(database: Database, old: Attempt, new: Attempt) -> bool:
    """False, and nothing is changed, if the stored attempt is no longer `old`."""
    async with database.transaction() as connection:
        changed = await connection.execute(
            "UPDATE puzzle_attempts SET moves = ?, mistakes = ?, solved_at = ?"
            " WHERE user_id = ? AND day = ? AND moves = ? AND mistakes = ?",
            (*_lists(new), new.solved_at, old.user_id, str(old.day), *_lists(old)),
        )
        return bool(changed.rowcount)


def _lists(attempt: Attempt) -> tuple[str, str]:
    return json.dumps(attempt.moves), json.dumps(attempt.mistakes)


async def streak_of(database: Database, user_id: int, today: date) -> Streak:
    """A streak is current until a day is missed whose puzzle can no longer be finished."""
    rows = await database.read(
        "SELECT day FROM puzzle_attempts WHERE user_id = ? AND solved_at IS NOT NULL ORDER BY day",
        (user_id,),
    )
    solved = [date.fromisoformat(text) for (text,) in rows]
    if not solved:
        return Streak(0, 0)
    excused = await _days_off(database) - set(solved)
    run_until: dict[date, int] = {}
    for day in solved:
        run_until[day] = run_until.get(_day_before(day, excused), 0) + 1
    last = _day_before(today, excused)
    if last not in run_until and await find_attempt(database, user_id, last):
        last = _day_before(last, excused)
    return Streak(run_until.get(today) or run_until.get(last, 0), max(run_until.values()))


async def note_outages(database: Database, spans: Iterable[tuple[float, float]]) -> None:
    """A long outage excuses the day on which it began, and each whose morning it took whole."""
    days = set[date]()
    for start, end in spans:
        if end - start >= LONG_OUTAGE_SECONDS:
            first, last = day_at(start), day_at(end - LONG_OUTAGE_SECONDS)
            days |= {first + number * ONE_DAY for number in range((last - first).days + 1)}
    if days:
        async with database.transaction() as connection:
            query = "INSERT OR IGNORE INTO puzzle_days_off VALUES (?)"
            await connection.executemany(query, [(str(day),) for day in days])


async def oldest_open(database: Database, today: date) -> date:
    """An attempt stays open through the next day, and through an outage on top of that."""
    return _day_before(today, await _days_off(database))


async def unfinished(database: Database, user_id: int, today: date) -> Attempt | None:
    """Their latest attempt of an earlier day that is unsolved and still open."""
    [(day,)] = await database.read(
        "SELECT max(day) FROM puzzle_attempts"
        " WHERE user_id = ? AND day >= ? AND day < ? AND solved_at IS NULL",
        (user_id, str(await oldest_open(database, today)), str(today)),
    )
    return await find_attempt(database, user_id, date.fromisoformat(day)) if day else None


async def _days_off(database: Database) -> set[date]:
    rows = await database.read("SELECT day FROM puzzle_days_off")
    return {date.fromisoformat(day) for (day,) in rows}


def _day_before(day: date, passed_over: Collection[date]) -> date:
    while (day := day - ONE_DAY) in passed_over:
        pass
    return day


async def enter(database: Database, guild_id: int, day: date, user_id: int, name: str) -> None:
    """Put someone on a server's board, for whenever and wherever they solve the day's puzzle."""
    await database.write(
        "INSERT OR REPLACE INTO puzzle_players VALUES (?, ?, ?, ?)",
        (guild_id, str(day), user_id, name),
    )


async def solvers(database: Database, guild_id: int, day: date) -> list[SolvedBy]:
    """The fewest mistakes first, and then the earliest."""
    rows = await database.read(
        "SELECT user_id, name, json_array_length(mistakes) AS wrong"
        " FROM puzzle_players JOIN puzzle_attempts USING (user_id, day)"
        " WHERE guild_id = :guild AND day = :day AND solved_at IS NOT NULL"
        f" AND user_id NOT IN {BARRED_USERS} ORDER BY wrong, solved_at",
        {"guild": guild_id, "day": str(day)},
    )
    return [SolvedBy(*row) for row in rows]


async def count_solvers(database: Database, day: date) -> int:
    """In all servers and DMs."""
    query = "SELECT count(*) FROM puzzle_attempts WHERE day = ? AND solved_at IS NOT NULL"
    return int((await database.read(query, (str(day),)))[0][0])


async def clear_old_boards(database: Database, today: date) -> None:
    await database.write("DELETE FROM puzzle_players WHERE day < ?", (str(today - ONE_DAY),))


async def channels(database: Database) -> dict[int, int]:
    """Where each server that wants the daily post wants it."""
    rows = await database.read(
        "SELECT guild_id, json_extract(document, '$.puzzle_channel') AS channel FROM servers"
        " WHERE channel IS NOT NULL"
    )
    return {row["guild_id"]: row["channel"] for row in rows}
