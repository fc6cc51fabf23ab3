"""Gets one turn to one person: by their hand, or failing that by a mention, and with a reminder.

Every possible thrower has one, whatever they hold. A DM goes only to those who are asked, but a
mention at the table goes to each who needs one, or it would show who holds a card to add.
"""

from collections.abc import Callable

from cogs.core.clock import Timer
from cogs.delivery.answers import TOKEN_SECONDS
from cogs.delivery.content import Content, Destination
from cogs.delivery.faults import Fault
from cogs.delivery.live_message import LiveMessage
from cogs.delivery.readers import Readers
from cogs.delivery.sender import Sender
from cogs.table.logic import throwers
from cogs.table.logic.showing import show
from cogs.table.messages.hands import HandMessages
from cogs.table.screens.notes import nudge_note
from data.messages.keys import NudgeKey, ThrowerNudgeKey
from data.tables.table import Table

OVERDUE_SECONDS = 10.0
"""A mover whose hand has not arrived by then is mentioned at the table."""


def nudge_key(table: Table, user_id: int) -> NudgeKey:
    _, stamp, _ = throwers.turn_of(table)
    if throwers.are_up(table):
        return ThrowerNudgeKey(table.id, stamp, user_id)
    return NudgeKey(table.id, stamp)


class Reminder:
    """`on_arrival` is told once that the mover has heard of the turn, or cannot be reached."""

    def __init__(
        self,
        sender: Sender,
        readers: Readers,
        table: Table,
        hand: HandMessages,
        place: Destination,
        on_arrival: Callable[[], None],
    ) -> None:
        self.turn = throwers.turn_of(table)
        self.has_arrived = False
        self._sender = sender
        self._scheduler = sender.scheduler
        self._readers = readers
        self._table = table
        self._hand = hand
        self._key = nudge_key(table, hand.user_id)
        self._place = place
        self._on_arrival = on_arrival
        self._overdue: Timer | None = None
        self._nudge: LiveMessage | None = None
        self._at_table = self._needed = self._over = False
        self._written_for_the_table = False

    def show(self) -> None:
        if self._hand.is_waiting:
            self._take_nudge_back()
        if self.has_arrived or self._table.is_private:
            self._hand.refresh(self._arrived)
            return
        if self._overdue is None and not self._hand.is_waiting:
            self._overdue = self._scheduler.later(OVERDUE_SECONDS, self._mention, self._hand.dm.key)
        self._hand.refresh(self._refreshed)

    def remind(self) -> None:
        """By DM if they take DMs, and not at all if they have turned reminders off."""
        self._message().refresh()

    def end(self) -> None:
        """The turn is over, so its nudge goes."""
        self._over = True
        if self._overdue:
            self._overdue.cancel()
        self._take_nudge_back()

    def _take_nudge_back(self) -> None:
        if self._nudge or str(self._key) in self._sender.postings:
            self._message().refresh()

    def _refreshed(self) -> None:
        hand = self._hand
        # An arena's table does not ping its players at the deal, as other tables do.
        is_untold = self._table.terms.arena and hand.in_use.writer.is_unopened and hand.dm.blocked
        if not (hand.in_use.writer.is_behind or is_untold):
            self._arrived()
        elif (
            hand.dm.blocked or hand.dm.writer.is_behind or self._table.clock_seconds < TOKEN_SECONDS
        ):
            self._insist(at_table=True)
        else:
            # At this pace nobody sits watching the channel, and their DM has the hand as well.
            hand.return_to_dm()
            self._insist(at_table=False)

    def _arrived(self) -> None:
        if self._overdue:
            self._overdue.cancel()
        if not (self.has_arrived or self._over):
            self.has_arrived = True
            self._on_arrival()

    async def _mention(self) -> None:
        self._insist(at_table=True)

    def _insist(self, *, at_table: bool) -> None:
        """Nudge them whatever their preferences, since it is all that they hear of their turn."""
        if self.has_arrived or self._over:
            return
        self._needed = True
        if at_table and not self._at_table:
            self._at_table = True
            self._message().hurry()
        self._message().refresh(self._arrived)

    def _message(self) -> LiveMessage:
        if self._nudge is None:
            self._at_table |= self._hand.dm.blocked is not None and not self._table.is_private
            self._nudge = LiveMessage(self._sender, self._key, self._render, self._destination)
            self._nudge.on_blocked = self._go_to_the_table
        return self._nudge

    async def _render(self) -> Content | None:
        own = await self._readers.person(self._hand.user_id)
        table, user_id = self._hand.table, self._hand.user_id
        if table is None or self._over or throwers.turn_of(table) != self.turn:
            return None
        if not (self._needed or own.preferences.nudges):
            return None
        if not self._at_table and self._hand.is_waiting:
            return None
        self._written_for_the_table = self._at_table
        return Content(nudge_note(show(table, None if self._at_table else user_id), user_id, own))

    async def _destination(self) -> int:
        # Not by `_at_table`, which may change during a write: a DM's buttons show their cards.
        if self._written_for_the_table:
            return await self._place()
        return await self._sender.dms.channel(self._hand.user_id)

    def _go_to_the_table(self, fault: Fault) -> None:
        if not (self._at_table or self._table.is_private):
            self._at_table = True
            self._hand.dm.on_blocked(fault)
            self._message().unblock()
