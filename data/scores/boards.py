"""Leaderboards, a page at a time."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from data.db.database import Database, SqlRow
from data.moderation.bars import BARRED_MEMBERS
from data.scores import seasons
from data.scores.ratings import ALL_TIME, CASUAL, LIVE_LEDGER, MEMBER, STANDING
from data.scores.seasons import Season
from engine.errors import Refusal
from engine.rating import Standing

PAGE = 10

_BOARD = f"ledger = {LIVE_LEDGER} AND period = :period"


class Measure(StrEnum):
    RATING = "rating"
    WINS = "wins"
    STREAK = "streak"


_COLUMNS = {Measure.RATING: "merit", Measure.WINS: "wins", Measure.STREAK: "best_streak"}


@dataclass(frozen=True)
class Board:
    guild: int
    game: str
    measure: Measure = Measure.RATING
    period: int | None = None
    """A season's number, `ALL_TIME` or `CASUAL`. None is whichever season is open."""


class BoardLine(NamedTuple):
    rank: int
    """0 for someone whom a bar keeps off the board."""
    user_id: int | None
    """None, in a past season, for someone who has had their data deleted."""
    name: str
    standing: Standing


@dataclass(frozen=True)
class Page:
    board: Board
    """As it is shown: with its period known, and casual if the server has no rated game."""
    seasons: Sequence[Season]
    number: int
    """From 0."""
    players: int
    lines: Sequence[BoardLine]
    own: BoardLine | None

    @property
    def pages(self) -> int:
        return max(1, -(-self.players // PAGE))

    @property
    def season(self) -> Season | None:
        return next((each for each in self.seasons if each.number == self.board.period), None)


class _Ladder:
    """How many players stand above each score."""

    def __init__(self, crowds: Sequence[Sequence[int]], barred: Collection[int]) -> None:
        self.barred = barred
        """The members who are left out."""
        self._negated = [-score for score, _ in crowds]
        self._above = [0, *accumulate(players for _, players in crowds)]
        self.players: int = self._above[-1]

    @property
    def without_barred(self) -> str:
        """An SQL condition that leaves out the barred members. Empty if there are none."""
        return f"AND member NOT IN ({', '.join(map(str, self.barred))})" if self.barred else ""

    def above(self, score: int) -> int:
        return int(self._above[bisect_left(self._negated, -score)])

    def score_at(self, position: int) -> int:
        return int(-self._negated[bisect_right(self._above, position) - 1])


async def read_page(
    database: Database, board: Board, number: int | None = 0, user_id: int | None = None
) -> Page:
    """A page and that person's own line. With no `number`, the page that they are on."""
    known = await seasons.of_server(database, board.guild)
    board = await _as_shown(database, board, known)
    ladder, column = await _ladder(database, board), _COLUMNS[board.measure]
    own = await _own_row(database, board, user_id)
    if own and own["member"] in ladder.barred:
        own = None
    if number is None:
        number = await _position(database, board, ladder, own) // PAGE if own else 0
    number = max(0, min(number, (ladder.players - 1) // PAGE))

    rows = []
    if ladder.players:
        # Start at the page's first score, so that OFFSET skips only the players tied on it.
        score = ladder.score_at(number * PAGE)
        rows = await database.read(
            f"""
            SELECT {column}, member, user_id, name, {STANDING} FROM (
                SELECT member AS listed FROM standings WHERE {_BOARD} AND {column} <= :score
                {ladder.without_barred}
                ORDER BY {column} DESC, member LIMIT {PAGE} OFFSET :skipped
            ) CROSS JOIN standings ON {_BOARD} AND member = listed
            CROSS JOIN members ON members.id = member ORDER BY {column} DESC, member
            """,
            asdict(board) | {"score": score, "skipped": number * PAGE - ladder.above(score)},
        )
    lines = [_line(row, ladder) for row in rows]
    return Page(board, known, number, ladder.players, lines, _line(own, ladder) if own else None)


async def line_of(database: Database, board: Board, user_id: int) -> BoardLine | None:
    """One person's line on a board whose period is known."""
    own = await _own_row(database, board, user_id)
    return _line(own, await _ladder(database, board)) if own else None


async def _as_shown(database: Database, board: Board, known: Sequence[Season]) -> Board:
    if board.period not in (None, ALL_TIME, *(season.number for season in known)):
        raise Refusal("no-such-season", number=str(board.period))
    query = f"SELECT 1 FROM standings WHERE {_BOARD} LIMIT 1"
    if not (known and await database.read(query, asdict(board) | {"period": ALL_TIME})):
        return replace(board, measure=Measure.WINS, period=CASUAL)
    return replace(board, period=known[0].number) if board.period is None else board


async def _ladder(database: Database, board: Board) -> _Ladder:
    query = (
        f"SELECT score, players FROM crowds WHERE {_BOARD} AND measure = :measure AND players"
        " ORDER BY score DESC"
    )
    crowds = await database.read(query, asdict(board))
    barred = await database.read(
        f"SELECT member, {_COLUMNS[board.measure]} FROM standings"
        f" WHERE {_BOARD} AND member IN {BARRED_MEMBERS}",
        asdict(board),
    )
    if not barred:
        return _Ladder(crowds, ())
    fewer = Counter(score for _, score in barred)
    left = [(score, players - fewer.get(score, 0)) for score, players in crowds]
    return _Ladder(left, {member for member, _ in barred})


async def _own_row(database: Database, board: Board, user_id: int | None) -> SqlRow | None:
    rows = await database.read(
        f"SELECT {_COLUMNS[board.measure]}, member, user_id, name, {STANDING} FROM standings"
        f" CROSS JOIN members ON members.id = member WHERE {_BOARD} AND member = {MEMBER}",
        asdict(board) | {"user": user_id},
    )
    return rows[0] if rows else None


async def _position(database: Database, board: Board, ladder: _Ladder, own: SqlRow) -> int:
    score, member, *_ = own
    ((level,),) = await database.read(
        f"SELECT count(*) FROM standings INDEXED BY standings_by_{board.measure}"
        f" WHERE {_BOARD} AND {_COLUMNS[board.measure]} = :score AND member < :member"
        f" {ladder.without_barred}",
        asdict(board) | {"score": score, "member": member},
    )
    return ladder.above(score) + int(level)


def _line(row: SqlRow, ladder: _Ladder) -> BoardLine:
    score, member, user_id, name, *standing = row
    rank = 0 if member in ladder.barred else ladder.above(score) + 1
    return BoardLine(rank, user_id, name, Standing(*standing))
