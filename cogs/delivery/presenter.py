"""Keeps every table's messages in step with it: the public table, the hands, the calls."""

import asyncio
import logging
from dataclasses import dataclass, field, replace
from functools import partial

import discord

from cogs.delivery.courier import Courier
from cogs.delivery.faults import DISCORD_ERRORS, Fault
from cogs.delivery.hands import Hand, hand_key
from cogs.delivery.live import Content, LiveMessage
from cogs.delivery.pacing import Pacing
from cogs.delivery.readers import Readers
from cogs.screens.notes import nudge_note, rematch_note, start_note
from cogs.screens.parts import Accent, Screen
from cogs.screens.seats import thread_name
from cogs.screens.table import table_screen
from cogs.tables import lobby, turns
from cogs.tables.referee import Referee
from cogs.tables.room import Room
from cogs.tables.showing import show
from data.message_keys import NudgeKey, RematchKey, StartKey, TableKey
from data.settings import Settings
from data.tables import Status, Table

log = logging.getLogger(__name__)


@dataclass
class _Stage:
    """The messages of one table."""

    public: LiveMessage
    start: LiveMessage
    rematch: LiveMessage
    hands: dict[int, Hand] = field(default_factory=dict)
    nudge: LiveMessage | None = None
    placing: asyncio.Lock = field(default_factory=asyncio.Lock)


class Presenter:
    def __init__(
        self,
        client: discord.Client,
        courier: Courier,
        room: Room,
        referee: Referee,
        readers: Readers,
        settings: Settings,
    ) -> None:
        self._client = client
        self._courier = courier
        self._scheduler = courier.scheduler
        self._room = room
        self._referee = referee
        self._readers = readers
        self._pacing = Pacing(settings, self._scheduler, courier.painter.shedding)
        self._stages: dict[int, _Stage] = {}
        self._hands: dict[str, Hand] = {}
        self._swept = False
        room.watchers.append(self.present)
        referee.nudgers.append(self._nudge)

    def public(self, table: Table) -> LiveMessage:
        return self._stage(table).public

    def hand(self, table: Table, user_id: int) -> Hand:
        key = str(hand_key(table, user_id))
        hand = self._hands.get(key)
        if hand is None:
            hand = self._hands[key] = Hand(self._courier, self._room, self._readers, table, user_id)
            hand.dm.on_blocked = partial(self._person_unreachable, hand)
            hand.dm.on_struggling = partial(self._call_in_channel, hand)
            for message in (hand.dm, hand.in_channel):
                message.interval = partial(self._hand_interval, hand, message)
        hand.table_id = table.id
        self._stage(table).hands[user_id] = hand
        return hand

    async def present_all(self, _down_since: float) -> None:
        for table in list(self._room.tables.values()):
            self.present(table)
        if not self._swept:
            self._swept = True
            self._sweep()

    def present(self, table: Table) -> None:
        stage = self._stage(table)
        self._pacing.changed(table.id, table.channel_id if table.status is Status.PLAYING else None)
        for user_id in stage.hands.keys() - set(table.people):
            gone = stage.hands.pop(user_id)
            gone.dm.refresh(partial(self._let_go, gone))
        if stage.nudge and (stage.nudge.key != _nudge_key(table) or table.awaited is None):
            stage.nudge.refresh()
            stage.nudge = None

        hands = [self.hand(table, user_id) for user_id in table.people]
        if table.is_over:
            self._present_for_the_last_time(table, stage, hands)
            return
        for hand in sorted(hands, key=lambda hand: hand.user_id != table.awaited):
            awaited = hand.user_id == table.awaited
            hand.refresh(partial(self._referee.screen_arrived, table) if awaited else None)
        stage.public.refresh()
        if table.rematch and (table.status is Status.LOBBY or stage.rematch.posting):
            stage.rematch.refresh()
        if table.status is Status.PLAYING and stage.start.message_id is None:
            stage.start.refresh()

    def try_again_in(self, guild_id: int) -> None:
        """Permissions have changed, so what was barred may not be any more."""
        for table in self._room.in_server(guild_id):
            self.public(table).unblock()

    async def place(self, table_id: int) -> int:
        """The channel of a table's message, once it has the thread that it wants."""
        async with self._stages[table_id].placing:
            table = self._room.tables[table_id]
            if table.wants_thread and not table.is_over:
                name = thread_name(table, await self._readers.server(table.guild_id))
                thread_id = await self._courier.open_thread(table.home_id, name)
                await self.move(table_id, thread_id or table.channel_id, table.home_id)
            return self._room.tables[table_id].channel_id

    async def move(self, table_id: int, channel_id: int, home_id: int) -> None:
        moved = partial(replace, channel_id=channel_id, home_id=home_id, wants_thread=False)
        await self._room.tend(table_id, moved)

    def _stage(self, table: Table) -> _Stage:
        if table.id not in self._stages:
            place = partial(self.place, table.id)
            renders = {
                TableKey(table.id): self._render_public,
                StartKey(table.id): self._render_start,
                RematchKey(table.id): self._render_rematch,
            }
            public, start, rematch = (
                LiveMessage(self._courier, key, partial(render, table), place)
                for key, render in renders.items()
            )
            public.interval = lambda: self._pacing.public(table.id, public.has_token)
            public.on_blocked = lambda _: self._channel_unreachable(table.id)
            self._stages[table.id] = _Stage(public, start, rematch)
        return self._stages[table.id]

    def _now(self, table: Table) -> Table:
        return self._room.tables.get(table.id, table)

    async def _render_public(self, table: Table) -> Content:
        reader = await self._readers.server(table.guild_id)
        table = self._now(table)
        screen = table_screen(show(table), reader)
        return Content(screen, self._may_attach(table), table.status is not Status.CLOSED)

    async def _render_start(self, table: Table) -> Content:
        reader = await self._readers.server(table.guild_id)
        table = self._now(table)
        return Content(start_note(table, reader), worth_posting=not table.is_over)

    async def _render_rematch(self, table: Table) -> Content | None:
        reader = await self._readers.server(table.guild_id)
        note = rematch_note(self._now(table), reader)
        return Content(note) if note else None

    def _may_attach(self, table: Table) -> bool:
        guild = self._client.get_guild(table.guild_id)
        channel = guild and guild.get_channel(table.home_id)
        return not guild or not channel or channel.permissions_for(guild.me).attach_files

    def _hand_interval(self, hand: Hand, message: LiveMessage) -> float:
        table = hand.table
        if table is None or table.status is not Status.PLAYING or table.awaited == hand.user_id:
            return 0.0
        return self._pacing.waiting_hand(message.has_token)

    def _present_for_the_last_time(self, table: Table, stage: _Stage, hands: list[Hand]) -> None:
        messages = [stage.public, stage.start, stage.rematch]
        messages += [message for hand in hands for message in (hand.dm, hand.in_channel)]
        pending = set(messages)

        async def clear() -> None:
            await self._room.clear(table.id)
            self._stages.pop(table.id, None)
            for hand in hands:
                self._hands.pop(hand.dm.key, None)
            await self._courier.forget(message.key for message in messages)

        def delivered(message: LiveMessage) -> None:
            pending.remove(message)
            if not pending:
                self._scheduler.later(0, clear, f"table {table.id}")

        for message in messages:
            message.refresh(partial(delivered, message))

    def _let_go(self, hand: Hand) -> None:
        if hand.table is None:
            self._hands.pop(hand.dm.key, None)
            self._scheduler.spawn(self._courier.forget([hand.dm.key]), hand.dm.key)

    def _call_in_channel(self, hand: Hand) -> None:
        """The mover's DM keeps failing. Their clock starts once a mention has got through."""
        if (table := hand.table) and table.awaited == hand.user_id:
            self._nudge(table, needed=True)

    def _nudge(self, table: Table, *, needed: bool = False) -> None:
        """One that is `needed` is all that the mover hears of their turn."""
        stage, user_id = self._stage(table), table.awaited
        if stage.nudge or user_id is None or _nudge_key(table) != _nudge_key(self._now(table)):
            return
        hand = self.hand(table, user_id)
        by_dm = hand.dm.blocked is None and not needed

        async def render() -> Content | None:
            own = await self._readers.person(user_id)
            if stage.nudge is not nudge or not (needed or own.preferences.nudges):
                return None
            return Content(nudge_note(table, user_id, own))

        async def destination() -> int:
            return await (self._courier.dm_channel(user_id) if by_dm else self.place(table.id))

        def mention_instead(fault: Fault) -> None:
            nonlocal by_dm
            if by_dm:
                by_dm = False
                self._person_unreachable(hand, fault)
                nudge.unblock()

        nudge = stage.nudge = LiveMessage(self._courier, _nudge_key(table), render, destination)
        nudge.on_blocked = mention_instead
        nudge.refresh(partial(self._referee.screen_arrived, table) if needed else None)

    def _channel_unreachable(self, table_id: int) -> None:
        """A table whose thread is gone goes home. With no home either, it goes on by DM."""
        table = self._room.tables.get(table_id)

        async def go_home(table: Table) -> None:
            await self.move(table.id, table.home_id, table.home_id)
            if table.id in self._stages:
                self.public(table).unblock()

        if table and not table.is_over and table.channel_id != table.home_id:
            self._scheduler.later(0, partial(go_home, table), f"table {table_id}")

    def _person_unreachable(self, hand: Hand, fault: Fault) -> None:
        if fault is Fault.NO_SHARED_SERVER and (table := hand.table):
            self._scheduler.spawn(self._unseat_if_gone(table, hand.user_id), f"table {table.id}")

    async def _unseat_if_gone(self, table: Table, user_id: int) -> None:
        """No event tells of a member leaving, so a DM that fails is the occasion to ask."""
        guild = self._client.get_guild(table.guild_id)
        try:
            if guild:
                await guild.fetch_member(user_id)
        except discord.NotFound:
            await self._room.tend(table.id, partial(_unseat, user_id=user_id))
        except DISCORD_ERRORS:
            log.info("table %d: cannot tell whether a player left; the clock will", table.id)

    def _sweep(self) -> None:
        """Deal with the messages that a crash left with no table to look after them."""
        cared_for = set(self._hands)
        for table_id, stage in self._stages.items():
            table = self._room.tables[table_id]
            cared_for |= {stage.public.key, stage.start.key, stage.rematch.key}
            if _nudge_key(table) in self._courier.postings:
                self._nudge(table)
                cared_for.add(_nudge_key(table))
        for key in self._courier.keys(TableKey):
            if str(key) not in cared_for:
                self._scheduler.later(0, partial(self._tidy, key), str(key))

    async def _tidy(self, key: TableKey) -> None:
        table = await self._room.find(key.table)
        channel_id = self._courier.postings[str(key)].channel_id
        if table and table.is_over and not isinstance(key, NudgeKey):
            await self._courier.forget([key])
            return

        async def render() -> Content | None:
            channel = self._client.get_channel(channel_id)
            is_public = key == TableKey(key.table)
            if not (is_public and isinstance(channel, discord.abc.GuildChannel | discord.Thread)):
                return None
            reader = await self._readers.server(channel.guild.id)
            return Content(Screen.of(reader("table-lost"), accent=Accent.GREY), worth_posting=False)

        async def destination() -> int:
            return channel_id

        LiveMessage(self._courier, key, render, destination).refresh(
            lambda: self._scheduler.spawn(self._courier.forget([key]), str(key))
        )


def _nudge_key(table: Table) -> str:
    return str(NudgeKey(table.id, table.stamp))


def _unseat(table: Table, user_id: int) -> Table:
    if not table.is_attended_by(user_id):
        return table
    return (lobby.leave if table.status is Status.LOBBY else turns.leave)(table, user_id)
