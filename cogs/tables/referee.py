"""Keeps every table moving: computers' moves, forced moves, nudges and clocks."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from cogs.tables import deadlines, turns
from cogs.tables.clock import Job, Scheduler, Timer
from cogs.tables.room import Room
from cogs.tables.thinker import Thinker
from data.tables import Closure, Speed, Status, Table
from engine.ai import Level
from engine.scoring import Mover

log = logging.getLogger(__name__)

UNSHOWN_DELAY_SECONDS = 2.0
"""A screen later than this moves the stored deadline. A smaller delay is only waited out."""
STILL_LOOKING_SECONDS = 60.0
"""On a slow table, how long someone who has just moved is spared the next nudge."""


@dataclass
class _Turn:
    identity: tuple[int, int, int | None]
    began: float
    delay: float | None = None
    """How long the mover's screen took to arrive. None while it is on its way."""
    timers: list[Timer] = field(default_factory=list)


class Referee:
    def __init__(self, room: Room, scheduler: Scheduler, thinker: Thinker, pace: float) -> None:
        self._room = room
        self._scheduler = scheduler
        self._thinker = thinker
        self._pace = pace
        self._turns: dict[int, _Turn] = {}
        self._running = False
        self.nudgers: list[Callable[[Table], None]] = []
        """Told, perhaps more than once a turn, that the mover should be reminded."""
        room.watchers.append(self._watch)

    def halt(self) -> None:
        """Nobody can click while the gateway is down, so nothing moves."""
        self._running = False
        for table_id in list(self._turns):
            self._forget(table_id)

    def go_on(self) -> None:
        self._running = True
        for table in list(self._room.tables.values()):
            self._watch(table)

    def screen_arrived(self, shown: Table) -> None:
        """The mover can see this turn, or cannot be reached at all: their clock starts."""
        turn = self._turns.get(shown.id)
        if turn is None or turn.delay is not None or turn.identity != deadlines.turn_of(shown):
            return
        now = self._scheduler.now()
        if now - turn.began <= UNSHOWN_DELAY_SECONDS:
            turn.delay = now - turn.began
            self._watch(self._room.tables[shown.id])
        else:
            self._later(shown, 0, partial(self._make_up_for_delay, shown.id, turn, now))

    def _watch(self, table: Table) -> None:
        previous = self._forget(table.id)
        if table.is_over or not self._running:
            return
        now = self._scheduler.now()
        turn = self._turns[table.id] = _Turn(deadlines.turn_of(table), now)
        if previous and previous.identity == turn.identity:
            turn.began, turn.delay = previous.began, previous.delay

        jobs: list[tuple[float, Job]] = []
        if table.status is Status.PLAYING and table.awaited is None:
            jobs = [(turn.began + self._pace, partial(self._move_unattended, table))]
        elif table.deadline is None:
            pass
        elif table.status is Status.LOBBY or not table.has_clock:
            jobs = [(table.deadline, partial(self._run_out, table))]
        elif turn.delay is not None:
            deadline = table.deadline + turn.delay
            nudge_at = deadline - table.clock_seconds + _patience(table)
            jobs = [
                (nudge_at, partial(self._nudge, table)),
                (deadline, partial(self._run_out, table)),
            ]
        turn.timers = [self._later(table, moment - now, job) for moment, job in jobs]

    def _forget(self, table_id: int) -> _Turn | None:
        turn = self._turns.pop(table_id, None)
        for timer in turn.timers if turn else ():
            timer.cancel()
        return turn

    def _later(self, table: Table, seconds: float, job: Job) -> Timer:
        return self._scheduler.later(seconds, job, f"table {table.id}")

    async def _make_up_for_delay(self, table_id: int, late: _Turn, arrived: float) -> None:
        def extend(table: Table) -> Table:
            turn = self._turns.get(table_id)
            if turn is None or turn.identity != late.identity or turn.delay is not None:
                return table
            return deadlines.give_back(table, late.began, arrived) if table.has_clock else table

        await self._room.tend(table_id, extend)
        turn = self._turns.get(table_id)
        if turn and turn.identity == late.identity:
            turn.delay = 0.0
            self._watch(self._room.tables[table_id])

    async def _move_unattended(self, seen: Table) -> None:
        play = turns.game_of(seen)
        assert play.turn is not None
        level = seen.seats[play.turn].level or Level.MEDIUM
        move = await self._thinker.move(
            level, play.view(play.turn), play.events, turns.chance(seen)
        )

        def make(table: Table) -> Table:
            if deadlines.turn_of(table) != deadlines.turn_of(seen):
                return table
            return turns.make_move(table, move, turns.unattended_mover(table))

        await self._room.tend(seen.id, make)

    async def _nudge(self, table: Table) -> None:
        for nudger in self.nudgers:
            nudger(table)

    async def _run_out(self, seen: Table) -> None:
        def expire(table: Table) -> Table:
            if (table.deadline, table.stamp) != (seen.deadline, seen.stamp) or not self._running:
                return table
            if table.status is Status.LOBBY:
                return turns.close(table, Closure.EXPIRED)
            if not table.has_clock:
                return turns.close(table, Closure.IDLE)
            log.info("table %d: the clock of seat %s ran out", table.id, table.turn)
            return turns.expire(table)

        await self._room.tend(seen.id, expire)


def _patience(table: Table) -> float:
    """How far into a turn its nudge comes."""
    if table.terms.speed is not Speed.SLOW or table.hurried:
        return table.clock_seconds / 3
    steps = turns.game_of(table).steps
    just_moved = table.movers.endswith(Mover.PERSON) and steps[-1].seat == table.turn
    return STILL_LOOKING_SECONDS if just_moved else 0.0
