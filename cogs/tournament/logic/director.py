"""Stores each change of a tournament, and keeps its tables and timer in step with that."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from weakref import WeakValueDictionary

from cogs.core.clock import Scheduler, Timer
from cogs.core.signals import Signals
from cogs.core.uptime import CLOCK_STEP_SECONDS, Uptime
from cogs.core.workers import Workers
from cogs.table.logic.room import Room
from cogs.tournament.logic import arena, fixtures, offers, progress, series
from data.db.database import Connection, Database
from data.moderation.bars import Bars
from data.scores import trophies
from data.scores.ratings import ratings_of
from data.tables.fixture import Fixture
from data.tables.table import Closure, Speed, Table
from data.tournaments.tournament import Phase, Tournament
from data.tournaments.tournament_store import TournamentStore, count_open, has_open_rerun
from engine.errors import Refusal

log = logging.getLogger(__name__)

Change = Callable[[Tournament, float], Tournament]
"""Given the tournament and the time, returns it as it should be, or raises a `Refusal`."""

MOST_OPEN = 10
"""Tournaments of one server that are not over."""
PAIRED_IN_A_THREAD = 64
"""A larger field goes to a worker, which costs memory but never holds the interpreter's lock."""


@dataclass(eq=False)
class Director:
    database: Database
    room: Room
    scheduler: Scheduler
    signals: Signals
    workers: Workers
    uptime: Uptime
    bars: Bars
    in_server: Callable[[int], object]

    def __post_init__(self) -> None:
        self.store = TournamentStore(self.database)
        self._awake = False
        self._queued: set[int] = set()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._timers: dict[int, Timer] = {}
        self._due: dict[int, float] = {}
        self._channels: dict[int, int] = {}
        self._offsets: dict[int, float] = {}
        """By running tournament, the system's clock less the monotonic one at its last step."""

    async def create(self, tournament: Tournament) -> Tournament:
        async with self.database.transaction() as connection:
            if await count_open(connection, tournament.guild_id) >= MOST_OPEN:
                raise Refusal("tournament-too-many", most=MOST_OPEN)
            if tournament.rerun_of and await has_open_rerun(
                connection, tournament.guild_id, tournament.rerun_of
            ):
                raise Refusal("tournament-rerun-open")
            tournament = tournament.with_clock(set_at=self.scheduler.now())
            tournament = await self.store.save(connection, None, tournament)
        log.info("tournament %d: created", tournament.id)
        self.reconcile_soon(tournament.id)
        return tournament

    async def change(
        self,
        tournament_id: int,
        step: Change,
        also: Callable[[Connection], Awaitable[object]] | None = None,
    ) -> Tournament:
        """The one way in which a stored tournament changes, for players, organisers and timers.

        `also` writes whatever else must be stored in the same transaction.
        """
        async with self.database.transaction() as connection:
            before = await self.store.find(tournament_id, connection)
            if before is None:
                raise Refusal("tournament-unknown")
            offset, lost = self._offset(), self._set_back_by(tournament_id)
            tournament = step(
                progress.set_back(before, lost) if lost else before, self.scheduler.now()
            )
            if tournament.phase.is_over and not before.phase.is_over:
                tournament = await self._open_next_edition(
                    connection, self._noting_bars(tournament)
                )
            if self.in_server(tournament.guild_id):
                tournament = progress.updating_advertisements(before, tournament)
            tournament = await self._save(connection, before, tournament)
            if also:
                await also(connection)
        self._offsets.pop(tournament_id, None)
        if tournament.phase.is_running:
            self._offsets[tournament_id] = offset
        if tournament.podium != before.podium:
            self.signals.scores_changed.emit(tournament.guild_id)
        if tournament.phase is not before.phase:
            log.info("tournament %d: %s", tournament.id, tournament.phase)
        if tournament is not before:
            self.reconcile_soon(tournament_id)
        return tournament

    def reconcile_soon(self, tournament_id: int) -> None:
        """Reconcile a tournament soon. Asking again before then does nothing."""
        if tournament_id not in self._queued:
            self._queued.add(tournament_id)
            self.scheduler.later(
                0, partial(self._reconcile, tournament_id), f"tournament {tournament_id}"
            )

    async def reconcile_all(self, guild_id: int | None = None) -> None:
        for tournament in await self.store.live(guild_id):
            self.reconcile_soon(tournament.id)

    def tables(self, tournament_id: int) -> dict[Fixture, Table]:
        """Its tables, including those that are over and still have screens to deliver."""
        return {
            fixture: table
            for table in self.room.tables.values()
            if (fixture := Fixture.of(table)) and fixture.tournament == tournament_id
        }

    async def ratings(self, tournament: Tournament) -> dict[int, int]:
        user_ids = [person.user_id for person in tournament.people if person.user_id]
        return await ratings_of(self.database, tournament.guild_id, tournament.setup.game, user_ids)

    async def wake(self, down_since: float) -> None:
        """Give every tournament back the time that the bot was down, and let them go on."""
        self._awake = False
        live = [tournament.id for tournament in await self.store.live()]
        for tournament_id in live:
            await self.change(
                tournament_id,
                lambda latest, now: progress.give_back_downtime(latest, down_since, now),
            )
        self._awake = True
        at_tables = filter(None, map(Fixture.of, self.room.tables.values()))
        for tournament_id in {*live, *(fixture.tournament for fixture in at_tables)}:
            self.reconcile_soon(tournament_id)
        await self.store.store_final_results()

    async def _reconcile(self, tournament_id: int) -> None:
        async with self._locks.setdefault(tournament_id, asyncio.Lock()):
            self._queued.discard(tournament_id)
            # After downtime nothing moves until `wake` has given the time back.
            self._awake = self._awake and self.uptime.is_up
            if not self._awake:
                return
            # Looked at before the tournament is read: a table that has left the room by now has its
            # result in what is read, so that its game is not dealt again.
            tables = self.tables(tournament_id)
            tournament = await self.store.find(tournament_id)
            now = self.scheduler.now()
            if tournament and (step := await self._next_step(tournament, now)):
                await self.change(tournament_id, step)
                self.reconcile_soon(tournament_id)
                return
            self._set_timer(tournament_id, tournament, now)
            self.signals.tournament_changed.emit(tournament_id, tournament)
            # Only now, so that the next edition's sign-up sheet comes below this one's podium.
            next_id = tournament and tournament.series and tournament.series.next_id
            if tournament and next_id and not tournament.messages.outbox:
                self.reconcile_soon(next_id)
            for table in tables.values():
                await self.room.tend(
                    table.id, lambda own: fixtures.aligned(own, tournament, self.scheduler.now())
                )
            if tournament and not tournament.is_paused:
                for fixture in fixtures.current(tournament):
                    if fixture not in tables:
                        await self._open(tournament, fixture)

    async def _next_step(self, tournament: Tournament, now: float) -> Change | None:
        if not tournament.phase.is_over and not self.in_server(tournament.guild_id):
            return _abandon
        if self._set_back_by(tournament.id):
            # Any change moves the deadlines, even one that does nothing else.
            return lambda latest, _: latest
        if offers.advance(tournament, now) is not tournament:
            return offers.advance
        if progress.wants_pairing(tournament, now):
            large = len(tournament.entrants) > PAIRED_IN_A_THREAD
            work = partial(progress.pair, tournament.scoresheet, tournament.setup, tournament.fit)
            pairing = await (self.workers.think(work) if large else asyncio.to_thread(work))
            return partial(progress.go_on, pairing=pairing)
        if progress.is_due(tournament, now):
            ratings = await self.ratings(tournament) if tournament.phase.is_before else {}
            return partial(progress.do_what_is_due, ratings=ratings)
        return arena.advance if arena.advance(tournament, now) is not tournament else None

    def _offset(self) -> float:
        return self.scheduler.now() - self.scheduler.monotonic()

    def _set_back_by(self, tournament_id: int) -> float:
        """How far the system's clock was set back since the tournament's last change.

        `change` moves its deadlines to match. A clock set forward counts as downtime instead.
        """
        offset = self._offset()
        lost = self._offsets.get(tournament_id, offset) - offset
        return lost if lost >= CLOCK_STEP_SECONDS else 0.0

    def has_short_clock(self) -> bool:
        """Whether a check-in or a round ends so soon that seconds of an outage would matter."""
        soon = self.scheduler.now() + Speed.RELAXED.seconds
        return any(moment < soon for moment in self._due.values())

    def _set_timer(self, tournament_id: int, tournament: Tournament | None, now: float) -> None:
        if timer := self._timers.pop(tournament_id, None):
            timer.cancel()
            del self._due[tournament_id]
        if tournament and (moment := progress.next_due(tournament)) is not None:
            moment = min(moment, arena.next_look(tournament, now) or moment)
            job, self._due[tournament_id] = partial(self._reconcile, tournament_id), moment
            self._timers[tournament_id] = self.scheduler.at(
                moment, job, f"tournament {tournament_id}"
            )

    async def _open(self, tournament: Tournament, fixture: Fixture) -> None:
        if tournament.is_arena or fixtures.walk_over(tournament, fixture) is tournament:
            await self.room.open(fixtures.table_for(tournament, fixture, self.room.luck.seed()))
        else:
            await self.change(tournament.id, lambda latest, _: fixtures.walk_over(latest, fixture))

    async def score_table(self, connection: Connection, table: Table) -> None:
        """A game's result and its place in the standings are one write."""
        fixture = Fixture.of(table)
        if fixture and (tournament := await self.store.find(fixture.tournament, connection)):
            if table.closure is Closure.SERVER_GONE:
                after = _abandon(tournament, self.scheduler.now())
            else:
                after = fixtures.table_ended(tournament, table, self.scheduler.now())
            await self._save(connection, tournament, after)

    def follow_table(self, table: Table) -> None:
        """Reconcile when a table ends or changes channel, since the live message links to it."""
        if fixture := Fixture.of(table):
            moved = self._channels.pop(table.id, None) != table.channel_id
            if not table.is_over:
                self._channels[table.id] = table.channel_id
            if moved or table.is_over:
                self.reconcile_soon(fixture.tournament)

    def _noting_bars(self, ended: Tournament) -> Tournament:
        """As with a season, a bar that holds at the end keeps a player off the podium for good."""
        for person in ended.people:
            if person.user_id and self.bars.holds(ended.guild_id, person.user_id):
                ended = ended.with_person(person._replace(barred=True))
        return ended

    async def _open_next_edition(self, connection: Connection, ended: Tournament) -> Tournament:
        now = self.scheduler.now()
        ended = series.counting_entries(ended, now)
        edition = series.next_edition(ended, now, self.room.luck)
        if edition is None or ended.series is None:
            return ended
        edition = await self.store.save(connection, None, edition)
        log.info("tournament %d: created to follow %d", edition.id, ended.id)
        return replace(ended, series=replace(ended.series, next_id=edition.id))

    async def _save(
        self, connection: Connection, before: Tournament, tournament: Tournament
    ) -> Tournament:
        if tournament is before:
            return tournament
        if tournament.podium != before.podium:
            assert tournament.ended_at is not None
            places = [(one.user_id, n) for n, one in enumerate(tournament.podium, 1) if one.user_id]
            about = (tournament.guild_id, tournament.id, tournament.title, tournament.setup.game)
            await trophies.award(connection, *about, places, tournament.ended_at)
        return await self.store.save(connection, before, tournament)


def _abandon(tournament: Tournament, now: float) -> Tournament:
    """Cancel it and stop its series, in silence: its server has removed the bot."""
    if tournament.phase.is_over:
        return tournament
    stopped = tournament.series and replace(tournament.series, stopped=True)
    return replace(progress.end(tournament, Phase.CANCELLED, now), series=stopped).with_messages(
        outbox=()
    )
