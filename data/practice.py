"""Each person's practice puzzle, which counts for no streak, and how hard their next one is."""

import json
from dataclasses import dataclass, replace
from enum import StrEnum

from data.db.database import Database
from engine.playthrough import Playthrough, replay
from engine.puzzle.making import LEVELS
from engine.record import Record, parse_record

FIRST_LEVEL = 2
LOST_GAMES = 5
"""Of a person's lost games, only so many of the latest are searched for an ending."""


class Source(StrEnum):
    """Where a puzzle is from. The words are stored."""

    DEALT = "dealt"
    LOST = "lost"
    WIN = "win"
    DRAW = "draw"
    """This and `WIN` are endings that a review offers to play out, named for their aim."""


@dataclass(frozen=True)
class Practice:
    user_id: int
    number: int
    kind: Source
    level: int
    """An ending from a game has none of its own, and carries the person's level along."""
    record: Record
    moves: tuple[str, ...] = ()
    """Of both seats, after those of the record."""
    mistakes: tuple[str, ...] = ()
    solved: bool = False
    searched_game_id: int = 0

    @property
    def position(self) -> Playthrough:
        return replay(replace(self.record, moves=self.record.moves + self.moves))

    @property
    def next_level(self) -> int:
        """Up after a solution without a mistake. Down after two mistakes, or after giving up."""
        if self.kind is not Source.DEALT:
            return self.level
        step = max(-1, 1 - len(self.mistakes)) if self.solved else -1
        return min(max(self.level + step, 1), len(LEVELS))


async def load(database: Database, user_id: int) -> Practice | None:
    rows = await database.read("SELECT * FROM practice_puzzles WHERE user_id = ?", (user_id,))
    for _, number, kind, level, record, moves, mistakes, solved, searched in rows:
        lists = tuple(json.loads(moves)), tuple(json.loads(mistakes))
        puzzle = parse_record(record)
        return Practice(
            user_id, number, Source(kind), level, puzzle, *lists, bool(solved), searched
        )
    return None


async def save(database: Database, old: Practice | None, new: Practice) -> bool:
    """False, and nothing is changed, if what is stored is no longer `old`."""
    async with database.transaction() as connection:
        query = "SELECT user_id, number, moves, mistakes FROM practice_puzzles WHERE user_id = ?"
        stored = [tuple(row) for row in await connection.execute_fetchall(query, (new.user_id,))]
        if stored != ([_progress(old)] if old else []):
            return False
        user_id, number, moves, mistakes = _progress(new)
        await connection.execute(
            "INSERT OR REPLACE INTO practice_puzzles VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                *(user_id, number, str(new.kind), new.level, new.record.to_json()),
                *(moves, mistakes, new.solved, new.searched_game_id),
            ),
        )
        return True


def _progress(practice: Practice) -> tuple[int, int, str, str]:
    moves, mistakes = json.dumps(practice.moves), json.dumps(practice.mistakes)
    return practice.user_id, practice.number, moves, mistakes


async def lost_games(database: Database, user_id: int, after: int) -> list[tuple[int, int]]:
    """The id and their seat of each recent game that they ended as the fool, oldest first."""
    rows = await database.read(
        "SELECT games.id, seat FROM members CROSS JOIN results ON results.member = members.id"
        " CROSS JOIN games ON games.id = game_id"
        " WHERE user_id = ? AND fool AND NOT voided AND games.id > ?"
        f" ORDER BY games.id DESC LIMIT {LOST_GAMES}",
        (user_id, after),
    )
    return [(game_id, seat) for game_id, seat in reversed(rows)]
