"""The message that calls a table's mover."""

from collections.abc import Callable

from cogs.delivery.courier import Courier
from cogs.delivery.faults import Fault
from cogs.delivery.hands import Hand
from cogs.delivery.live import Content, Destination, LiveMessage
from cogs.delivery.readers import Readers
from cogs.screens.notes import nudge_note
from data.message_keys import NudgeKey
from data.tables import Table


def nudge_key(table: Table) -> NudgeKey:
    return NudgeKey(table.id, table.stamp)


class Nudge:
    """One turn's. It goes by DM if it can, and otherwise mentions them at the table."""

    def __init__(
        self, courier: Courier, readers: Readers, table: Table, hand: Hand, place: Destination
    ) -> None:
        self.key = nudge_key(table)
        self._courier = courier
        self._readers = readers
        self._table = table
        self._hand = hand
        self._place = place
        self._by_dm = hand.dm.blocked is None or table.is_private
        self._needed = self._withdrawn = False
        self._message = LiveMessage(courier, self.key, self._render, self._destination)
        self._message.on_blocked = self._mention_instead

    def remind(self) -> None:
        """Unless they have turned reminders off."""
        self._message.refresh()

    def call(self, then: Callable[[], None]) -> None:
        """At the table and whatever their preferences, since it is all they hear of their turn."""
        if not self._needed:
            self._needed, self._by_dm = True, False
            self._message.hurry()
        self._message.refresh(then)

    def withdraw(self) -> None:
        self._withdrawn = True
        self._message.refresh()

    async def _render(self) -> Content | None:
        own = await self._readers.person(self._hand.user_id)
        if self._withdrawn or not (self._needed or own.preferences.nudges):
            return None
        return Content(nudge_note(self._table, self._hand.user_id, own))

    async def _destination(self) -> int:
        return await (
            self._courier.dm_channel(self._hand.user_id) if self._by_dm else self._place()
        )

    def _mention_instead(self, fault: Fault) -> None:
        if self._by_dm and not self._table.is_private:
            self._by_dm = False
            self._hand.dm.on_blocked(fault)
            self._message.unblock()
