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
from cogs.tournament.logic.duration import tournament_seconds
from cogs.tournament.publicity import is_for_everyone
from cogs.tournament.screens.live_message import hoped_field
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
            self._follow_in(0, tournament_id)

    async def follow_all(self, guild_id: int) -> None:
        """The bot may be allowed more now, or a channel hidden or shown."""
        self.try_again_in(guild_id)
        if (await self.servers.get(guild_id)).scheduled_events:
            for tournament in await self.director.store.live(guild_id):
                self.follow(tournament.id, tournament)

    def try_again_in(self, guild_id: int) -> None:
        for tournament in [each for each in self._refused.values() if each.guild_id == guild_id]:
            del self._refused[tournament.id]
            self._follow_in(0, tournament.id)

    def _follow_in(self, seconds: float, tournament_id: int) -> None:
        job = partial(self._keep_up, tournament_id)
        self.scheduler.later(seconds, job, f"tournament {tournament_id}")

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
                await self._align(tournament, wanted=wanted)
            except DISCORD_ERRORS as error:
                log.warning("tournament %d: its Discord event: %s", tournament_id, describe(error))
                self._refused[tournament_id] = tournament
                if fault_of(error) is Fault.PASSING:
                    retry = partial(self._retry, tournament_id)
                    self.scheduler.later(RETRY_SECONDS, retry, f"tournament {tournament_id}")

    async def _retry(self, tournament_id: int) -> None:
        if self._refused.pop(tournament_id, None):
            await self._keep_up(tournament_id)

    async def _align(self, tournament: Tournament, *, wanted: bool) -> None:
        entry, now = tournament.messages.calendar_entry, self.scheduler.now()
        if entry and entry.id is None:
            entry = await self._note(tournament, await self._search(tournament))
        if not (wanted and (_is_coming(tournament) or tournament.phase.is_running)):
            if entry:
                await self._delete(tournament, entry)
        elif tournament.phase.is_running:
            is_early = entry and entry.starts_at > now + NOTICE_SECONDS
            if entry and entry.id and is_early and entry.digest != _BEGUN:
                active = {"status": discord.EventStatus.active.value}
                await self._edit(tournament, entry._replace(digest=_BEGUN), active)
        elif (
            starts_at := tournament.shown(tournament.setup.starts_at or 0)
        ) > now + NOTICE_SECONDS:
            await self._schedule(tournament, entry, starts_at)

    async def _schedule(
        self, tournament: Tournament, entry: CalendarEntry | None, starts_at: float
    ) -> None:
        body = await self._body(tournament, starts_at)
        digest = hashlib.sha256(repr(body).encode()).hexdigest()[:16]
        if entry and (entry.id == 0 or entry.digest == digest):
            return
        if entry and not 0 < entry.starts_at <= self.scheduler.now():
            await self._edit(tournament, CalendarEntry(entry.id, digest, starts_at), body)
            return
        if entry:
            # Discord has begun it by itself, and does not move one that has begun.
            await self._delete(tournament, entry)
        await self._note(tournament, CalendarEntry())
        made = await self.client.http.create_guild_scheduled_event(tournament.guild_id, **body)
        # discord.py repeats a request whose reply was lost, and each try may have made one.
        await self._search(tournament, int(made["id"]))
        await self._note(tournament, CalendarEntry(int(made["id"]), digest, starts_at))

    async def _edit(
        self, tournament: Tournament, entry: CalendarEntry, body: dict[str, Any]
    ) -> None:
        assert entry.id
        try:
            await self.client.http.edit_scheduled_event(tournament.guild_id, entry.id, **body)
        except discord.NotFound:
            entry = CalendarEntry(0)
        await self._note(tournament, entry)

    async def _delete(self, tournament: Tournament, entry: CalendarEntry) -> None:
        if entry.id:
            with suppress(discord.NotFound):
                await self.client.http.delete_scheduled_event(tournament.guild_id, entry.id)
        await self._note(tournament, None)

    async def _search(
        self, tournament: Tournament, kept: int | None = None
    ) -> CalendarEntry | None:
        """Find those made for it, by the end of their description, and delete all but one."""
        own = str(self.client.user and self.client.user.id)
        for seen in await self.client.http.get_scheduled_events(tournament.guild_id, False):
            told = seen.get("description") or ""
            if str(seen.get("creator_id")) == own and told.endswith(_signature(tournament)):
                kept = kept or int(seen["id"])
                if kept != int(seen["id"]):
                    await self.client.http.delete_scheduled_event(tournament.guild_id, seen["id"])
        return CalendarEntry(kept) if kept else None

    async def _note(
        self, tournament: Tournament, entry: CalendarEntry | None
    ) -> CalendarEntry | None:
        await self.director.change(
            tournament.id, lambda e, _: e.with_messages(calendar_entry=entry)
        )
        return entry

    async def _body(self, tournament: Tournament, starts_at: float) -> dict[str, Any]:
        reader, setup = await self.readers.server(tournament.guild_id), tournament.setup
        seconds = await asyncio.to_thread(tournament_seconds, setup, hoped_field(tournament))
        kind = f"{reader(f'game-{setup.game}')} · {reader(f'tournament-format-{setup.format}')}"
        told = reader("tournament-calendar", channel=channel_link(tournament.channel_id))
        return {
            "name": tournament.title,
            "description": f"{kind}\n{told}\n{_signature(tournament)}",
            "scheduled_start_time": _moment(starts_at),
            "scheduled_end_time": _moment(starts_at + max(seconds, 60)),
            "privacy_level": discord.PrivacyLevel.guild_only.value,
            "entity_type": discord.EntityType.external.value,
            "entity_metadata": {
                "location": f"https://discord.com/channels/{tournament.guild_id}/{tournament.channel_id}"
            },
        }


def _is_coming(tournament: Tournament) -> bool:
    return tournament.phase.is_before and tournament.setup.starts_at is not None


def _signature(tournament: Tournament) -> str:
    return f"`/tournament show tournament:#{tournament.id}`"


def _moment(seconds: float) -> str:
    return datetime.fromtimestamp(int(seconds), UTC).isoformat()
