"""Keeps each tournament's live message up to date, and delivers its announcements once each."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from cogs.delivery.content import Content
from cogs.delivery.faults import DISCORD_ERRORS, Fault
from cogs.delivery.live_message import LiveMessage
from cogs.delivery.readers import Readers
from cogs.delivery.sender import Sender
from cogs.tournament.logic import progress
from cogs.tournament.logic.director import Director
from cogs.tournament.logic.fitting import forecast
from cogs.tournament.logic.fixtures import spare_threads
from cogs.tournament.screens.announcements import (
    advertisement,
    announcement,
    named_in,
    podium_screen,
)
from cogs.tournament.screens.live_message import likely_fields, live_screen
from cogs.ui.parts import Message, Note, Screen
from cogs.ui.reader import Reader
from data.db.database import Connection, Database
from data.messages.keys import AnnouncementKey, TournamentKey
from data.messages.postings import Posting
from data.tournaments import announcements
from data.tournaments.announcements import Posted
from data.tournaments.messages import (
    ADVERTISEMENTS,
    REDRAW,
    Advertisement,
    Announcement,
    FinalMessage,
)
from data.tournaments.tournament import Tournament

EDIT_SECONDS = 3.0
"""Between two edits of a live message. It shares its channel's limit with everything else."""
RETRY_SECONDS = 60.0


class Audience(NamedTuple):
    """Where the server hears of its tournaments, and the role that is pinged."""

    channel_id: int
    role_id: int | None


@dataclass
class _Shown:
    tournament: Tournament
    live: LiveMessage
    delivering: bool = False
    archived: set[int] = field(default_factory=set)


@dataclass(eq=False)
class Announcer:
    database: Database
    director: Director
    sender: Sender
    readers: Readers
    pace: float
    audience: Callable[[Tournament], Awaitable[Audience | None]]

    def __post_init__(self) -> None:
        self._scheduler = self.sender.scheduler
        self._correcting = asyncio.Lock()
        self._shown: dict[int, _Shown] = {}

    def live_message(self, tournament: Tournament) -> LiveMessage:
        return self._shown_of(tournament).live

    async def screen(self, tournament: Tournament, reader: Reader) -> Screen:
        """What the live message shows, for any reader."""
        lengths = {
            count: await asyncio.to_thread(forecast, tournament.setup, count)
            for count in likely_fields(tournament)
        }
        return live_screen(tournament, self.channels(tournament), lengths, reader)

    def channels(self, tournament: Tournament) -> dict[int, int]:
        """Where each match of the latest round is played, once that is settled."""
        return {
            fixture.match: table.channel_id
            for fixture, table in self.director.tables(tournament.id).items()
            if fixture.round == len(tournament.rounds) - 1 and not table.wants_thread
        }

    def try_again_in(self, guild_id: int) -> None:
        for shown in self._shown.values():
            if shown.tournament.guild_id == guild_id:
                shown.live.unblock()
                if shown.tournament.messages.podium_due:
                    hasten = partial(self.director.change, shown.tournament.id, _podium_now)
                    self._scheduler.spawn(hasten(), shown.live.key)

    async def sweep(self) -> None:
        """Stop keeping track of the messages that a crash left with nothing to look after them."""
        for key in self.sender.keys(TournamentKey):
            tournament = await self.director.store.find(key.tournament)
            stale = isinstance(key, AnnouncementKey) and not _waiting(tournament, key.serial)
            if tournament is None or _is_done(tournament) or stale:
                await self.sender.forget([key])
        await self.take_out_deleted_names()

    def _shown_of(self, tournament: Tournament) -> _Shown:
        if tournament.id not in self._shown:
            render, place = partial(self._render, tournament), partial(self._channel, tournament)
            live = LiveMessage(self.sender, _key(tournament), render, place)
            live.pause = lambda: EDIT_SECONDS * min(self.pace, 1.0)
            live.is_urgent = lambda: False
            self._shown[tournament.id] = _Shown(tournament, live)
        return self._shown[tournament.id]

    def present(self, tournament_id: int, tournament: Tournament | None) -> None:
        if tournament and not _is_done(tournament):
            shown = self._shown_of(tournament)
            shown.tournament = tournament
            shown.live.refresh()
            self._archive_spare_threads(shown)
            if tournament.messages.outbox and not shown.delivering:
                shown.delivering = True
                tell = partial(self._deliver, shown, tournament.messages.outbox[0])
                self._scheduler.later(0, tell, shown.live.key)
        elif gone := self._shown.pop(tournament_id, None):
            forget = partial(self.sender.forget, [gone.live.key])
            gone.live.refresh(lambda: self._scheduler.spawn(forget(), str(gone.live.key)))

    def _archive_spare_threads(self, shown: _Shown) -> None:
        spare = set(spare_threads(shown.tournament))
        for thread_id in spare - shown.archived:
            self.sender.threads.archive(thread_id, self.director.room.has_table_in)
        shown.archived = spare

    async def _deliver(self, shown: _Shown, told: Announcement) -> None:
        """Deliver one announcement. They go one at a time, to keep their order.

        Its posting is stored before it is sent and outlives its place in the outbox, so wherever
        a crash falls it is either found again or not yet sent.
        """
        key = _key(shown.tournament, told)

        audience = await self.audience(shown.tournament) if told.kind in ADVERTISEMENTS else None

        def delivered(fault: Fault | None = None) -> None:
            note = partial(self._note_delivered, shown, told, fault, audience)
            self._scheduler.later(0, note, str(key))

        if told.kind == REDRAW:
            await self._redraw(shown.tournament, delivered)
            return
        if told.kind == "last-call" and shown.tournament.series and not shown.tournament.people:
            # Nobody has signed up, so check-in pings no one, and the sheet may be a month old.
            audience = audience or Audience(shown.tournament.channel_id, None)

        async def render() -> Content | None:
            tournament = await self.director.store.find(shown.tournament.id)
            # Looked up afresh, since it may have been delivered or lost a name meanwhile.
            latest = _waiting(tournament, told.serial)
            if tournament is None or latest is None:
                return None
            reader = await self.readers.server(tournament.guild_id)
            if told.kind not in ADVERTISEMENTS:
                people = latest.people
                for_anyone = not people or any(person.user_id for person in people)
                return Content(announcement(tournament, latest, reader), worth_posting=for_anyone)
            if audience is None:
                return None
            note = advertisement(tournament, told.kind, audience.role_id, reader)
            return Content(note, worth_posting=tournament.is_advertised)

        async def place() -> int:
            return audience.channel_id if audience else await self._channel(shown.tournament)

        message = LiveMessage(self.sender, key, render, place)
        message.refresh(lambda: delivered(message.blocked))

    async def _note_delivered(
        self, shown: _Shown, told: Announcement, fault: Fault | None, audience: Audience | None
    ) -> None:
        """Take an announcement out of the outbox. Note the messages that may need redrawing."""
        key = _key(shown.tournament, told)
        lasting = {False: shown.live.writer.posting}
        if told.kind == "podium":
            lasting[True] = self.sender.postings.get(str(key))
        final_messages = [
            FinalMessage(posting.channel_id, posting.message_id, is_podium)
            for is_podium, posting in lasting.items()
            if posting and posting.message_id
        ]

        sent, advertised = self.sender.postings.get(str(key)), []
        if audience and sent and sent.message_id:
            advertised = [
                Advertisement(sent.channel_id, sent.message_id, told.kind, audience.role_id)
            ]
        is_new_podium = any(each.is_podium for each in final_messages)
        replaced = await self._delete_podiums(shown, final_messages) if is_new_podium else []

        def without_it(tournament: Tournament, now: float) -> Tournament:
            if told.kind == "podium":
                due = progress.podium_retry(tournament, now) if fault is Fault.BARRED else None
                tournament = tournament.with_messages(podium_due=due)
            if tournament.phase.is_over and tournament.rounds:
                older = (each for each in tournament.messages.final if each not in replaced)
                kept = tuple(dict.fromkeys((*older, *final_messages)))
                tournament = tournament.with_messages(final=kept)
            messages = tournament.messages
            return tournament.with_messages(
                outbox=tuple(each for each in messages.outbox if each.serial != told.serial),
                advertisements=tuple(dict.fromkeys((*messages.advertisements, *advertised))),
            )

        async with self.database.transaction() as connection:
            if tournament := await self.director.store.find(shown.tournament.id, connection):
                await self._keep_if_it_names_anyone(connection, tournament, told.serial, sent)
        if tournament:
            await self.director.change(shown.tournament.id, without_it)
        await self.sender.forget([key])
        if told.kind == "podium" and fault is None:
            shown.live.unblock()
        shown.delivering = False
        self.director.reconcile_soon(shown.tournament.id)
        self._scheduler.later(0, self.take_out_deleted_names, "names")

    async def _delete_podiums(self, shown: _Shown, but: list[FinalMessage]) -> list[FinalMessage]:
        """Returns those that are gone. One that stays has been redrawn, and so says the same."""
        tournament, gone = await self.director.store.find(shown.tournament.id), []
        for old in tournament.messages.final if tournament else ():
            if old.is_podium and old not in but:
                with suppress(*DISCORD_ERRORS):
                    await self.sender.delete(Posting(old.channel_id, 0, 0, old.message_id))
                    gone.append(old)
        return gone

    async def _redraw(self, known: Tournament, then: Callable[[], None]) -> None:
        """Write over the messages that a tournament has left behind, as they would be now."""
        tournament = await self.director.store.find(known.id) or known
        async for channel_id, message_id, message in self._left_behind(tournament):
            if not await self.sender.correct(channel_id, message_id, message):
                again = partial(self._redraw, known, then)
                self._scheduler.later(RETRY_SECONDS, again, str(_key(known)))
                return
        then()

    async def _left_behind(self, tournament: Tournament) -> AsyncIterator[tuple[int, int, Message]]:
        reader = await self.readers.server(tournament.guild_id)
        for channel_id, message_id, is_podium in tournament.messages.final:
            if is_podium:
                yield channel_id, message_id, podium_screen(tournament, reader)
            elif tournament.filed:
                # Until then, the live message keeps up by itself.
                yield channel_id, message_id, await self.screen(tournament, reader)
        audience = await self.audience(tournament)
        for channel_id, message_id, kind, role_id in tournament.messages.advertisements:
            if channel_id in (tournament.channel_id, audience and audience.channel_id):
                yield channel_id, message_id, advertisement(tournament, kind, role_id, reader)
            else:
                # Its readers may no longer be allowed to know of the tournament.
                yield channel_id, message_id, Note(reader("advertise-outdated"))

    async def take_out_deleted_names(self) -> None:
        """Rewrite the posted announcements that name someone who has deleted their data."""
        async with self._correcting:
            for posted in await announcements.outdated(self.database):
                if tournament := await self.director.store.find(posted.tournament_id):
                    reader = await self.readers.server(tournament.guild_id)
                    note = announcement(tournament, posted.told, reader)
                    if not await self.sender.correct(posted.channel_id, posted.message_id, note):
                        self._scheduler.later(RETRY_SECONDS, self.take_out_deleted_names, "names")
                        return
                await announcements.note_rewritten(self.database, posted)

    async def _keep_if_it_names_anyone(
        self, connection: Connection, tournament: Tournament, serial: int, posting: Posting | None
    ) -> None:
        told = _waiting(tournament, serial)
        if told and posting and posting.message_id and (named := named_in(tournament, told)):
            # Whoever is nameless now may have been named still when it was sent.
            outdated = sum(person.user_id is None for person in named)
            posted = Posted(posting.message_id, posting.channel_id, tournament.id, told, outdated)
            await announcements.keep(connection, posted, {p.user_id for p in named if p.user_id})

    async def _render(self, known: Tournament) -> Content | None:
        tournament = await self.director.store.find(known.id)
        if tournament is None:
            return None
        screen = await self.screen(tournament, await self.readers.server(tournament.guild_id))
        return Content(screen, worth_posting=not tournament.phase.is_over)

    async def _channel(self, known: Tournament) -> int:
        return (await self.director.store.find(known.id) or known).channel_id


def _waiting(tournament: Tournament | None, serial: int) -> Announcement | None:
    """The announcement with this number, if it is still in the outbox."""
    outbox = tournament.messages.outbox if tournament else ()
    return next((each for each in outbox if each.serial == serial), None)


def _podium_now(tournament: Tournament, now: float) -> Tournament:
    is_owed = tournament.messages.podium_due
    return tournament.with_messages(podium_due=now) if is_owed else tournament


def _is_done(tournament: Tournament) -> bool:
    return tournament.filed and not tournament.messages.outbox


def _key(tournament: Tournament, told: Announcement | None = None) -> TournamentKey:
    return AnnouncementKey(tournament.id, told.serial) if told else TournamentKey(tournament.id)
