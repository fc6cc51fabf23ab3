"""A server with 100,000 rated players and 1,000,000 finished games, and one a tenth its size.

A year of three-player games is written straight into each database, with no moves in their
records. The real rebuild then makes the ratings. A table goes on playing through that, through an
export, and through the server's deletion.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from itertools import accumulate, count, islice
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.report import Row, parser, percentile, progress, report
from cogs.core.clock import Clock, Scheduler
from cogs.core.luck import Luck
from cogs.core.signals import Signals
from cogs.scores.screens.leaderboard import leaderboard_screen
from cogs.table.logic import turns
from cogs.table.logic.room import Room
from cogs.ui.reader import Reader
from data.config.settings import Settings
from data.dates import DAY
from data.db.database import Database
from data.moderation.bars import Bars
from data.privacy import erasure
from data.scores import ratings, rebuild, results_csv, seasons
from data.scores.boards import PAGE, Board, Measure, read_page
from data.scores.results import FinishedGame, Player, record_game
from data.tables.table import Seat, Table, Terms
from data.text.texts import texts_for
from engine.game import Header, Outcome
from engine.record import Record
from engine.scoring import Score

GUILD, GAME = 1, "jumma"
YEAR = 365 * DAY
SCORES = (Score(1, 1, 1, won=True), Score(2, 2, 2), Score(2, 2, 2))
RECORD = Record(Header(GAME, len(SCORES)))
BATCH = 2000
SECONDS_BETWEEN_MOVES = 0.05
ANSWER_MS = 3000


class Disturbance(NamedTuple):
    seconds: float
    moves: int
    p99_move_ms: float
    slowest_move_ms: float
    """From when a move was due until it was on disk."""
    longest_stall_ms: float
    """Of the event loop."""
    longest_stall_cpu_ms: float
    """The loop's own work in one stretch, which other programs do not lengthen."""


@dataclass
class Club:
    database: Database
    players: int
    dice: Random = field(default_factory=lambda: Random(1))

    def __post_init__(self) -> None:
        self._skill = [self.dice.gauss(0, 0.5) for _ in range(self.players + 1)]
        # As anywhere, a few play a great deal and most only now and then.
        self._zeal = list(accumulate(self.dice.lognormvariate(0, 1) for _ in range(self.players)))
        self._table_ids = count(-1, -1)

    def table(self, first: int | None = None) -> list[int]:
        """Three players, the winner first."""
        seated = {first} if first else set()
        while len(seated) < len(SCORES):
            seated.update(self.dice.choices(range(1, self.players + 1), cum_weights=self._zeal))
        return sorted(seated, key=lambda player: self.dice.gauss(0, 1) - self._skill[player])

    async def fill(self, games: int) -> None:
        """Everyone plays at least once."""
        began = time.time() - YEAR
        async with self.database.transaction() as connection:
            await connection.executemany(
                "INSERT INTO members (id, guild_id, user_id, name) VALUES (?, ?, ?, ?)",
                ((n, GUILD, n, f"Player {n}") for n in range(1, self.players + 1)),
            )
            await ratings.live_ledger(connection, GUILD, GAME)
            numbers = iter(range(1, games + 1))
            while batch := {n: began + YEAR * n / games for n in islice(numbers, BATCH)}:
                season = await seasons.enter(connection, GUILD, min(batch.values()))
                await connection.executemany(
                    "INSERT INTO games"
                    " VALUES (?, ?, ?, ?, 1, 'win', NULL, ?, 0, 0, 0, ?, 2, 1, NULL)",
                    [
                        (n, GUILD, GAME, next(self._table_ids), season, at)
                        for n, at in batch.items()
                    ],
                )
                await connection.executemany(
                    "INSERT INTO records VALUES (?, ?, '')", [(n, RECORD.to_json()) for n in batch]
                )
                await connection.executemany(
                    "INSERT INTO results VALUES (?, ?, ?, NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                    self._results(batch),
                )

    def _results(self, batch: dict[int, float]) -> Iterator[tuple[object, ...]]:
        for number, at in batch.items():
            for seat, member in enumerate(self.table(number % self.players + 1)):
                yield (number, seat, member, at, *SCORES[seat])

    async def void_and_rebuild(self) -> None:
        await rebuild.set_voided(self.database, GUILD, 1, True)
        (ledger,) = await rebuild.due(self.database)
        assert await rebuild.rebuild(self.database, ledger)
        await rebuild.sweep(self.database)

    async def export(self) -> None:
        async for _ in results_csv.results_of(self.database, GUILD):
            pass

    async def erase(self) -> None:
        await erasure.forget_server(self.database, GUILD)
        await rebuild.sweep(self.database)

    async def record_one(self) -> tuple[float, float]:
        """Seconds on the clock and of CPU, with the commit."""
        seats = zip(self.table(), SCORES, strict=True)
        players = tuple(Player(n, f"Player {n}", None, score) for n, score in seats)
        ending = (RECORD, "", Outcome.WIN, players, True, False, False, time.time())
        game = FinishedGame(GUILD, next(self._table_ids), 1, *ending)
        began, cpu = time.perf_counter(), time.process_time()
        async with self.database.transaction() as connection:
            await record_game(connection, game)
        return time.perf_counter() - began, time.process_time() - cpu

    async def open_pages(self, pages: int) -> list[tuple[float, float]]:
        """Seconds on the clock and of CPU, from asking for a page to having its screen."""
        known = await seasons.of_server(self.database, GUILD)
        reader, dice, times = Reader(texts_for()), self.dice, []
        for _ in range(pages):
            period = dice.choice([ratings.ALL_TIME, None, dice.choice(known).number])
            board = Board(GUILD, GAME, dice.choice(list(Measure)), period)
            number = None if dice.random() < 0.2 else dice.randrange(self.players // PAGE)
            began, cpu = time.perf_counter(), time.process_time()
            page = await read_page(self.database, board, number, dice.randint(1, self.players))
            leaderboard_screen(page, reader)
            times.append((time.perf_counter() - began, time.process_time() - cpu))
            assert page.lines and (period != ratings.ALL_TIME or page.players == self.players)
        return times

    async def play_during(self, work: Awaitable[None], guild_id: int = GUILD) -> Disturbance:
        clock, job = Clock(), asyncio.ensure_future(work)
        signals, bars = Signals(Scheduler(clock)), Bars(self.database, clock.now)
        room = Room(self.database, clock, signals, Settings(), bars, Luck())
        began, table = time.perf_counter(), None
        stalls = asyncio.create_task(_stalls_until(job))
        moves: list[float] = []
        while not (job.done() and moves):
            if table is None or table.is_over:
                seats = tuple(Seat(n, f"Player {n}") for n in self.table())
                lobby = Table(guild_id, 1, 1, Terms(GAME, {}), seats)
                table = await room.open(turns.deal(lobby, 0, room.luck.seed()))
            due = time.perf_counter() + SECONDS_BETWEEN_MOVES
            await asyncio.sleep(SECONDS_BETWEEN_MOVES)
            table = await room.change(table.id, turns.play_as_medium)
            moves.append(1000 * (time.perf_counter() - due))
        await job
        seconds = time.perf_counter() - began
        return Disturbance(seconds, len(moves), percentile(moves, 0.99), max(moves), *await stalls)


async def _stalls_until(job: asyncio.Future[None]) -> tuple[float, float]:
    longest, busiest, nap = 0.0, 0.0, 0.005
    while not job.done():
        due, cpu = time.perf_counter() + nap, time.thread_time()
        await asyncio.sleep(nap)
        longest = max(longest, time.perf_counter() - due)
        busiest = max(busiest, time.thread_time() - cpu)
    return 1000 * longest, 1000 * busiest


async def measure(
    folder: Path, players: int, samples: int, step: Callable[[str], None]
) -> dict[str, float]:
    async with AsyncExitStack() as stack:
        clubs = []
        for size in (players // 10, players):
            step(f"Writing {10 * size:,} games")
            database = await Database.open(folder / f"{size}.db")
            stack.push_async_callback(database.close)
            clubs.append(Club(database, size))
            await clubs[-1].fill(10 * size)
        small, big = clubs
        step("Rebuilding beside a live table")
        await small.void_and_rebuild()
        jobs = {"rebuild": await big.play_during(big.void_and_rebuild())}
        step("Exporting beside a live table")
        jobs["export"] = await big.play_during(big.export())
        step("Opening pages")
        pages, pages_cpu = zip(*await big.open_pages(samples), strict=True)
        step("Recording results")
        # By turns, so that whatever else the computer does falls on both alike.
        costs = [(*await small.record_one(), *await big.record_one()) for _ in range(samples)]
        step("Deleting the server beside a live table")
        jobs["deletion"] = await big.play_during(big.erase(), GUILD + 1)
    small_s, small_cpu, big_s, big_cpu = map(fmean, zip(*costs, strict=True))
    return {
        "players": players,
        "results": 10 * players,
        "p50_page_ms": 1000 * percentile(pages, 0.5),
        "p99_page_ms": 1000 * percentile(pages, 0.99),
        "p99_page_cpu_ms": 1000 * percentile(pages_cpu, 0.99),
        "record_ms": 1000 * big_s,
        "record_growth": big_s / small_s,
        "record_cpu_growth": big_cpu / small_cpu,
        **{f"{job}_{n}": value for job in jobs for n, value in jobs[job]._asdict().items()},
    }


def rows_of(figures: dict[str, float]) -> Iterator[Row]:
    page, growth = figures["p99_page_ms"], figures["record_growth"]
    yield Row("A page with the caller's rank, median", f"{figures['p50_page_ms']:.1f} ms")
    yield Row("A page with the caller's rank, p99", f"{page:.1f} ms", "15 ms", page <= 15)
    yield Row("The same in CPU time", f"{figures['p99_page_cpu_ms']:.1f} ms")
    yield Row("Recording a result", f"{figures['record_ms']:.2f} ms")
    yield Row("That, over a tenth of the size", f"{growth:.2f}", "1.5", growth <= 1.5)
    yield Row("The same in CPU time", f"{figures['record_cpu_growth']:.2f}")
    for job in ("rebuild", "export", "deletion"):
        own = (figures[f"{job}_{name}"] for name in Disturbance._fields)
        seconds, moves, p99, slowest, stall, busy = own
        name = job.capitalize()
        yield Row(name, f"{seconds:.1f} s, beside {moves:,} moves")
        yield Row(f"{name}: a move, p99", f"{p99:.0f} ms")
        yield Row(f"{name}: slowest move", f"{slowest:.0f} ms", "3,000 ms", slowest < ANSWER_MS)
        yield Row(f"{name}: longest stall of the loop", f"{stall:.0f} ms; {busy:.0f} ms of CPU")


def main() -> None:
    args = parser(__doc__).parse_args()
    players, samples = (1500, 400) if args.quick else (100_000, 3000)
    with progress(args) as bar, TemporaryDirectory() as folder:
        task = bar.add_task("", total=8)

        def step(doing: str) -> None:
            bar.update(task, description=doing, advance=1)

        figures = asyncio.run(measure(Path(folder), players, samples, step))
    title = f"Leaderboards: {players:,} players, {10 * players:,} games"
    report(args, title, rows_of(figures), figures)


if __name__ == "__main__":
    main()
