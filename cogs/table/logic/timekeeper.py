"""Keeps every table's clock: its reminder, its expiry, and the time that it is owed."""

import asyncio
import logging
from dataclasses import dataclass, field
from functools import partial

from cogs.core.clock import Job, Scheduler, Timer
from cogs.core.signals import Signals
from cogs.core.uptime import Uptime
from cogs.table.logic import deadlines, throwers, turns
from cogs.table.logic.room import Room
from data.tables.table import Closure, Speed, Status, Table

log = logging.getLogger(__name__)

UNSHOWN_SECONDS = 10.0
"""Up to this much time owed is only waited out. More moves the deadline on the screens."""
UNSHOWN_SHARE = 0.1
"""But not until the deadline nears, if it is under this share of the time that is left."""
STILL_LOOKING_SECONDS = 60.0
"""On a slow table, how long someone who has just moved is spared the next nudge."""


@dataclass
class _Turn:
    """Its times are the monotonic clock's."""

    table: Table
    began: float
    ends: float
    """When the table's deadline comes."""
    delay: float | None = None
    """How long the mover's screen took to arrive. None while it is on its way."""
    refused: bool = False
    """The disk has refused a change, which may have been their move."""
    timers: list[Timer] = field(default_factory=list)


class Timekeeper:
    def __init__(self, room: Room, scheduler: Scheduler, signals: Signals, uptime: Uptime) -> None:
        self._room = room
        self._scheduler = scheduler
        self._signals = signals
        self._uptime = uptime
        self._turns: dict[int, _Turn] = {}
        self._running = False

    def halt(self) -> None:
        """Nobody can move, so no clock runs."""
        self._running = False
        for turn in self._turns.values():
            _cancel(turn)

    def go_on(self) -> None:
        self._running = True
        for turn in self._turns.values():
            # A screen that is still on its way was late for the outage, which is owed already.
            turn.began = self._scheduler.monotonic()
        for table in list(self._room.tables.values()):
            self.follow(table)

    def has_short_clock(self) -> bool:
        """Whether any clock is so near its end that a few seconds of an outage would matter."""
        return any(
            turn.table.status is Status.PLAYING
            and turn.table.has_clock
            and turn.table.clock.deadline is not None
            and self._left(turn) <= Speed.RELAXED.seconds
            for turn in self._turns.values()
        )

    def screen_arrived(self, shown: Table) -> None:
        """All who are waited for can see this turn, or cannot be reached: the clock starts."""
        turn = self._turns.get(shown.id)
        if turn and turn.delay is None and _same_turn(turn.table, shown):
            turn.delay = self._scheduler.monotonic() - turn.began if self._running else 0.0
            self.follow(turn.table)

    async def shift_deadlines(self) -> None:
        """The system's clock was set: give each table the deadline that its timers keep."""

        def shift(table: Table) -> Table:
            turn = self._turns.get(table.id)
            if turn is None or table.clock.deadline is None:
                return table
            off_by = self._left(turn) - (table.clock.deadline - self._scheduler.now())
            return deadlines.shift(table, off_by) if abs(off_by) > 1 else table

        await asyncio.gather(*(self._room.tend(number, shift) for number in list(self._turns)))

    def follow(self, table: Table) -> None:
        before = self._turns.pop(table.id, None)
        if before:
            _cancel(before)
        if table.is_over:
            return
        now = self._scheduler.monotonic()
        left = (table.clock.deadline or 0.0) - self._scheduler.now()
        turn = self._turns[table.id] = _Turn(table, now, now + left)
        if before and _same_turn(before.table, table):
            turn.began, turn.delay, turn.refused = before.began, before.delay, before.refused
            if before.table.clock.deadline == table.clock.deadline:
                turn.ends = before.ends
        if self._running and table.clock.deadline is not None:
            about = f"table {table.id}"
            turn.timers = [self._scheduler.later(*job, about) for job in self._jobs(turn)]

    def _jobs(self, turn: _Turn) -> list[tuple[float, Job]]:
        """What is to be done about a running clock, and in how many seconds."""
        table = turn.table
        timed = table.status is Status.PLAYING and table.has_clock
        if table.status is Status.PLAYING and table.awaited is None:
            return []
        if timed and turn.delay is None:
            return []
        left, owed = self._left(turn), self._owed(turn)
        jobs: list[tuple[float, Job]] = []
        if owed > UNSHOWN_SECONDS:
            jobs.append((left - owed / UNSHOWN_SHARE, partial(self._give_back, turn)))
        else:
            jobs.append((left + owed, partial(self._run_out, turn)))
        for user_id in throwers.might_be_waited_for(table) if timed else ():
            nudge_in = left + owed - table.clock_seconds + _patience(table, user_id)
            jobs.append((nudge_in, partial(self._nudge, table, user_id)))
        return jobs

    def _left(self, turn: _Turn) -> float:
        return turn.ends - self._scheduler.monotonic()

    def _owed(self, turn: _Turn) -> float:
        return self._uptime.outages.lost_since(turn.table.clock.set_at) + (turn.delay or 0.0)

    def note_refusal(self, table_id: int) -> None:
        if turn := self._turns.get(table_id):
            turn.refused = True

    def _stands(self, turn: _Turn) -> bool:
        """Whether nothing has happened to a table since this turn's timers were set."""
        return self._running and self._turns.get(turn.table.id) is turn

    async def _give_back(self, turn: _Turn) -> None:
        def extend(table: Table) -> Table:
            if not self._stands(turn):
                return table
            left = self._left(turn) + self._owed(turn)
            turn.delay, turn.refused = turn.delay and 0.0, False
            return deadlines.give_back(table, left, self._scheduler.now())

        await self._room.tend(turn.table.id, extend)

    async def _nudge(self, table: Table, user_id: int) -> None:
        self._signals.reminder_due.emit(table, user_id)

    async def _run_out(self, turn: _Turn) -> None:
        def expire(table: Table) -> Table:
            if not self._stands(turn):
                return table
            if table.status is Status.LOBBY:
                return turns.close(table, Closure.EXPIRED)
            if not table.has_clock:
                return turns.close(table, Closure.IDLE)
            log.info("table %d: the clock of seat %s ran out", table.id, table.turn)
            return turns.expire(table)

        # This stops all clocks if the bot cannot hear or store, and the turn then stands.
        await self._uptime.beat()
        await (self._give_back(turn) if turn.refused else self._room.tend(turn.table.id, expire))


def _cancel(turn: _Turn) -> None:
    for timer in turn.timers:
        timer.cancel()


def _same_turn(one: Table, other: Table) -> bool:
    return throwers.turn_of(one) == throwers.turn_of(other)


def _patience(table: Table, user_id: int) -> float:
    """How far into a turn its nudge comes."""
    if table.terms.speed is not Speed.SLOW or table.clock.hurried:
        return table.clock_seconds / 3
    return STILL_LOOKING_SECONDS if table.looking == user_id else 0.0
