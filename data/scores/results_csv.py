"""A server's results as CSV, and as a workbook."""

import asyncio
from collections.abc import AsyncIterator
from typing import NamedTuple

from data.db.database import Database, SqlRow
from data.scores.ratings import JOIN_RATING_STEP
from data.text.spreadsheet import csv_lines, to_csv
from data.text.workbook import to_xlsx

LARGEST_FILE = 8_000_000
"""Bytes. Discord takes 10 MiB."""
GAMES_A_STEP = 100

WHEN = "strftime('%Y-%m-%d %H:%M:%S', {}, 'unixepoch')"
RESULT = f"""
    games.id AS game_number, games.game, {WHEN.format("games.ended_at")} AS ended_at_utc, outcome,
    season IS NOT NULL AS rated, season, in_tournament, given_up_early, voided, seat + 1 AS seat,
    CAST(user_id AS TEXT) AS user_id, name, level AS computer,
    place, scored_place, won, fool, forfeit, foul, rating_before, rating_after, corrected,
    iif(pairs, substr('AB', seat % 2 + 1, 1), NULL) AS side
"""
_OF_SERVER = f"""
    SELECT {RESULT} FROM (
        SELECT * FROM games WHERE guild_id = ? AND id > ? ORDER BY id LIMIT {GAMES_A_STEP}
    ) AS games CROSS JOIN results ON results.game_id = games.id
    LEFT JOIN members ON members.id = results.member {JOIN_RATING_STEP}
    ORDER BY games.id, seat
"""


class Sheet(NamedTuple):
    csv: bytes
    xlsx: bytes
    is_last: bool


async def results_of(database: Database, guild_id: int) -> AsyncIterator[Sheet]:
    """A row for each seat of each game, in as many files as Discord needs it to be.

    It reads a few games at a time, so that no click waits for it.
    """
    csv, last = bytearray(), 0
    part: list[SqlRow] = []
    while rows := await database.read(_OF_SERVER, (guild_id, last)):
        lines, last = csv_lines(map(tuple, rows)), rows[-1]["game_number"]
        if csv and len(csv) + len(lines) > LARGEST_FILE:
            yield await _sheet(csv, part, is_last=False)
            csv, part = bytearray(), []
        csv += lines if csv else to_csv(rows[0].keys(), ()) + lines
        part += rows
    if csv:
        yield await _sheet(csv, part, is_last=True)


async def _sheet(csv: bytearray, rows: list[SqlRow], *, is_last: bool) -> Sheet:
    xlsx = await asyncio.to_thread(to_xlsx, rows[0].keys(), map(tuple, rows))
    return Sheet(bytes(csv), xlsx, is_last)
