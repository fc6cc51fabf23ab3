"""Which channel or thread a table's public messages are in."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial
from weakref import WeakValueDictionary

from cogs.delivery.readers import Readers
from cogs.delivery.threads import Threads
from cogs.table.logic.room import Room
from cogs.table.screens.titles import thread_name


@dataclass(eq=False)
class Placing:
    room: Room
    readers: Readers
    threads: Threads

    def __post_init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def place(self, table_id: int) -> int:
        """The channel of a table's message, once it has the thread that it wants."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            table = self.room.tables[table_id]
            if table.wants_thread and not table.is_over:
                name = thread_name(table, await self.readers.server(table.guild_id))
                thread_id = await self.threads.open(table.home_id, name)
                await self.move(table_id, thread_id or table.channel_id, table.home_id)
            return self.room.tables[table_id].channel_id

    async def move(self, table_id: int, channel_id: int, home_id: int) -> None:
        moved = partial(replace, channel_id=channel_id, home_id=home_id, wants_thread=False)
        await self.room.tend(table_id, moved)
