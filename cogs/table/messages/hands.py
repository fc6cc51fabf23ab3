"""One player's private screens at one table: their DM, and the one they opened in the channel."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from cogs.delivery.click import Click
from cogs.delivery.content import Content
from cogs.delivery.live_message import LiveMessage
from cogs.delivery.readers import Readers
from cogs.delivery.sender import Sender
from cogs.table.logic import throwers
from cogs.table.logic.room import Room
from cogs.table.logic.showing import show
from cogs.table.screens.hand import hand_screen
from cogs.ui.parts import Notice
from data.messages.keys import HandKey, OpenHandKey
from data.tables.table import Status, Table
from engine.errors import Refusal


def hand_key(table: Table, user_id: int) -> HandKey:
    # By the lobby, so that a player whom a split moves to a new table keeps their one DM.
    return HandKey(table.split_from or table.id, user_id)


class HandMessages:
    def __init__(
        self, sender: Sender, room: Room, readers: Readers, table: Table, user_id: int
    ) -> None:
        self.table_id = table.id
        self.user_id = user_id
        self._sender = sender
        self._room = room
        self._readers = readers
        key = hand_key(table, user_id)
        self.dm = LiveMessage(
            sender, key, self._render, partial(sender.dms.channel, user_id), user_id
        )
        self.in_channel = LiveMessage(
            sender, OpenHandKey(key.table, user_id), self._render, None, user_id
        )

    @property
    def table(self) -> Table | None:
        """None once they have no hand there, and never will."""
        table = self._room.tables.get(self.table_id)
        gone = (
            table is None or self.user_id not in table.people or (table.is_over and not table.play)
        )
        return None if gone else table

    @property
    def is_waiting(self) -> bool:
        """Whether their game is on and needs nothing from them."""
        table = self.table
        if table is None or table.status is not Status.PLAYING:
            return False
        return not throwers.is_deciding(table, table.seat_of(self.user_id) or 0)

    @property
    def in_use(self) -> LiveMessage:
        """The screen that they play from: the DM, unless they last turned to one in the channel."""
        return self.in_channel if self.dm.blocked or self.in_channel.writer.posting else self.dm

    def refresh(self, then: Callable[[], None] | None = None) -> None:
        """`then` waits for the screen that they play from."""
        for message in (self.dm, self.in_channel):
            message.refresh(then if message is self.in_use else None)

    def return_to_dm(self) -> None:
        if self.in_channel.writer.posting:
            key = self.in_channel.key
            self._sender.scheduler.spawn(self._sender.forget([key]), key)

    async def open(self, click: Click, notice: Notice | str | None = None) -> None:
        """Answer with the screen anew, as a message that only they see."""
        if not await self.in_channel.post(click, notice):
            raise Refusal("not-delivered")

    @contextmanager
    def clicked(self, click: Click) -> Iterator[LiveMessage | None]:
        """Hold the screen that a click came from, if it came from one, for its answer."""
        message = click.message
        if message is None or not click.is_private:
            yield None
            return
        if message.flags.ephemeral:
            # They may have several open. The one that they use is the one kept up to date.
            source = self.in_channel
        elif message.id == self.dm.writer.message_id:
            source = self.dm
            self.return_to_dm()
        else:
            yield None
            return
        with source.held():
            yield source

    async def _render(self) -> Content | None:
        reader = await self._readers.person(self.user_id)
        table = self.table
        if table is None:
            return None
        screen = hand_screen(show(table, self.user_id), reader)
        return Content(screen, pictures=not reader.text_only, only_news=self.is_waiting)
