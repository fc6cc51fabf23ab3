"""Sends the notes that tell people what they would otherwise have to look in for."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial

import discord
from cachetools import TTLCache

from cogs.common import audience
from cogs.core.clock import Scheduler, Timer
from cogs.core.signals import Signals
from cogs.delivery.content import Content
from cogs.delivery.faults import Fault
from cogs.delivery.live_message import LiveMessage
from cogs.delivery.readers import Readers
from cogs.delivery.sender import Sender
from cogs.table.logic import lobby
from cogs.table.logic.notifications import (
    Notification,
    Occasion,
    StandingNotifications,
    due_at_the_end,
    host_patience,
    last_to_decide,
)
from cogs.table.logic.room import Room
from cogs.table.messages.placing import Placing
from cogs.table.screens.notes import personal_note, wanted_note
from data.config.settings import Settings
from data.db.database import Database
from data.db.documents import Documents
from data.messages.keys import TableKey
from data.moderation.bars import Bars
from data.settings.preferences import Preferences
from data.tables import alerts
from data.tables.table import Status, Table

SHUT_OUT_SECONDS = 600


@dataclass(frozen=True)
class NotificationKey(TableKey, text="table {table} call {occasion} {user}"):
    occasion: str
    user: int


@dataclass
class _Waiting:
    alert_is_due: bool
    """Only a new, open lobby is news. Later it would reach those who left or declined it."""
    notifications: StandingNotifications = field(default_factory=StandingNotifications)
    messages: dict[Notification, LiveMessage] = field(default_factory=dict)
    patience: Timer | None = None


@dataclass(eq=False)
class Notifier:
    client: discord.Client
    database: Database
    scheduler: Scheduler
    signals: Signals
    settings: Settings
    preferences: Documents[Preferences]
    bars: Bars
    readers: Readers
    sender: Sender
    room: Room
    placing: Placing

    def __post_init__(self) -> None:
        self._lobbies = {
            table.id: _Waiting(alert_is_due=False)
            for table in self.room.tables.values()
            if table.status is Status.LOBBY
        }
        self._last: dict[int, list[LiveMessage]] = {}
        self._shut_out = TTLCache[tuple[int, int], bool](
            100_000, SHUT_OUT_SECONDS, self.scheduler.monotonic
        )
        """By channel and user, those who could not see it when Discord was last asked."""

    def follow(self, table: Table) -> None:
        if table.status is Status.LOBBY and table.id not in self._lobbies:
            self._lobbies[table.id] = _Waiting(
                alert_is_due=not (table.lobby.invited or table.rematch)
            )
        if waiting := self._lobbies.get(table.id):
            self._keep_up(table, waiting)
            self._time_the_host(table, waiting)
            if table.status is not Status.LOBBY:
                del self._lobbies[table.id]
        if table.has_clock and (mover := table.awaited) and mover != last_to_decide(table):
            self.scheduler.spawn(self._nudge_if_asked(table, mover), f"table {table.id}")

    def _keep_up(self, table: Table, waiting: _Waiting) -> None:
        waiting.notifications.follow(table, self.scheduler.monotonic())
        for notification in waiting.notifications.standing - waiting.messages.keys():
            waiting.messages[notification] = self._message(table, notification)
        for message in waiting.messages.values():
            message.refresh()

    def _time_the_host(self, table: Table, waiting: _Waiting) -> None:
        """Any change to the lobby starts the wait again."""
        if waiting.patience:
            waiting.patience.cancel()
        if lobby.is_ready(table) and not table.lobby.anyone_starts:
            give_up = partial(self.room.tend, table.id, lobby.let_anyone_start)
            moment = table.touched_at + host_patience(table)
            waiting.patience = self.scheduler.at(moment, give_up, f"table {table.id}")

    async def _nudge_if_asked(self, table: Table, mover: int) -> None:
        if (await self.preferences.get(mover)).nudge_at_once:
            self.signals.reminder_due.emit(table)

    def last_notes(self, table: Table) -> list[LiveMessage]:
        """The presenter may ask twice, and must then get the same messages."""
        self._last = {n: told for n, told in self._last.items() if n in self.room.tables}
        if table.id not in self._last:
            self._last[table.id] = [
                self._message(table, notification) for notification in due_at_the_end(table)
            ]
        return self._last[table.id]

    def _message(self, table: Table, notification: Notification) -> LiveMessage:
        """One for a person goes by DM, or where that fails as a mention beside the table."""
        by_dm = bool(notification.user_id)

        async def destination() -> int:
            if by_dm:
                return await self.sender.dms.channel(notification.user_id)
            live = table.id in self.room.tables and not table.is_over
            return await self.placing.place(table.id) if live else table.channel_id

        def mention_instead(_: Fault) -> None:
            nonlocal by_dm
            if by_dm:
                by_dm = False
                message.unblock()

        key = NotificationKey(table.id, notification.occasion, notification.user_id)
        message = LiveMessage(
            self.sender, key, partial(self._render, table, notification), destination
        )
        message.on_blocked = mention_instead
        return message

    async def _render(self, known: Table, notification: Notification) -> Content | None:
        table, waiting = self.room.tables.get(known.id, known), self._lobbies.get(known.id)
        if notification not in (
            waiting.notifications.standing if waiting else due_at_the_end(table)
        ):
            return None
        if notification.occasion is not Occasion.WANTED:
            note = personal_note(
                table, notification, await self.readers.person(notification.user_id)
            )
            return Content(note, follows=waiting is not None)

        if waiting and waiting.alert_is_due:
            chosen = await self._who_could_come(table)
            if self._lobbies.get(table.id) is not waiting:
                return None
            await alerts.note_told(self.database, table, self.scheduler.now(), chosen)
            waiting.alert_is_due = False
        told = await alerts.audience(self.database, table)
        reader = await self.readers.server(table.guild_id)
        return Content(wanted_note(table, told, reader), follows=True) if told else None

    async def _who_could_come(self, table: Table) -> list[int]:
        """Those who asked for alerts and could join. The others keep theirs for the next lobby."""
        rested = await alerts.rested(self.database, table, self.scheduler.now())
        if not (rested and lobby.has_room(table)):
            return []
        seats = Counter(
            seat.user_id
            for each in self.room.tables.values()
            for seat in each.seats
            if seat.attends and not each.is_over
        )
        free = [
            user_id
            for user_id in rested
            if user_id not in table.people
            and not self.bars.holds(table.guild_id, user_id)
            and seats[user_id] < self.settings.tables_per_player
            and (table.channel_id, user_id) not in self._shut_out
        ][: alerts.MOST_TOLD]
        place = await audience.find_channel(self.client, table.channel_id)
        for user_id in free:
            if not await audience.has(place, user_id):
                self._shut_out[table.channel_id, user_id] = True
        return [user_id for user_id in free if (table.channel_id, user_id) not in self._shut_out]

    async def take_up(self) -> None:
        """After a restart, resume the lobbies' notifications, and delete outdated ones."""
        for table in list(self.room.tables.values()):
            if table.status is Status.LOBBY:
                self.follow(table)
        for key in list(self.sender.keys(NotificationKey)):
            notification, found = (
                Notification(Occasion(key.occasion), key.user),
                await self.room.find(key.table),
            )
            if found is None or notification in due_at_the_end(found):
                if key.table not in self.room.tables:
                    await self.sender.forget([key])
            elif (
                key.table not in self._lobbies
                or notification not in self._lobbies[key.table].messages
            ):
                self._message(found, notification).refresh()
