"""Stores each change of an event, and keeps its tables and timer in step with what is stored."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from cogs.core.clock import Scheduler, Timer
from cogs.core.signals import Signals
from cogs.core.uptime import CLOCK_STEP_SECONDS, Uptime
from cogs.core.workers import Thinker
from cogs.table.logic.room import Room
from cogs.tournament.logic import fixtures, offers, progress, series
from data.db.database import Connection, Database
from data.scores import trophies
from data.scores.ratings import ratings_of
from data.tables.fixture import Fixture
from data.tables.table import Closure, Table
from data.tournaments.tournament import Event, Phase
from data.tournaments.tournament_store import EventStore, count_open, has_open_rerun
from engine.errors import Refusal

log = logging.getLogger(__name__)

Step = Callable[[Event, float], Event]
"""Given the event and the time, returns the event as it should be; or raises a `Refusal`."""

MOST_OPEN = 10
"""Events of one server that are not over."""
PAIRED_IN_A_THREAD = 64
"""A larger field goes to a worker, which costs memory but never holds the interpreter's lock."""


class Director:
    def __init__(
        self,
        database: Database,
        room: Room,
        scheduler: Scheduler,
        signals: Signals,
        thinker: Thinker,
        uptime: Uptime,
        in_server: Callable[[int], object],
    ) -> None:
        self.events = EventStore(database)
        self._database = database
        self.room = room
        self._scheduler = scheduler
        self._signals = signals
        self._thinker = thinker
        self._uptime = uptime
        self._in_server = in_server
        self._awake = False
        self._queued: set[int] = set()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._timers: dict[int, Timer] = {}
        self._channels: dict[int, int] = {}
        self._offsets: dict[int, float] = {}
        """For each running event, the system's clock less the monotonic one at its last step."""

    async def create(self, event: Event) -> Event:
        async with self._database.transaction() as connection:
            if await count_open(connection, event.guild_id) >= MOST_OPEN:
                raise Refusal("tourney-too-many", most=MOST_OPEN)
            if event.rerun_of and await has_open_rerun(connection, event.guild_id, event.rerun_of):
                raise Refusal("tourney-rerun-open")
            event = replace(event, wound_at=self._scheduler.now())
            event = await self.events.save(connection, None, event)
        log.info("tournament %d: created", event.id)
        self.attend(event.id)
        return event

    async def change(self, event_id: int, step: Step) -> Event:
        """Players, organisers and timers all come this way."""
        async with self._database.transaction() as connection:
            before = await self.events.find(event_id, connection)
            if before is None:
                raise Refusal("tourney-unknown")
            offset, lost = self._offset(), self._set_back_by(event_id)
            event = step(progress.set_back(before, lost) if lost else before, self._scheduler.now())
            if event.phase.is_over and not before.phase.is_over:
                event = await self._open_next_edition(connection, event)
            event = await self._save(connection, before, event)
        self._offsets.pop(event_id, None)
        if event.phase.is_running:
            self._offsets[event_id] = offset
        if event.podium != before.podium:
            self._signals.scores_changed.emit(event.guild_id)
        if event.phase is not before.phase:
            log.info("tournament %d: %s", event.id, event.phase)
        if event is not before:
            self.attend(event_id)
        return event

    def attend(self, event_id: int) -> None:
        """Reconcile an event soon. Asking again before then does nothing."""
        if event_id not in self._queued:
            self._queued.add(event_id)
            self._scheduler.later(0, partial(self._reconcile, event_id), f"tournament {event_id}")

    async def attend_all(self, guild_id: int | None = None) -> None:
        for event in await self.events.live(guild_id):
            self.attend(event.id)

    def tables(self, event_id: int) -> dict[Fixture, Table]:
        """An event's tables, including those that are over and still have screens to deliver."""
        named = ((Fixture.of(table), table) for table in self.room.tables.values())
        return {fixture: table for fixture, table in named if fixture and fixture.event == event_id}

    async def ratings(self, event: Event) -> dict[int, int]:
        user_ids = [person.user_id for person in event.people if person.user_id]
        return await ratings_of(self._database, event.guild_id, event.setup.game, user_ids)

    async def wake(self, down_since: float) -> None:
        self._awake = False
        live = [event.id for event in await self.events.live()]
        for event_id in live:
            await self.change(event_id, lambda e, now: progress.give_back(e, down_since, now))
        self._awake = True
        at_tables = filter(None, map(Fixture.of, self.room.tables.values()))
        for event_id in {*live, *(fixture.event for fixture in at_tables)}:
            self.attend(event_id)
        await self.events.store_final_results()

    async def _reconcile(self, event_id: int) -> None:
        async with self._locks.setdefault(event_id, asyncio.Lock()):
            self._queued.discard(event_id)
            # After downtime nothing moves until `_wake` has given the time back.
            self._awake = self._awake and self._uptime.is_up
            if not self._awake:
                return
            # Looked at before the event is read: a table that has left the room by now has its
            # result in what is read, so that its game is not dealt again.
            tables = self.tables(event_id)
            event = await self.events.find(event_id)
            if event and (step := await self._next_step(event)):
                await self.change(event_id, step)
                self.attend(event_id)
                return
            self._set_alarm(event_id, event)
            self._signals.tournament_changed.emit(event_id, event)
            # Only now, so that the next edition's sign-up sheet comes below this one's podium.
            if event and event.series and event.series.next_id and not event.outbox:
                self.attend(event.series.next_id)
            for table in tables.values():
                await self.room.tend(table.id, partial(self._aligned, event))
            if event and event.paused_at is None:
                for fixture in fixtures.current(event):
                    if fixture not in tables:
                        await self._open(event, fixture)

    async def _next_step(self, event: Event) -> Step | None:
        now = self._scheduler.now()
        if not event.phase.is_over and not self._in_server(event.guild_id):
            return _abandon
        if self._set_back_by(event.id):
            return lambda latest, _: latest
        if offers.tend(event, now) is not event:
            return offers.tend
        if progress.wants_pairing(event, now):
            large = len(event.entrants) > PAIRED_IN_A_THREAD
            work = partial(progress.pair, event.cup, event.setup)
            pairing = await (self._thinker.think(work) if large else asyncio.to_thread(work))
            return partial(progress.go_on, pairing=pairing)
        if progress.is_due(event, now):
            ratings = await self.ratings(event) if event.phase is Phase.CHECK_IN else {}
            return partial(progress.ring, ratings=ratings)
        return None

    def _offset(self) -> float:
        return self._scheduler.now() - self._scheduler.monotonic()

    def _set_back_by(self, event_id: int) -> float:
        """Any step makes up for this. A clock set forward is given back as downtime instead."""
        offset = self._offset()
        lost = self._offsets.get(event_id, offset) - offset
        return lost if lost >= CLOCK_STEP_SECONDS else 0.0

    def _set_alarm(self, event_id: int, event: Event | None) -> None:
        if timer := self._timers.pop(event_id, None):
            timer.cancel()
        if event and (moment := progress.alarm(event)) is not None:
            job = partial(self._reconcile, event_id)
            self._timers[event_id] = self._scheduler.at(moment, job, f"tournament {event_id}")

    def _aligned(self, event: Event | None, table: Table) -> Table:
        return fixtures.aligned(table, event, self._scheduler.now())

    async def _open(self, event: Event, fixture: Fixture) -> None:
        if fixtures.walk_over(event, fixture) is event:
            await self.room.open(fixtures.table_for(event, fixture, self.room.luck.seed()))
        else:
            await self.change(event.id, lambda latest, _: fixtures.walk_over(latest, fixture))

    async def score_table(self, connection: Connection, table: Table) -> None:
        """A game's result and its place in the standings are one write."""
        fixture = Fixture.of(table)
        if fixture and (event := await self.events.find(fixture.event, connection)):
            if table.closure is Closure.SERVER_GONE:
                await self._save(connection, event, _abandon(event, self._scheduler.now()))
            else:
                await self._save(connection, event, fixtures.table_ended(event, table))

    def follow_table(self, table: Table) -> None:
        """Reconcile when a table ends or changes channel, since the live message links to it."""
        if fixture := Fixture.of(table):
            moved = self._channels.pop(table.id, None) != table.channel_id
            if not table.is_over:
                self._channels[table.id] = table.channel_id
            if moved or table.is_over:
                self.attend(fixture.event)

    async def _open_next_edition(self, connection: Connection, ended: Event) -> Event:
        now = self._scheduler.now()
        ended = series.counting_entries(ended, now)
        edition = series.next_edition(ended, now, self.room.luck)
        if edition is None or ended.series is None:
            return ended
        edition = await self.events.save(connection, None, edition)
        log.info("tournament %d: created to follow %d", edition.id, ended.id)
        return replace(ended, series=replace(ended.series, next_id=edition.id))

    async def _save(self, connection: Connection, before: Event, event: Event) -> Event:
        if event is before:
            return event
        if event.podium != before.podium:
            assert event.ended_at is not None
            places = [(one.user_id, n) for n, one in enumerate(event.podium, 1) if one.user_id]
            about = (event.guild_id, event.id, event.title, event.setup.game)
            await trophies.award(connection, *about, places, event.ended_at)
        return await self.events.save(connection, before, event)


def _abandon(event: Event, now: float) -> Event:
    """Cancel it and stop its series, in silence: its server has removed the bot."""
    if event.phase.is_over:
        return event
    stopped = event.series and replace(event.series, stopped=True)
    return replace(progress.end(event, Phase.CANCELLED, now), outbox=(), series=stopped)
