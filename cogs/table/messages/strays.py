"""The messages that a crash left with no table to look after them."""

from collections.abc import Iterable
from functools import partial

import discord

from cogs.delivery.content import Content
from cogs.delivery.live_message import LiveMessage
from cogs.delivery.readers import Readers
from cogs.delivery.sender import Sender
from cogs.table.logic import throwers
from cogs.table.logic.room import Room
from cogs.table.messages.hands import hand_key
from cogs.table.messages.reminder import nudge_key
from cogs.ui.parts import Accent, Screen
from data.messages.keys import (
    HandKey,
    NudgeKey,
    OpenHandKey,
    RematchKey,
    StartKey,
    TableKey,
    ThrowerNudgeKey,
)
from data.tables.table import Table

_SWEPT_KINDS = (TableKey, StartKey, RematchKey, NudgeKey, ThrowerNudgeKey, HandKey, OpenHandKey)
"""The presenter's messages. Code that defines another kind of key tidies it up itself."""


def sweep(client: discord.Client, sender: Sender, room: Room, readers: Readers) -> None:
    """Nudges go, and so do the messages of a table that was lost, whose public one says so."""

    async def tidy(key: TableKey, channel_id: int) -> None:
        table = await room.find(key.table)
        finished = table and table.is_over and not isinstance(key, NudgeKey)
        if finished or isinstance(key, OpenHandKey):
            await sender.forget([key])
            return

        async def render() -> Content | None:
            channel = client.get_channel(channel_id)
            is_public = key == TableKey(key.table)
            if not (is_public and isinstance(channel, discord.abc.GuildChannel | discord.Thread)):
                return None
            reader = await readers.server(channel.guild.id)
            return Content(Screen.of(reader("table-lost"), accent=Accent.GREY), worth_posting=False)

        async def destination() -> int:
            return channel_id

        LiveMessage(sender, key, render, destination).refresh(
            lambda: sender.scheduler.spawn(sender.forget([key]), str(key))
        )

    cared_for = {str(key) for table in room.tables.values() for key in _keys_of(table)}
    for text in sender.postings.keys() - cared_for:
        if (key := TableKey.read(text)) and type(key) in _SWEPT_KINDS:
            sender.scheduler.later(0, partial(tidy, key, sender.postings[text].channel_id), text)


def _keys_of(table: Table) -> Iterable[TableKey]:
    yield from (TableKey(table.id), StartKey(table.id), RematchKey(table.id))
    for user_id in table.people:
        key = hand_key(table, user_id)
        yield from (key, OpenHandKey(key.table, user_id))
    for user_id in throwers.might_be_waited_for(table):
        yield nudge_key(table, user_id)
