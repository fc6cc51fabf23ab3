"""Keeps each tournament's live message up to date, and delivers its announcements once each."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from cogs.delivery.content import Content
from cogs.delivery.faults import Fault
from cogs.delivery.live_message import LiveMessage
from cogs.delivery.readers import Readers
from cogs.delivery.sender import Courier
from cogs.tournament.logic.director import Director
from cogs.tournament.logic.duration import event_seconds
from cogs.tournament.logic.fixtures import spare_threads
from cogs.tournament.logic.progress import podium_refused
from cogs.tournament.screens.announcements import (
    ADVERTISEMENTS,
    advertisement,
    announcement,
    named_in,
    podium_screen,
)
from cogs.tournament.screens.live_message import board_screen, likely_fields
from cogs.ui.parts import Screen
from cogs.ui.reader import Reader
from data.db.database import Connection, Database
from data.messages.keys import AnnouncementKey, TournamentKey
from data.messages.postings import Posting
from data.tournaments import announcements
from data.tournaments.announcements import Posted
from data.tournaments.tournament import REDRAW, Announcement, Event, Keepsake

BOARD_SECONDS = 3.0
"""Between two edits of a live message. It shares its channel's limit with everything else."""
RETRY_SECONDS = 60.0


class Audience(NamedTuple):
    """Where the server hears of its tournaments, and the role that is pinged."""

    channel_id: int
    role_id: int | None


@dataclass
class _Stage:
    event: Event
    board: LiveMessage
    telling: bool = False
    archived: set[int] = field(default_factory=set)


class Herald:
    def __init__(
        self,
        database: Database,
        director: Director,
        courier: Courier,
        readers: Readers,
        pace: float,
        audience: Callable[[Event], Awaitable[Audience | None]],
    ) -> None:
        self._audience = audience
        self._database = database
        self._correcting = asyncio.Lock()
        self._director = director
        self._courier = courier
        self._scheduler = courier.scheduler
        self._readers = readers
        self._interval = BOARD_SECONDS * min(pace, 1.0)
        self._stages: dict[int, _Stage] = {}

    def board(self, event: Event) -> LiveMessage:
        return self._stage(event).board

    async def screen(self, event: Event, reader: Reader) -> Screen:
        """What the live message shows, for any reader."""
        lengths = await self.lengths(event)
        return board_screen(event, self.channels(event), lengths, reader)

    async def lengths(self, event: Event) -> dict[int, float]:
        return {
            count: await asyncio.to_thread(event_seconds, event.setup, count)
            for count in likely_fields(event)
        }

    def channels(self, event: Event) -> dict[int, int]:
        """Where each match of the latest round is played, once that is settled."""
        return {
            fixture.match: table.channel_id
            for fixture, table in self._director.tables(event.id).items()
            if fixture.round == len(event.rounds) - 1 and not table.wants_thread
        }

    def try_again_in(self, guild_id: int) -> None:
        for stage in self._stages.values():
            if stage.event.guild_id == guild_id:
                stage.board.unblock()
                if stage.event.podium_due:
                    hasten = partial(self._director.change, stage.event.id, _podium_now)
                    self._scheduler.spawn(hasten(), stage.board.key)

    async def sweep(self) -> None:
        """Stop keeping track of the messages that a crash left with nothing to look after them."""
        for key in self._courier.keys(TournamentKey):
            event = await self._director.events.find(key.tournament)
            told = {_key(event, each) for each in event.outbox} if event else set()
            stale = isinstance(key, AnnouncementKey) and key not in told
            if event is None or _is_done(event) or stale:
                await self._courier.forget([key])
        await self.take_out_deleted_names()

    def _stage(self, event: Event) -> _Stage:
        if event.id not in self._stages:
            render, place = partial(self._render, event), partial(self._channel, event)
            board = LiveMessage(self._courier, _key(event), render, place)
            board.pause, board.is_urgent = lambda: self._interval, lambda: False
            self._stages[event.id] = _Stage(event, board)
        return self._stages[event.id]

    def present(self, event_id: int, event: Event | None) -> None:
        if event and not _is_done(event):
            stage = self._stage(event)
            stage.event = event
            stage.board.refresh()
            self._archive_spare_threads(stage)
            if event.outbox and not stage.telling:
                stage.telling = True
                self._scheduler.later(
                    0, partial(self._tell, stage, event.outbox[0]), str(_key(event))
                )
        elif gone := self._stages.pop(event_id, None):
            forget = partial(self._courier.forget, [gone.board.key])
            gone.board.refresh(lambda: self._scheduler.spawn(forget(), str(gone.board.key)))

    def _archive_spare_threads(self, stage: _Stage) -> None:
        spare = set(spare_threads(stage.event))
        for thread_id in spare - stage.archived:
            self._courier.threads.archive(thread_id, self._director.room.has_table_in)
        stage.archived = spare

    async def _tell(self, stage: _Stage, told: Announcement) -> None:
        """One at a time, to keep their order.

        Its posting is stored before it is sent and outlives its place in the outbox, so wherever
        a crash falls it is either found again or not yet sent.
        """
        key = _key(stage.event, told)

        def delivered(fault: Fault | None = None) -> None:
            self._scheduler.later(0, partial(self._strike_off, stage, told, fault), str(key))

        if told.kind == REDRAW:
            await self._redraw(stage.event, delivered)
            return
        audience = await self._audience(stage.event) if told.kind in ADVERTISEMENTS else None
        if told.kind == "last-call" and stage.event.series and not stage.event.people:
            # Its sign-up sheet may be a month old, and check-in has nobody to mention.
            audience = audience or Audience(stage.event.channel_id, None)

        async def render() -> Content | None:
            event = await self._director.events.find(stage.event.id)
            # The director's word may be older than the last delivery.
            latest = [one for one in event.outbox if one.serial == told.serial] if event else []
            if event is None or not latest:
                return None
            reader = await self._readers.server(event.guild_id)
            if told.kind not in ADVERTISEMENTS:
                people = latest[0].people
                for_anyone = not people or any(person.user_id for person in people)
                return Content(announcement(event, latest[0], reader), worth_posting=for_anyone)
            if audience is None:
                return None
            note = advertisement(event, told.kind, audience.role_id, reader)
            return Content(note, worth_posting=event.phase.is_before)

        async def place() -> int:
            return audience.channel_id if audience else await self._channel(stage.event)

        message = LiveMessage(self._courier, key, render, place)
        message.refresh(lambda: delivered(message.blocked))

    async def _strike_off(self, stage: _Stage, told: Announcement, fault: Fault | None) -> None:
        """Take an announcement out of the outbox. At the end, note the messages that stay."""
        key = _key(stage.event, told)
        lasting = {False: stage.board.writer.posting}
        if told.kind == "podium":
            lasting[True] = self._courier.postings.get(str(key))
        keepsakes = [
            Keepsake(posting.channel_id, posting.message_id, is_podium)
            for is_podium, posting in lasting.items()
            if posting and posting.message_id
        ]

        def without_it(event: Event, now: float) -> Event:
            if told.kind == "podium":
                refused = fault is Fault.BARRED
                event = podium_refused(event, now) if refused else replace(event, podium_due=None)
            if event.phase.is_over and event.rounds:
                kept = tuple(dict.fromkeys((*event.keepsakes, *keepsakes)))
                event = replace(event, keepsakes=kept)
            return replace(event, outbox=tuple(o for o in event.outbox if o.serial != told.serial))

        async with self._database.transaction() as connection:
            if event := await self._director.events.find(stage.event.id, connection):
                posting = self._courier.postings.get(str(key))
                await self._keep_if_it_names_anyone(connection, event, told.serial, posting)
        if event:
            await self._director.change(stage.event.id, without_it)
        await self._courier.forget([key])
        if told.kind == "podium" and fault is None:
            stage.board.unblock()
        stage.telling = False
        self._director.attend(stage.event.id)
        self._scheduler.later(0, self.take_out_deleted_names, "names")

    async def _redraw(self, known: Event, then: Callable[[], None]) -> None:
        """Write over the messages that an event has left behind, since a name was deleted."""
        event = await self._director.events.find(known.id) or known
        reader = await self._readers.server(event.guild_id)
        # Until the event is filed, its live message keeps up by itself.
        for channel_id, message_id, is_podium in event.keepsakes:
            if not (is_podium or event.filed):
                continue
            screen = podium_screen(event, reader) if is_podium else await self.screen(event, reader)
            if not await self._courier.correct(channel_id, message_id, screen):
                again = partial(self._redraw, known, then)
                self._scheduler.later(RETRY_SECONDS, again, str(_key(known)))
                return
        then()

    async def take_out_deleted_names(self) -> None:
        """Of the announcements that have been posted."""
        async with self._correcting:
            for posted in await announcements.outdated(self._database):
                if event := await self._director.events.find(posted.tournament_id):
                    reader = await self._readers.server(event.guild_id)
                    note = announcement(event, posted.told, reader)
                    if not await self._courier.correct(posted.channel_id, posted.message_id, note):
                        self._scheduler.later(RETRY_SECONDS, self.take_out_deleted_names, "names")
                        return
                await announcements.note_rewritten(self._database, posted)

    async def _keep_if_it_names_anyone(
        self, connection: Connection, event: Event, serial: int, posting: Posting | None
    ) -> None:
        told = next((each for each in event.outbox if each.serial == serial), None)
        if told and posting and posting.message_id and (named := named_in(event, told)):
            # Whoever is nameless now may have been named still when it was sent.
            outdated = sum(person.user_id is None for person in named)
            posted = Posted(posting.message_id, posting.channel_id, event.id, told, outdated)
            await announcements.keep(connection, posted, {p.user_id for p in named if p.user_id})

    async def _render(self, known: Event) -> Content | None:
        event = await self._director.events.find(known.id)
        if event is None:
            return None
        screen = await self.screen(event, await self._readers.server(event.guild_id))
        return Content(screen, worth_posting=not event.phase.is_over)

    async def _channel(self, known: Event) -> int:
        return (await self._director.events.find(known.id) or known).channel_id


def _podium_now(event: Event, now: float) -> Event:
    return replace(event, podium_due=now) if event.podium_due else event


def _is_done(event: Event) -> bool:
    return event.filed and not event.outbox


def _key(event: Event, told: Announcement | None = None) -> TournamentKey:
    return AnnouncementKey(event.id, told.serial) if told else TournamentKey(event.id)
