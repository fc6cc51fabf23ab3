"""Voiding a result, and working a ledger out again from the results that stand.

A rebuild goes in steps of a few milliseconds, and holds the writer only to store what it has
worked out. Tables go on meanwhile, and boards show the old ledger until the new one is whole.
"""

from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple

from data.db.database import Connection, Database, SqlRow
from data.scores import ratings
from data.scores.meetings import Fetch
from data.scores.ratings import ALL_TIME, CASUAL, SAVE_STANDING, SAVE_STEP, RatedGame, Standings
from data.scores.results import SCORE, score_from
from engine.rating import Contest

GAMES_A_STEP = 25
ROWS_A_WRITE = 400

_ENTRIES = f"""
    SELECT games.*, member, {SCORE} FROM (
        SELECT id, game, season, in_tournament, given_up_early, edition, had_choice, pairs
        FROM games WHERE guild_id = ? AND game = ? AND id > ? AND NOT (voided OR corrected)
        AND outcome != 'void' ORDER BY id LIMIT {GAMES_A_STEP}
    ) AS games CROSS JOIN results ON game_id = id ORDER BY id, seat
"""
_KEYS = {
    "rating_steps": "member, game_id",
    "standings": "period, member",
    "crowds": "period, measure, score",
}
"""A ledger's tables, in the order to empty them: deleting a standing updates `crowds`."""


class Ledger(NamedTuple):
    id: int
    guild_id: int
    game: str
    rebuilds_due: int


class _Draft:
    """A ledger being worked out in memory. Each season is stored and dropped as the next begins."""

    def __init__(self, database: Database, ledger: int) -> None:
        self._database = database
        self._ledger = ledger
        self._season: int | None = None
        self._standings: Standings = {}
        # Flat numbers, since a million steps as tuples would take 150 MB.
        self._steps: defaultdict[int, array[int]] = defaultdict(partial(array, "q"))

    async def add(self, entry: RatedGame, contest: Contest) -> None:
        if entry.season and entry.season != self._season:
            await self.store(keeping=(ALL_TIME, CASUAL))
            self._season = entry.season
        for member, *step in ratings.tally(self._standings, entry, contest):
            self._steps[member].extend(step)

    async def store(self, keeping: Collection[int] = ()) -> None:
        """`keeping` are the periods that stay in memory."""
        keys = [key for key in self._standings if key[0] not in keeping]
        keys.sort(key=itemgetter(1))
        rows = (ratings.standing_row(self._ledger, key, self._standings.pop(key)) for key in keys)
        await self._write(SAVE_STANDING, rows)
        await self._write(SAVE_STEP, self._step_rows())

    def _step_rows(self) -> Iterator[tuple[int, ...]]:
        """In the order of their key, so that a write touches few pages."""
        for member in sorted(self._steps):
            numbers = self._steps.pop(member)
            for first in range(0, len(numbers), 3):
                yield (self._ledger, member, *numbers[first : first + 3])

    async def _write(self, sql: str, rows: Iterator[Sequence[float]]) -> None:
        while some := list(islice(rows, ROWS_A_WRITE)):
            async with self._database.transaction() as connection:
                await connection.executemany(sql, some)


async def set_voided(database: Database, guild_id: int, game_id: int, voided: bool) -> bool:
    """Void or restore one of this server's games. Says whether that was a change."""
    async with database.transaction() as connection:
        changed = await connection.execute_fetchall(
            "UPDATE games SET voided = :voided, void_entry = NULL"
            " WHERE id = :id AND guild_id = :guild AND voided != :voided RETURNING game, season",
            {"voided": voided, "id": game_id, "guild": guild_id},
        )
        await ask_for_rebuild(connection, guild_id, changed)
    return bool(changed)


async def ask_for_rebuild(connection: Connection, guild_id: int, games: Iterable[SqlRow]) -> None:
    """Have ratings and trophies worked out again. Each row is a game's name and a season."""
    for game, season in set(map(tuple, games)):
        await connection.execute(
            "UPDATE ledgers SET rebuilds_due = rebuilds_due + 1"
            " WHERE guild_id = ? AND game = ? AND live",
            (guild_id, game),
        )
        # Later seasons too: a game makes those of the next days count for less.
        await connection.execute(
            "UPDATE seasons SET state = 'ended'"
            " WHERE guild_id = ? AND number >= ? AND state = 'crowned'",
            (guild_id, season),
        )


async def due(database: Database) -> list[Ledger]:
    query = "SELECT id, guild_id, game, rebuilds_due FROM ledgers WHERE live AND rebuilds_due"
    return [Ledger(*row) for row in await database.read(query)]


async def rebuild(database: Database, old: Ledger) -> bool:
    """Replace a ledger. False if another void came meanwhile, so that it is still due."""
    async with database.transaction() as connection:
        new = await ratings.open_ledger(connection, old.guild_id, old.game, live=False)
    draft, last = _Draft(database, new), 0
    while entries := await _entries(database.read, old, last):
        contests = await ratings.contests(database.read, entries)
        for entry, contest in zip(entries, contests, strict=True):
            await draft.add(entry, contest)
        last = entries[-1].game_id
    await draft.store()

    # The games that ended meanwhile.
    while True:
        async with database.transaction() as connection:
            query = "SELECT 1 FROM ledgers WHERE id = ? AND live AND rebuilds_due = ?"
            if not await connection.execute_fetchall(query, (old.id, old.rebuilds_due)):
                return False
            entries = await _entries(connection.execute_fetchall, old, last)
            for entry in entries:
                await ratings.add_game(connection, new, entry)
                last = entry.game_id
            if len(entries) < GAMES_A_STEP:
                await _put_in_place(connection, old, new)
                return True


async def sweep(database: Database) -> None:
    """Delete the ledgers that are not live. Never call it while a rebuild is filling one."""
    for (ledger,) in await database.read("SELECT id FROM ledgers WHERE NOT live"):
        for table, key in _KEYS.items():
            await delete_in_steps(database, table, key, "ledger", ledger)
        await database.write("DELETE FROM ledgers WHERE id = ?", (ledger,))


async def delete_in_steps(database: Database, table: str, key: str, owner: str, of: int) -> None:
    """Delete the rows whose `owner` column is `of`, leaving the writer to others in between."""
    columns = (owner, *key.split(", "))
    some = f"SELECT {', '.join(columns)} FROM {table} WHERE {owner} = ? LIMIT {ROWS_A_WRITE}"
    delete = f"DELETE FROM {table} WHERE {' AND '.join(f'{column} = ?' for column in columns)}"
    while rows := await database.read(some, (of,)):
        async with database.transaction() as connection:
            await connection.executemany(delete, rows)


async def _entries(fetch: Fetch, ledger: Ledger, after: int) -> list[RatedGame]:
    rows = await fetch(_ENTRIES, (ledger.guild_id, ledger.game, after))
    entries = []
    for _, group in groupby(rows, itemgetter("id")):
        seats = list(group)
        game_id, game, season, in_tournament, given_up_early, *rules = seats[0][:8]
        members = tuple(seat["member"] for seat in seats)
        scores = tuple(score_from(seat[9:]) for seat in seats)
        circumstances = (season, bool(in_tournament), bool(given_up_early))
        entries.append(RatedGame(game_id, game, *circumstances, members, scores, *rules))
    return entries


async def _put_in_place(connection: Connection, old: Ledger, new: int) -> None:
    forgotten = await connection.execute_fetchall(
        "SELECT id FROM members WHERE guild_id = ? AND user_id IS NULL", (old.guild_id,)
    )
    await ratings.remove_members(connection, new, [member for (member,) in forgotten])
    await connection.executemany(
        "UPDATE ledgers SET live = ? WHERE id = ?", [(False, old.id), (True, new)]
    )
