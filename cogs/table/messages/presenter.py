"""Keeps every table's messages in step with it: the public table, the hands and the notes."""

import logging
import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import discord

from cogs.core.uptime import Uptime
from cogs.delivery.content import Content
from cogs.delivery.faults import DISCORD_ERRORS, Fault
from cogs.delivery.live_message import LiveMessage
from cogs.delivery.readers import Readers
from cogs.delivery.sender import Sender
from cogs.table.logic import lobby, throwers
from cogs.table.logic.room import Room
from cogs.table.logic.showing import show
from cogs.table.logic.timekeeper import Timekeeper
from cogs.table.messages import strays
from cogs.table.messages.hands import HandMessages, hand_key
from cogs.table.messages.notifier import Notifier
from cogs.table.messages.pacing import Pacing
from cogs.table.messages.placing import Placing
from cogs.table.messages.reminder import Reminder
from cogs.table.screens.lobby_notes import invitation_note
from cogs.table.screens.notes import start_note
from cogs.table.screens.public import table_screen
from data.messages.keys import RematchKey, StartKey, TableKey
from data.tables.table import Status, Table

log = logging.getLogger(__name__)

ACTIVE_SECONDS = 120.0
"""After a restart, a table that was moving at least this fast is shown at once. Others queue."""
IDLE_AT_ONCE = 4
LONGEST_TURN_SECONDS = 2.0


@dataclass
class _Messages:
    """The messages of one table."""

    public: LiveMessage
    start: LiveMessage
    rematch: LiveMessage
    hands: dict[int, HandMessages] = field(default_factory=dict)
    reminders: dict[int, Reminder] = field(default_factory=dict)
    """For the present turn, by user id."""
    in_lobby: bool = False


@dataclass(eq=False)
class Presenter:
    client: discord.Client
    uptime: Uptime
    sender: Sender
    room: Room
    timekeeper: Timekeeper
    readers: Readers
    placing: Placing
    pacing: Pacing
    notifier: Notifier

    def __post_init__(self) -> None:
        self._scheduler = self.sender.scheduler
        self._messages: dict[int, _Messages] = {}
        self._hands: dict[str, HandMessages] = {}

    def public(self, table: Table) -> LiveMessage:
        return self._messages_of(table).public

    def hand(self, table: Table, user_id: int) -> HandMessages:
        key = str(hand_key(table, user_id))
        hand = self._hands.get(key)
        if hand is None:
            hand = self._hands[key] = HandMessages(
                self.sender, self.room, self.readers, table, user_id
            )
            hand.dm.on_blocked = partial(self._person_unreachable, hand)
            for message in (hand.dm, hand.in_channel):
                message.pause = partial(self._hand_pause, hand, message)
                message.is_urgent = lambda: not hand.is_waiting
        hand.table_id = table.id
        self._messages_of(table).hands[user_id] = hand
        return hand

    async def restart_clocks(self) -> None:
        """After a lost connection no screen is behind, and movers have theirs already."""
        for table in self.room.tables.values():
            self._start_clock_if_all_know(table.id)

    async def present_all(self) -> None:
        """After a restart, edit what is behind."""
        tables = list(self.room.tables.values())
        strays.sweep(self.client, self.sender, self.room, self.readers)
        idle: deque[int] = deque()
        for table in sorted(tables, key=lambda table: table.clock.deadline or math.inf):
            # Begun at once, so that a move made while its table queues still takes its nudge away.
            self._reminders(table)
            was_moving = table.touched_at > self.uptime.last_run_ended - ACTIVE_SECONDS
            if table.is_over or (was_moving and table.terms.speed.seconds <= ACTIVE_SECONDS):
                self.present(table)
            else:
                idle.append(table.id)
        for _ in range(IDLE_AT_ONCE):
            self._present_next(idle)

    def present(self, table: Table) -> None:
        # An arena's table adds to the load, but takes none of its channel's edits.
        channel_id = 0 if table.terms.arena else table.channel_id
        self.pacing.changed(table.id, channel_id if table.status is Status.PLAYING else None)
        self._present(table)

    def refresh_server(self, guild_id: int) -> None:
        for table in self.room.in_server(guild_id):
            self.public(table).refresh()

    def refresh_person(self, user_id: int) -> None:
        for table in self.room.attended_by(user_id):
            self.hand(table, user_id).refresh()

    def try_again_in(self, guild_id: int) -> None:
        """Permissions have changed, so what was barred may not be any more."""
        for table in self.room.in_server(guild_id):
            self.public(table).unblock()

    def _messages_of(self, table: Table) -> _Messages:
        if table.id not in self._messages:
            place = partial(self.placing.place, table.id)
            renders = {
                TableKey(table.id): self._render_public,
                StartKey(table.id): self._render_start,
                RematchKey(table.id): self._render_rematch,
            }
            public, start, rematch = (
                LiveMessage(self.sender, key, partial(render, table), place)
                for key, render in renders.items()
            )
            public.is_urgent = lambda: self._now(table).status is not Status.PLAYING
            public.pause = lambda: self.pacing.public(table.id, public.writer)
            public.on_blocked = lambda _: self._channel_unreachable(table.id)
            self._messages[table.id] = _Messages(public, start, rematch)
        return self._messages[table.id]

    def _now(self, table: Table) -> Table:
        return self.room.tables.get(table.id, table)

    async def _render_public(self, table: Table) -> Content | None:
        if table.terms.arena:
            return None
        reader = await self.readers.server(table.guild_id)
        table = self._now(table)
        screen = table_screen(show(table), reader)
        return Content(
            screen,
            self._may_attach(table),
            worth_posting=table.status is not Status.CLOSED,
            only_news=table.status is Status.PLAYING,
        )

    async def _render_start(self, table: Table) -> Content:
        reader = await self.readers.server(table.guild_id)
        table = self._now(table)
        return Content(start_note(table, reader), worth_posting=not table.is_over)

    async def _render_rematch(self, table: Table) -> Content | None:
        reader = await self.readers.server(table.guild_id)
        note = invitation_note(self._now(table), reader)
        return Content(note, follows=True) if note else None

    def _may_attach(self, table: Table) -> bool:
        guild = self.client.get_guild(table.guild_id)
        channel = guild and guild.get_channel(table.home_id)
        return not guild or not channel or channel.permissions_for(guild.me).attach_files

    def _hand_pause(self, hand: HandMessages, message: LiveMessage) -> float:
        return self.pacing.waiting(message.writer) if hand.is_waiting else 0.0

    def _present(self, table: Table) -> None:
        own = self._messages_of(table)
        for user_id in own.hands.keys() - set(table.people):
            gone = own.hands.pop(user_id)
            gone.dm.refresh(partial(self._let_go, gone))
        reminders = self._reminders(table)
        hands = [self.hand(table, user_id) for user_id in table.people]
        if table.is_over:
            self._present_for_the_last_time(table, own, hands)
            return
        if own.in_lobby and table.status is Status.PLAYING:
            # Everyone is waiting for the deal, however busy the bot is.
            for message in (own.public, *(m for h in hands for m in (h.dm, h.in_channel))):
                message.refresh(at_once=True)
        own.in_lobby = table.status is Status.LOBBY
        for hand in sorted(hands, key=lambda hand: hand.is_waiting):
            if hand.user_id in reminders:
                reminders[hand.user_id].show()
            else:
                hand.refresh()
        self._start_clock_if_all_know(table.id)
        for message in _in_channel(table, own):
            message.refresh()

    def _present_next(self, idle: deque[int]) -> None:
        """One waiting table after another, so that thousands of them hold no game up."""
        while idle and idle[0] not in self.room.tables:
            idle.popleft()
        if not idle:
            return
        table, went_on = self.room.tables[idle.popleft()], False

        async def go_on() -> None:
            nonlocal went_on
            if not went_on:
                went_on = True
                too_slow.cancel()
                self._present_next(idle)

        too_slow = self._scheduler.later(LONGEST_TURN_SECONDS, go_on, "recovery")
        messages = []
        if not table.is_over:
            self._present(table)
            own = self._messages_of(table)
            messages = [*_in_channel(table, own), *(hand.dm for hand in own.hands.values())]
        _refresh_all(messages, lambda: self._scheduler.later(0, go_on, "recovery"))

    def _present_for_the_last_time(
        self, table: Table, own: _Messages, hands: list[HandMessages]
    ) -> None:
        messages = _in_channel(table, own)
        messages += [message for hand in hands for message in (hand.dm, hand.in_channel)]
        messages += self.notifier.last_notes(table)

        async def clear() -> None:
            await self.room.clear(table.id)
            self._messages.pop(table.id, None)
            for hand in hands:
                self._hands.pop(hand.dm.key, None)
            await self.sender.forget(message.key for message in messages)
            # A tournament keeps its threads for its next round.
            if table.channel_id != table.home_id and table.terms.fixture is None:
                self.sender.threads.archive(table.channel_id, self.room.has_table_in)

        _refresh_all(messages, lambda: self._scheduler.later(0, clear, f"table {table.id}"))

    def _let_go(self, hand: HandMessages) -> None:
        if hand.table is None:
            self._hands.pop(hand.dm.key, None)
            keys = [hand.dm.key, hand.in_channel.key]
            self._scheduler.spawn(self.sender.forget(keys), hand.dm.key)

    def _reminders(self, table: Table) -> dict[int, Reminder]:
        """Those of the turn that this table is at. It ends those of the last."""
        reminders, turn = self._messages_of(table).reminders, throwers.turn_of(table)
        for user_id in [user_id for user_id, old in reminders.items() if old.turn != turn]:
            reminders.pop(user_id).end()
        for user_id in throwers.might_be_waited_for(table):
            if user_id not in reminders:
                hand, place = self.hand(table, user_id), partial(self.placing.place, table.id)
                arrived = partial(self._start_clock_if_all_know, table.id)
                reminders[user_id] = Reminder(
                    self.sender, self.readers, table, hand, place, arrived
                )
        return reminders

    def _start_clock_if_all_know(self, table_id: int) -> None:
        table, own = self.room.tables.get(table_id), self._messages.get(table_id)
        if table and own and table.awaited:
            turn = throwers.turn_of(table)
            know = {n for n, one in own.reminders.items() if one.has_arrived and one.turn == turn}
            if know.issuperset(throwers.waited_for(table)):
                self.timekeeper.screen_arrived(table)

    def remind(self, table: Table, user_id: int) -> None:
        now = self.room.tables.get(table.id)
        is_same_turn = now and throwers.turn_of(now) == throwers.turn_of(table)
        if now and is_same_turn and (reminder := self._reminders(now).get(user_id)):
            reminder.remind()

    def _channel_unreachable(self, table_id: int) -> None:
        """A table whose thread is gone goes home. With no home either, it goes on by DM."""
        table = self.room.tables.get(table_id)

        async def go_home(table: Table) -> None:
            await self.placing.move(table.id, table.home_id, table.home_id)
            if table.id in self._messages:
                self.public(table).unblock()

        if table and not table.is_over and table.channel_id != table.home_id:
            self._scheduler.later(0, partial(go_home, table), f"table {table_id}")

    def _person_unreachable(self, hand: HandMessages, fault: Fault) -> None:
        if fault is Fault.NO_SHARED_SERVER and (table := hand.table) and not table.is_private:
            self._scheduler.spawn(self._unseat_if_gone(table, hand.user_id), f"table {table.id}")

    async def _unseat_if_gone(self, table: Table, user_id: int) -> None:
        """No event tells of a member leaving, so a DM that fails is the occasion to ask."""
        guild = self.client.get_guild(table.guild_id)
        try:
            if guild:
                await guild.fetch_member(user_id)
        except discord.NotFound:
            await self.room.tend(table.id, partial(lobby.unseat, user_id=user_id))
        except DISCORD_ERRORS:
            log.info("table %d: cannot tell whether a player left; the clock will", table.id)


def _in_channel(table: Table, own: _Messages) -> list[LiveMessage]:
    """Those of a table's public messages that may need writing."""
    if table.is_private or table.terms.arena:
        return []
    if table.is_over:
        return [own.public, own.start, own.rematch]
    messages = [own.public]
    if table.status is Status.LOBBY or own.rematch.writer.posting:
        messages.append(own.rematch)
    if table.status is Status.PLAYING and table.has_clock and not own.start.writer.message_id:
        messages.append(own.start)
    return messages


def _refresh_all(messages: list[LiveMessage], then: Callable[[], object]) -> None:
    pending = len(messages)

    def delivered() -> None:
        nonlocal pending
        pending -= 1
        if not pending:
            then()

    for message in messages:
        message.refresh(delivered)
    if not messages:
        then()
