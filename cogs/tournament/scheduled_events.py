"""Keeps each scheduled tournament among its server's Discord events, where that is switched on."""

import asyncio
import hashlib
import logging
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import discord

from cogs.core.clock import Scheduler
from cogs.delivery.faults import DISCORD_ERRORS, Fault, describe, fault_of
from cogs.delivery.readers import Readers
from cogs.tournament.logic.director import Director
from cogs.tournament.logic.fitting import forecast
from cogs.tournament.publicity import is_for_everyone
from cogs.tournament.screens.live_message import hoped_field
from cogs.tournament.screens.naming import text_key
from cogs.ui.markup import channel_link
from data.db.documents import Documents
from data.settings.servers import Server
from data.tournaments.messages import CalendarEntry
from data.tournaments.tournament import Tournament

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
        self._refused: dict[int, Tournament] = {}
        """Those that Discord refused, which wait for a change of their own or of their server."""

    def follow(self, tournament_id: int, tournament: Tournament | None) -> None:
        refused = self._refused.pop(tournament_id, None)
        if tournament is None or not (tournament.messages.calendar_entry or _is_coming(tournament)):
            return
        if refused and (refused.setup, refused.phase) == (tournament.setup, tournament.phase):
            self._refused[tournament_id] = refused
        else:
            self._keep_up_soon(tournament_id)

    async def follow_all(self, guild_id: int) -> None:
        """The bot may be allowed more now, or a channel hidden or shown."""
        self.try_again_in(guild_id)
        if (await self.servers.get(guild_id)).scheduled_events:
            for tournament in await self.director.store.live(guild_id):
                self.follow(tournament.id, tournament)

    def try_again_in(self, guild_id: int) -> None:
        for tournament in [each for each in self._refused.values() if each.guild_id == guild_id]:
            del self._refused[tournament.id]
            self._keep_up_soon(tournament.id)

    def _keep_up_soon(self, tournament_id: int) -> None:
        self.scheduler.later(
            0, partial(self._keep_up, tournament_id), f"tournament {tournament_id}"
        )

    async def _keep_up(self, tournament_id: int) -> None:
        async with self._locks.setdefault(tournament_id, asyncio.Lock()):
            tournament = await self.director.store.find(tournament_id)
            guild = self.client.get_guild(tournament.guild_id) if tournament else None
            if tournament is None or guild is None or tournament_id in self._refused:
                return
            server = await self.servers.get(guild.id)
            wanted = server.scheduled_events and is_for_everyone(guild, tournament)
            if not (wanted or tournament.messages.calendar_entry):
                return
            if not guild.me.guild_permissions.create_events:
                self._refused[tournament_id] = tournament
                return
            try:
                await self._align(guild, tournament, wanted=wanted)
            except DISCORD_ERRORS as error:
                log.warning("tournament %d: its Discord event: %s", tournament_id, describe(error))
                self._refused[tournament_id] = tournament
                if fault_of(error) is Fault.PASSING:
                    retry = partial(self._retry, tournament_id)
                    self.scheduler.later(RETRY_SECONDS, retry, f"tournament {tournament_id}")

    async def _retry(self, tournament_id: int) -> None:
        if self._refused.pop(tournament_id, None):
            await self._keep_up(tournament_id)

    async def _align(self, guild: discord.Guild, tournament: Tournament, *, wanted: bool) -> None:
        entry, soon = tournament.messages.calendar_entry, self.scheduler.now() + NOTICE_SECONDS
        if entry and entry.id is None:
            entry = await self._note(tournament, await _search(guild, tournament))
        starts_at = tournament.shown(tournament.setup.starts_at or 0)
        if not (wanted and (_is_coming(tournament) or tournament.phase.is_running)):
            if entry:
                await self._delete(guild, tournament, entry)
        elif tournament.phase.is_running:
            if entry and entry.id and entry.starts_at > soon and entry.digest != _BEGUN:
                active = {"status": discord.EventStatus.active}
                await self._edit(guild, tournament, entry._replace(digest=_BEGUN), active)
        elif starts_at > soon:
            await self._schedule(guild, tournament, entry, starts_at)

    async def _schedule(
        self, guild: discord.Guild, tournament: Tournament, entry: CalendarEntry | None, at: float
    ) -> None:
        details = await self._details(tournament, at)
        digest = hashlib.sha256(repr(details).encode()).hexdigest()[:16]
        if entry and (entry.id == 0 or entry.digest == digest):
            return
        if entry and not 0 < entry.starts_at <= self.scheduler.now():
            await self._edit(guild, tournament, CalendarEntry(entry.id, digest, at), details)
            return
        if entry:
            # Discord has begun it by itself, and does not move one that has begun.
            await self._delete(guild, tournament, entry)
        await self._note(tournament, CalendarEntry())
        made = await guild.create_scheduled_event(**details)
        # discord.py repeats a request whose reply was lost, and each try may have made one.
        await _search(guild, tournament, made.id)
        await self._note(tournament, CalendarEntry(made.id, digest, at))

    async def _edit(
        self, guild: discord.Guild, tournament: Tournament, entry: CalendarEntry, to: dict[str, Any]
    ) -> None:
        assert entry.id
        try:
            await (await guild.fetch_scheduled_event(entry.id)).edit(**to)
        except discord.NotFound:
            entry = CalendarEntry(0)
        await self._note(tournament, entry)

    async def _delete(
        self, guild: discord.Guild, tournament: Tournament, entry: CalendarEntry
    ) -> None:
        if entry.id:
            with suppress(discord.NotFound):
                await (await guild.fetch_scheduled_event(entry.id)).delete()
        await self._note(tournament, None)

    async def _note(
        self, tournament: Tournament, entry: CalendarEntry | None
    ) -> CalendarEntry | None:
        await self.director.change(
            tournament.id, lambda latest, _: latest.with_messages(calendar_entry=entry)
        )
        return entry

    async def _details(self, tournament: Tournament, starts_at: float) -> dict[str, Any]:
        reader, setup = await self.readers.server(tournament.guild_id), tournament.setup
        seconds, *_ = await asyncio.to_thread(forecast, setup, hoped_field(tournament))
        kind = f"{reader(f'game-{setup.game}')} · {reader(f'tournament-format-{setup.format}')}"
        told = reader(
            text_key(tournament, "tournament-calendar", reader),
            channel=channel_link(tournament.channel_id),
        )
        return {
            "name": tournament.title,
            "description": f"{kind}\n{told}\n{_signature(tournament)}",
            "start_time": datetime.fromtimestamp(int(starts_at), UTC),
            "end_time": datetime.fromtimestamp(int(starts_at + max(seconds, 60)), UTC),
            "privacy_level": discord.PrivacyLevel.guild_only,
            "entity_type": discord.EntityType.external,
            "location": f"https://discord.com/channels/{tournament.guild_id}/{tournament.channel_id}",
        }


async def _search(
    guild: discord.Guild, tournament: Tournament, kept: int | None = None
) -> CalendarEntry | None:
    """Find the events made for it, by the end of their description, and delete all but one."""
    for event in await guild.fetch_scheduled_events(with_counts=False):
        is_signed = (event.description or "").endswith(_signature(tournament))
        if event.creator_id == guild.me.id and is_signed:
            kept = kept or event.id
            if kept != event.id:
                await event.delete()
    return CalendarEntry(kept) if kept else None


def _is_coming(tournament: Tournament) -> bool:
    return tournament.phase.is_before and tournament.setup.starts_at is not None


def _signature(tournament: Tournament) -> str:
    return f"`/tournament show tournament:#{tournament.id}`"
