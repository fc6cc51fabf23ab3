"""Keeps each scheduled tournament among its server's Discord events, where that is switched on."""

import asyncio
import hashlib
import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import discord

from cogs.core.clock import Scheduler
from cogs.delivery.faults import DISCORD_ERRORS, Fault, describe, fault_of
from cogs.delivery.readers import Readers
from cogs.tournament.logic.director import Director
from cogs.tournament.logic.duration import event_seconds
from cogs.tournament.publicity import is_for_everyone
from cogs.tournament.screens.live_message import hoped_field
from cogs.ui.markup import channel_link
from data.db.documents import Documents
from data.settings.servers import Server
from data.tournaments.tournament import CalendarEntry, Event

log = logging.getLogger(__name__)

RETRY_SECONDS = 60
NOTICE_SECONDS = 30
"""Discord refuses a start in the past, so one that is nearer than this is not sent."""
_BEGUN = "begun"


@dataclass(eq=False)
class ScheduledEvents:
    """Like the live message, an entry follows what is stored, and a failure delays nothing."""

    client: discord.Client
    scheduler: Scheduler
    servers: Documents[Server]
    readers: Readers
    director: Director

    def __post_init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._refused: dict[int, Event] = {}
        """Those that Discord refused, which wait for a change of their own or of their server."""

    def follow(self, event_id: int, event: Event | None) -> None:
        refused = self._refused.pop(event_id, None)
        if event is None or not (event.calendar_entry or _is_coming(event)):
            return
        if refused and (refused.setup, refused.phase) == (event.setup, event.phase):
            self._refused[event_id] = refused
        else:
            self._follow_in(0, event_id)

    async def follow_all(self, guild_id: int) -> None:
        """The bot may be allowed more now, or a channel hidden or shown."""
        self.try_again_in(guild_id)
        if (await self.servers.get(guild_id)).scheduled_events:
            for event in await self.director.events.live(guild_id):
                self.follow(event.id, event)

    def try_again_in(self, guild_id: int) -> None:
        for event in [each for each in self._refused.values() if each.guild_id == guild_id]:
            del self._refused[event.id]
            self._follow_in(0, event.id)

    def _follow_in(self, seconds: float, event_id: int) -> None:
        job = partial(self._keep_up, event_id)
        self.scheduler.later(seconds, job, f"tournament {event_id}")

    async def _keep_up(self, event_id: int) -> None:
        async with self._locks.setdefault(event_id, asyncio.Lock()):
            event = await self.director.events.find(event_id)
            guild = self.client.get_guild(event.guild_id) if event else None
            if event is None or guild is None or event_id in self._refused:
                return
            server = await self.servers.get(guild.id)
            wanted = server.scheduled_events and is_for_everyone(guild, event)
            if not (wanted or event.calendar_entry):
                return
            if not guild.me.guild_permissions.create_events:
                self._refused[event_id] = event
                return
            try:
                await self._align(event, wanted=wanted)
            except DISCORD_ERRORS as error:
                log.warning("tournament %d: its Discord event: %s", event_id, describe(error))
                self._refused[event_id] = event
                if fault_of(error) is Fault.PASSING:
                    retry = partial(self._retry, event_id)
                    self.scheduler.later(RETRY_SECONDS, retry, f"tournament {event_id}")

    async def _retry(self, event_id: int) -> None:
        if self._refused.pop(event_id, None):
            await self._keep_up(event_id)

    async def _align(self, event: Event, *, wanted: bool) -> None:
        entry, now = event.calendar_entry, self.scheduler.now()
        if entry and entry.id is None:
            entry = await self._note(event, await self._search(event))
        if not (wanted and (_is_coming(event) or event.phase.is_running)):
            if entry:
                await self._delete(event, entry)
        elif event.phase.is_running:
            is_early = entry and entry.starts_at > now + NOTICE_SECONDS
            if entry and entry.id and is_early and entry.digest != _BEGUN:
                active = {"status": discord.EventStatus.active.value}
                await self._edit(event, entry._replace(digest=_BEGUN), active)
        elif (starts_at := event.shown(event.setup.starts_at or 0)) > now + NOTICE_SECONDS:
            await self._schedule(event, entry, starts_at)

    async def _schedule(self, event: Event, entry: CalendarEntry | None, starts_at: float) -> None:
        body = await self._body(event, starts_at)
        digest = hashlib.sha256(repr(body).encode()).hexdigest()[:16]
        if entry and (entry.id == 0 or entry.digest == digest):
            return
        if entry and not 0 < entry.starts_at <= self.scheduler.now():
            await self._edit(event, CalendarEntry(entry.id, digest, starts_at), body)
            return
        if entry:
            # Discord has begun it by itself, and does not move one that has begun.
            await self._delete(event, entry)
        await self._note(event, CalendarEntry())
        made = await self.client.http.create_guild_scheduled_event(event.guild_id, **body)
        # discord.py repeats a request whose reply was lost, and each try may have made one.
        await self._search(event, int(made["id"]))
        await self._note(event, CalendarEntry(int(made["id"]), digest, starts_at))

    async def _edit(self, event: Event, entry: CalendarEntry, body: dict[str, Any]) -> None:
        assert entry.id
        try:
            await self.client.http.edit_scheduled_event(event.guild_id, entry.id, **body)
        except discord.NotFound:
            entry = CalendarEntry(0)
        await self._note(event, entry)

    async def _delete(self, event: Event, entry: CalendarEntry) -> None:
        if entry.id:
            with suppress(discord.NotFound):
                await self.client.http.delete_scheduled_event(event.guild_id, entry.id)
        await self._note(event, None)

    async def _search(self, event: Event, kept: int | None = None) -> CalendarEntry | None:
        """Find those made for it, by the end of their description, and delete all but one."""
        own = str(self.client.user and self.client.user.id)
        for seen in await self.client.http.get_scheduled_events(event.guild_id, False):
            told = seen.get("description") or ""
            if str(seen.get("creator_id")) == own and told.endswith(_signature(event)):
                kept = kept or int(seen["id"])
                if kept != int(seen["id"]):
                    await self.client.http.delete_scheduled_event(event.guild_id, seen["id"])
        return CalendarEntry(kept) if kept else None

    async def _note(self, event: Event, entry: CalendarEntry | None) -> CalendarEntry | None:
        await self.director.change(event.id, lambda e, _: replace(e, calendar_entry=entry))
        return entry

    async def _body(self, event: Event, starts_at: float) -> dict[str, Any]:
        reader, setup = await self.readers.server(event.guild_id), event.setup
        seconds = await asyncio.to_thread(event_seconds, setup, hoped_field(event))
        kind = f"{reader(f'game-{setup.game}')} · {reader(f'tourney-format-{setup.format}')}"
        told = reader("tourney-calendar", channel=channel_link(event.channel_id))
        return {
            "name": event.title,
            "description": f"{kind}\n{told}\n{_signature(event)}",
            "scheduled_start_time": _moment(starts_at),
            "scheduled_end_time": _moment(starts_at + max(seconds, 60)),
            "privacy_level": discord.PrivacyLevel.guild_only.value,
            "entity_type": discord.EntityType.external.value,
            "entity_metadata": {
                "location": f"https://discord.com/channels/{event.guild_id}/{event.channel_id}"
            },
        }


def _is_coming(event: Event) -> bool:
    return event.phase.is_before and event.setup.starts_at is not None


def _signature(event: Event) -> str:
    return f"`/tournament show tournament:#{event.id}`"


def _moment(seconds: float) -> str:
    return datetime.fromtimestamp(int(seconds), UTC).isoformat()
