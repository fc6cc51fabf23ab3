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
from cogs.table.logic import lobby, throwers
from cogs.table.logic.notifications import (
    ABOUT_ABSENCE,
    Notification,
    Occasion,
    StandingNotifications,
    due_at_the_end,
    patience,
)
from cogs.table.logic.room import Room
from cogs.table.messages.placing import Placing
from cogs.table.screens.lobby_notes import invitation_note, wanted_note
from cogs.table.screens.notes import personal_note
from data.config.settings import Settings
from data.db.database import Database
from data.db.documents import Documents
from data.messages.keys import TableKey
from data.moderation.bars import Bars
from data.settings.preferences import Preferences
from data.tables import alerts
from data.tables.table import Status, Table

SHUT_OUT_SECONDS = 600


class NotificationKey(TableKey, text="table {table} call {occasion} {user}"):
    occasion: str
    user: int


class NumberedKey(NotificationKey, text="table {table} call {occasion} {user} {number}"):
    number: int


def _key(table: Table, notification: Notification) -> NotificationKey:
    occasion, user_id, number = notification
    if number:
        return NumberedKey(table.id, occasion, user_id, number)
    return NotificationKey(table.id, occasion, user_id)


@dataclass
class _TableNotes:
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
        self._tables = {table_id: _TableNotes(alert_is_due=False) for table_id in self.room.tables}
        self._last: dict[int, list[LiveMessage]] = {}
        self._shut_out = TTLCache[tuple[int, int], bool](
            100_000, SHUT_OUT_SECONDS, self.scheduler.monotonic
        )
        """By channel and user, those who could not see it when Discord was last asked."""

    def follow(self, table: Table) -> None:
        if table.is_over:
            return
        self._keep_up(table)
        for user_id in throwers.might_be_waited_for(table) if table.has_clock else ():
            if user_id != table.looking:
                self.scheduler.spawn(self._nudge_if_asked(table, user_id), f"table {table.id}")

    def _keep_up(self, table: Table) -> None:
        is_open = table.status is Status.LOBBY and not (table.lobby.invited or table.rematch)
        notes = self._tables.setdefault(table.id, _TableNotes(alert_is_due=is_open))
        before = notes.notifications.standing
        notes.notifications.follow(table, self.scheduler.monotonic())
        for notification in before | notes.notifications.standing:
            if notification not in notes.messages:
                notes.messages[notification] = self._message(table, notification)
            notes.messages[notification].refresh()
        self._time_the_lobby(table, notes)

    def _time_the_lobby(self, table: Table, notes: _TableNotes) -> None:
        """Any change to the lobby starts the wait again."""
        if notes.patience:
            notes.patience.cancel()
        if lobby.lose_patience(table) is not table:
            give_up = partial(self.room.tend, table.id, lobby.lose_patience)
            moment = table.touched_at + patience(table)
            notes.patience = self.scheduler.at(moment, give_up, f"table {table.id}")

    async def _nudge_if_asked(self, table: Table, user_id: int) -> None:
        if (await self.preferences.get(user_id)).nudge_at_once:
            self.signals.reminder_due.emit(table, user_id)

    def last_notes(self, table: Table) -> list[LiveMessage]:
        """The notes of a table's end, and the earlier ones that go with it.

        The presenter may ask twice, and must then get the same messages.
        """
        self._last = {n: told for n, told in self._last.items() if n in self.room.tables}
        if table.id not in self._last:
            notes = self._tables.pop(table.id, _TableNotes(alert_is_due=False))
            self._time_the_lobby(table, notes)
            ending = [self._message(table, notification) for notification in due_at_the_end(table)]
            self._last[table.id] = [*notes.messages.values(), *ending]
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

        key = _key(table, notification)
        message = LiveMessage(
            self.sender, key, lambda: self._render(table, notification, by_dm), destination
        )
        message.on_blocked = mention_instead
        return message

    def _holds(self, table: Table, notification: Notification) -> bool:
        if notification.occasion is Occasion.REMOVED:
            # It stays true after the lobby, and its reader has nothing else from this table.
            return notification.user_id in table.lobby.removed
        if table.is_over:
            return notification in due_at_the_end(table)
        notes = self._tables.get(table.id)
        return notes is not None and notification in notes.notifications.standing

    async def _render(
        self, known: Table, notification: Notification, by_dm: bool
    ) -> Content | None:
        table = self.room.tables.get(known.id, known)
        if not self._holds(table, notification):
            return None
        if notification.occasion in ABOUT_ABSENCE and not by_dm:
            seat = table.seats[table.seat_of(notification.user_id) or 0]
            if seat.absence_untold:
                return None
        if notification.occasion is Occasion.INVITED:
            reader = await self.readers.server(table.guild_id)
            invitation = invitation_note(table, reader, notification.number)
            return Content(invitation, follows=True) if invitation else None
        if notification.occasion is not Occasion.WANTED:
            note = personal_note(
                table, notification, await self.readers.person(notification.user_id)
            )
            return Content(note, follows=table.status is Status.LOBBY)

        notes = self._tables.get(table.id)
        if notes and notes.alert_is_due:
            chosen = await self._who_could_come(table)
            if not self._holds(self.room.tables.get(table.id, table), notification):
                return None
            await alerts.note_told(self.database, table, self.scheduler.now(), chosen)
            notes.alert_is_due = False
        told = await alerts.audience(self.database, table)
        reader = await self.readers.server(table.guild_id)
        return Content(wanted_note(table, told, reader), follows=True) if told else None

    async def _who_could_come(self, table: Table) -> list[int]:
        """Those who asked for alerts and could join. The others keep theirs for the next lobby."""
        rested = await alerts.rested(self.database, table, self.scheduler.now())
        if not rested or lobby.free_seats(table) <= 0:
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
        """After a restart, resume the tables' notifications, and delete outdated ones."""
        for table in list(self.room.tables.values()):
            if not table.is_over:
                self._keep_up(table)
        for key in self.sender.keys(NotificationKey):
            number = key.number if isinstance(key, NumberedKey) else 0
            notification = Notification(Occasion(key.occasion), key.user, number)
            found = await self.room.find(key.table)
            if found is None or (found.is_over and self._holds(found, notification)):
                if key.table not in self.room.tables:
                    await self.sender.forget([key])
                continue
            messages = self._tables[key.table].messages if key.table in self._tables else {}
            if notification not in messages:
                messages[notification] = self._message(found, notification)
                messages[notification].refresh()
