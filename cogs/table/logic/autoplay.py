"""Makes the moves that need no person: computers', stand-ins' and forced ones.

All of them up to the next person's decision are a run. It is worked out at once and shown in a few
steps, so that the wait is short however long the run is.
"""

from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from cogs.core.clock import Job, Scheduler, Timer
from cogs.core.workers import Workers
from cogs.table.logic import turns
from cogs.table.logic.room import Room
from data.tables.table import Status, Table
from engine.ai import Level
from engine.game import State
from engine.moves import Move

STEPS = 3
"""The most pauses in a run, each as long as the `pace` setting."""


@dataclass
class _AutomaticMoves:
    first: int
    """The stamp at which it begins."""
    moves: dict[int, tuple[State, Move]] | None = None
    """By stamp, each with the position that it is for. None while they are being worked out."""
    skippable: bool = False
    """It is long, and ends the game."""
    steps_left: int = STEPS
    timer: Timer | None = None

    def fits(self, table: Table) -> bool:
        """A thrower who chooses a card meanwhile can lead the game away from what was planned."""
        if not _needs_nobody(table):
            return False
        if self.moves is None:
            return table.stamp == self.first
        planned = self.moves.get(table.stamp)
        return planned is not None and planned[0] == turns.game_of(table).state


class Autoplay:
    def __init__(self, room: Room, scheduler: Scheduler, workers: Workers, pace: float) -> None:
        self._room = room
        self._scheduler = scheduler
        self._workers = workers
        self._pace = pace
        self._runs: dict[int, _AutomaticMoves] = {}
        self._running = False

    def halt(self) -> None:
        self._running = False
        for table_id in list(self._runs):
            self._drop(table_id)

    def go_on(self) -> None:
        self._running = True
        for table in list(self._room.tables.values()):
            self.follow(table)

    async def skip(self, table_id: int) -> None:
        """Show the rest of a run at once."""
        if (run := self._runs.get(table_id)) and run.moves:
            run.steps_left = 1
            await self._step(table_id, run)

    def follow(self, table: Table) -> None:
        run, steps = self._runs.get(table.id), STEPS
        if run and not run.fits(table):
            # If a thrower's choice makes the run longer, the wait stays as short.
            steps = run.steps_left
            self._drop(table.id)
        if self._running and _needs_nobody(table) and table.id not in self._runs:
            run = self._runs[table.id] = _AutomaticMoves(table.stamp, steps_left=steps)
            self._later(table.id, run, 0, partial(self._work_out, table, run))

    def _drop(self, table_id: int) -> None:
        if timer := self._runs.pop(table_id).timer:
            timer.cancel()

    def _later(self, table_id: int, run: _AutomaticMoves, seconds: float, job: Job) -> None:
        if self._runs.get(table_id) is run:
            run.timer = self._scheduler.later(seconds, job, f"table {table_id}")

    async def _work_out(self, table: Table, run: _AutomaticMoves) -> None:
        began, moves = self._scheduler.monotonic(), {}
        while _needs_nobody(table):
            play = turns.game_of(table)
            assert play.turn is not None
            level = table.seats[play.turn].level or Level.MEDIUM
            move = await self._workers.move(
                level, play.view(play.turn), turns.told_events(play), turns.chance(table)
            )
            moves[table.stamp] = play.state, move
            table = turns.make_move(table, move, turns.unattended_mover(table))
        run.moves, run.skippable = moves, table.turn is None and len(moves) > STEPS
        thought = self._scheduler.monotonic() - began
        pause = self._pace if run.steps_left > 0 else 0.0
        self._later(table.id, run, pause - thought, partial(self._step, table.id, run))

    async def _step(self, table_id: int, run: _AutomaticMoves) -> None:
        def play(table: Table) -> Table:
            if self._runs.get(table_id) is not run or not run.moves:
                return table
            due = [stamp for stamp in run.moves if stamp >= table.stamp]
            share = ceil(len(due) / max(1, run.steps_left))
            run.steps_left -= 1
            for _ in range(share):
                if not run.fits(table):
                    break
                _, move = run.moves[table.stamp]
                table = turns.make_move(table, move, turns.unattended_mover(table))
            return replace(table, only_watching=run.skippable and run.fits(table))

        await self._room.tend(table_id, play)
        self._later(table_id, run, self._pace, partial(self._step, table_id, run))


def _needs_nobody(table: Table) -> bool:
    return table.status is Status.PLAYING and table.turn is not None and table.awaited is None
