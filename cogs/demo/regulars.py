"""The demo's regulars are members to the bot, so their moves are made here, as a person's are."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from cogs.core.clock import Scheduler
from cogs.table.logic import turns
from cogs.table.logic.room import Room
from data.tables.table import Status, Table
from engine.ai import Level, choose


@dataclass
class Regulars:
    room: Room
    scheduler: Scheduler
    levels: Mapping[int | None, Level]
    """By user id."""
    pace: float

    def follow(self, table: Table) -> None:
        if self._level_to_move(table):
            job = partial(self.room.tend, table.id, partial(self._move, table.stamp))
            self.scheduler.later(self.pace, job, f"table {table.id}")

    def _move(self, stamp: int, table: Table) -> Table:
        level, seat = self._level_to_move(table), table.turn
        if level is None or seat is None or table.stamp != stamp:
            return table
        play = turns.game_of(table)
        move = choose(level, play.view(seat), turns.told_events(play), turns.chance(table))
        return turns.own_move(table, seat, move)

    def _level_to_move(self, table: Table) -> Level | None:
        if table.status is not Status.PLAYING or table.turn is None or table.awaited is None:
            return None
        return self.levels.get(table.seats[table.turn].user_id)
