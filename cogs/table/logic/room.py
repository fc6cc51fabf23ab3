"""The card room: every live table, and the one path by which any of them changes."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

from cogs.core.clock import Clock
from cogs.core.luck import Luck
from cogs.core.signals import Signals
from cogs.table.logic import deadlines, ending
from data.config.settings import Settings
from data.db.database import Connection, Database, StorageTrouble
from data.moderation.bars import Bars
from data.tables import table_store
from data.tables.table import Table
from engine.errors import Refusal

log = logging.getLogger(__name__)

Edit = Callable[[Table], Table | Sequence[Table]]
"""Returns the table as it should be, followed by any new tables; or raises a `Refusal`."""


class Room:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        signals: Signals,
        settings: Settings,
        bars: Bars,
        luck: Luck,
    ) -> None:
        self.luck = luck
        self._database = database
        self._clock = clock
        self._signals = signals
        self._bars = bars
        self._settings = settings
        self._locks: dict[int, asyncio.Lock] = {}
        self.tables: dict[int, Table] = {}
        """The tables as committed. One that is over stays until its last screens are delivered."""

    async def recover(self) -> None:
        for table in await table_store.load_live(self._database):
            self._keep(table)

    async def open(self, table: Table) -> Table:
        """Store a new table: a lobby, or one that is already dealt."""
        return await self._commit(None, [table])

    async def change(self, table_id: int, edit: Edit) -> Table:
        """Clicks, computers and clocks all come this way. Memory never gets ahead of the disk."""
        async with self._locks.get(table_id) or asyncio.Lock():
            before = self.tables.get(table_id)
            if before is None:
                raise Refusal("table-over")
            edited = edit(before)
            if edited is before:
                return before
            try:
                return await self._commit(before, [edited] if isinstance(edited, Table) else edited)
            except StorageTrouble:
                self._signals.table_write_refused.emit(table_id)
                raise

    async def tend(self, table_id: int, edit: Edit) -> None:
        """`change` for background work, which has nothing to do once the table is over."""
        try:
            await self.change(table_id, lambda table: table if table.is_over else edit(table))
        except Refusal as refusal:
            if refusal.code != "table-over":
                raise

    @asynccontextmanager
    async def transaction(self, edit: Callable[[Table], Table]) -> AsyncIterator[Connection]:
        """A transaction that also edits every live table. It must not move any game on."""
        concerned = sorted(n for n, table in self.tables.items() if edit(table) is not table)
        async with AsyncExitStack() as held:
            for table_id in concerned:
                await held.enter_async_context(self._locks.get(table_id) or asyncio.Lock())
            async with self._database.transaction() as connection:
                edited = [new for old in self.tables.values() if (new := edit(old)) is not old]
                if any(table.id not in concerned for table in edited):
                    raise Refusal("storage-locked")
                for table in edited:
                    await table_store.save(connection, table)
                yield connection
            for table in edited:
                self._keep(table)
                if not table.is_over:
                    self._signals.table_changed.emit(table)

    async def find(self, table_id: int) -> Table | None:
        """A live table, or one of the last few days."""
        return self.tables.get(table_id) or await table_store.find(self._database, table_id)

    async def clear(self, table_id: int) -> None:
        """Let go of a table that is over."""
        async with self._database.transaction() as connection:
            await table_store.clear(connection, table_id, self._clock.now())
        self.tables.pop(table_id, None)
        self._locks.pop(table_id, None)

    def in_server(self, guild_id: int) -> list[Table]:
        return [t for t in self.tables.values() if t.guild_id == guild_id and not t.is_over]

    def has_table_in(self, channel_id: int) -> bool:
        return any(t.channel_id == channel_id and not t.is_over for t in self.tables.values())

    def attended_by(self, user_id: int) -> list[Table]:
        return [table for table in self.tables.values() if table.is_attended_by(user_id)]

    def require_space_for(self, user_id: int) -> None:
        most = self._settings.tables_per_player
        if len(self.attended_by(user_id)) >= most:
            raise Refusal("too-many-tables", most=most)

    def require_space_in(self, guild_id: int) -> None:
        most = self._settings.tables_per_server
        if len(self.in_server(guild_id)) >= most:
            raise Refusal("server-full", most=most)

    async def _commit(self, before: Table | None, tables: Sequence[Table]) -> Table:
        self._check_newcomers(before, tables)
        tables = [
            ending.finish_off_if_deserted(ending.close_on_a_no_show(table)) for table in tables
        ]
        if len(tables) == 1 and _simply_goes_on(tables[0]):
            saved = [self._with_deadline(before, tables[0])]
            await table_store.update(self._database, saved[0])
        else:
            async with self._database.transaction() as connection:
                saved = [await self._save(connection, before if t.id else None, t) for t in tables]
        for table in saved:
            self._keep(table)
        for table in saved:
            if before is None or (before.id, before.status) != (table.id, table.status):
                log.info("table %d: %s", table.id, table.closure or table.status)
            self._signals.table_changed.emit(table)
        return saved[0]

    def _check_newcomers(self, before: Table | None, tables: Sequence[Table]) -> None:
        """A tournament's players were checked when they entered it."""
        seated = before.people if before else ()
        for table in tables:
            if table.terms.fixture is None:
                for user_id in set(table.people).difference(seated):
                    self._bars.require_free(table.guild_id, user_id)

    async def _save(self, connection: Connection, before: Table | None, table: Table) -> Table:
        if not table.id:
            # A game can be over as soon as it is dealt, and its result needs the table's id.
            table = await table_store.save(connection, table)
        table = self._with_deadline(
            before, await ending.conclude(connection, table, self._clock.now(), self.luck)
        )
        if table.is_over and not (before and before.is_over):
            await self._signals.table_ending.run(connection, table)
        return await table_store.save(connection, table)

    def _with_deadline(self, before: Table | None, table: Table) -> Table:
        now = self._clock.now()
        table = deadlines.after_change(before, table, now, self._settings.lobby_minutes * 60)
        return replace(table, touched_at=now)

    def _keep(self, table: Table) -> None:
        self.tables[table.id] = table
        self._locks.setdefault(table.id, asyncio.Lock())


def _simply_goes_on(table: Table) -> bool:
    """Whether a change concerns its own row alone, as nearly every move does."""
    return bool(table.id) and not table.is_over and not (table.play and table.play.result)
