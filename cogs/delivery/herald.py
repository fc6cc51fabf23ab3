"""Keeps each tournament's live message up to date, and delivers its announcements once each."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial

from cogs.delivery.courier import Courier
from cogs.delivery.live import Content, LiveMessage
from cogs.delivery.readers import Readers
from cogs.screens.parts import Screen
from cogs.screens.reader import Reader
from cogs.screens.tournament.announcements import announcement
from cogs.screens.tournament.board import board_screen, likely_fields
from cogs.tables.tournament.director import Director
from cogs.tables.tournament.duration import event_seconds
from data.event import Announcement, Event
from data.message_keys import AnnouncementKey, TournamentKey

BOARD_SECONDS = 3.0
"""Between two edits of a live message. It shares its channel's limit with everything else."""


@dataclass
class _Stage:
    event: Event
    board: LiveMessage
    telling: bool = False


class Herald:
    def __init__(self, director: Director, courier: Courier, readers: Readers, pace: float) -> None:
        self._director = director
        self._courier = courier
        self._scheduler = courier.scheduler
        self._readers = readers
        self._interval = BOARD_SECONDS * min(pace, 1.0)
        self._stages: dict[int, _Stage] = {}
        director.watchers.append(self._present)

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

    async def sweep(self, _down_since: float) -> None:
        """Stop keeping track of the messages that a crash left with nothing to look after them."""
        for key in self._courier.keys(TournamentKey):
            event = await self._director.events.find(key.tournament)
            kept = (
                event
                and not event.filed
                and {_key(event), *map(partial(_key, event), event.outbox)}
            )
            if not (kept and key in kept):
                await self._courier.forget([key])

    def _stage(self, event: Event) -> _Stage:
        if event.id not in self._stages:
            render, place = partial(self._render, event), partial(self._channel, event)
            board = LiveMessage(self._courier, _key(event), render, place)
            board.interval = lambda: self._interval
            self._stages[event.id] = _Stage(event, board)
        return self._stages[event.id]

    def _present(self, event_id: int, event: Event | None) -> None:
        if event and not event.filed:
            stage = self._stage(event)
            stage.event = event
            stage.board.refresh()
            if event.outbox and not stage.telling:
                self._tell(stage, event.outbox[0])
        elif gone := self._stages.pop(event_id, None):
            forget = partial(self._courier.forget, [gone.board.key])
            gone.board.refresh(lambda: self._scheduler.spawn(forget(), gone.board.key))

    def _tell(self, stage: _Stage, told: Announcement) -> None:
        """One at a time, to keep their order.

        Its posting is stored before it is sent and outlives its place in the outbox, so wherever
        a crash falls it is either found again or not yet sent.
        """
        key = _key(stage.event, told)

        async def render() -> Content | None:
            event = await self._director.events.find(stage.event.id)
            # The director's word may be older than the last delivery.
            if event is None or told not in event.outbox:
                return None
            return Content(announcement(event, told, await self._readers.server(event.guild_id)))

        def without_it(event: Event, _now: float) -> Event:
            return replace(event, outbox=tuple(other for other in event.outbox if other != told))

        async def strike_off() -> None:
            if await self._director.events.find(stage.event.id):
                await self._director.change(stage.event.id, without_it)
            await self._courier.forget([key])
            stage.telling = False
            self._director.attend(stage.event.id)

        def delivered() -> None:
            self._scheduler.later(0, strike_off, str(key))

        stage.telling = True
        place = partial(self._channel, stage.event)
        LiveMessage(self._courier, key, render, place).refresh(delivered)

    async def _render(self, known: Event) -> Content | None:
        event = await self._director.events.find(known.id)
        if event is None:
            return None
        screen = await self.screen(event, await self._readers.server(event.guild_id))
        return Content(screen, worth_posting=not event.phase.is_over)

    async def _channel(self, known: Event) -> int:
        return (await self._director.events.find(known.id) or known).channel_id


def _key(event: Event, told: Announcement | None = None) -> TournamentKey:
    return AnnouncementKey(event.id, told.serial) if told else TournamentKey(event.id)
