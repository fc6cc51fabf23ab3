"""Copies the preference about trumps into people's seats, where the table's pure logic finds it."""

from dataclasses import dataclass, field
from functools import partial

from cogs.core.clock import Scheduler
from cogs.table.logic import throwing
from cogs.table.logic.room import Room
from data.db.documents import Documents
from data.settings.preferences import Preferences
from data.tables.table import Status, Table


@dataclass(eq=False)
class TrumpPreference:
    scheduler: Scheduler
    preferences: Documents[Preferences]
    room: Room
    _copied: set[int] = field(default_factory=set)

    def follow(self, table: Table) -> None:
        """Once for each game, whichever way it came to be dealt."""
        if table.status is not Status.PLAYING:
            self._copied.discard(table.id)
        elif table.id not in self._copied:
            self._copied.add(table.id)
            for user_id in table.people:
                self.scheduler.later(0, partial(self._copy, table, user_id), f"table {table.id}")

    async def follow_person(self, user_id: int) -> None:
        for table in self.room.attended_by(user_id):
            await self._copy(table, user_id)

    async def _copy(self, table: Table, user_id: int) -> None:
        keeps = (await self.preferences.get(user_id)).keeps_trumps
        edit = partial(throwing.set_keeps_trumps, user_id=user_id, keeps=keeps)
        await self.room.tend(table.id, edit)
