"""The buttons of a lobby and of its invitations."""

from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial

from cogs.core.clock import Scheduler
from cogs.core.luck import Luck
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.table import access
from cogs.table.lobby.seating import Seating, seat_for
from cogs.table.logic import lobby
from cogs.table.logic.room import Edit, Room
from cogs.table.logic.showing import show
from cogs.table.messages.presenter import Presenter
from cogs.table.screens.lobby import EVERY_COMPUTER, waiting_screen
from cogs.table.screens.lobby_controls import (
    ACCEPTING,
    SIDE_ACTIONS,
    LobbyAction,
    LobbyTap,
    SeatTap,
)
from cogs.table.screens.public import table_screen
from cogs.ui.addresses import whole_number
from cogs.ui.parts import Screen
from data.db.database import Database
from data.tables import invitations
from data.tables.table import Status, Table
from engine.ai import Level
from engine.errors import Refusal

_ANSWERED_BY_THE_SEAT = ("already-started", "already-seated", "terms-changed")


@dataclass(eq=False)
class LobbyButtons:
    database: Database
    scheduler: Scheduler
    luck: Luck
    room: Room
    presenter: Presenter
    seating: Seating

    @handles
    async def _on_the_lobby(self, click: Click, tap: LobbyTap) -> None:
        table = await access.table_for(self.room, click, tap.table_id)
        try:
            if table.is_over:
                raise Refusal("table-over")
            public = self.presenter.public(table)
            with public.held():
                changed = await self.apply(click, table, tap)
                if click.message and click.message.id == public.writer.message_id:
                    await public.answer(click)
                else:
                    await click.show(table_screen(show(changed), click.reader))
        except Refusal as refusal:
            table = self.room.tables.get(table.id, table)
            if refusal.code == "already-seated":
                fresh = waiting_screen(table, click.reader, click.user_id)
            else:
                fresh = table_screen(show(table), click.reader)
            await click.reply(fresh.noting(click.reader.warning(refusal)))
            return
        if tap.action in ACCEPTING:
            is_dealt = changed.status is Status.PLAYING
            own = self._table_of(click, changed)
            if own and (is_dealt or lobby.must_agree(own, click.user_id)):
                await self.seating.show_seat(click, own)
            if click.user_id not in table.people:
                self.seating.tell_if_dms_are_closed(click, table)

    @handles
    async def _on_a_seat(self, click: Click, tap: SeatTap) -> None:
        table = await access.table_for(self.room, click, tap.table_id)
        if tap.action is LobbyAction.JOIN:
            await access.require_member(click, table.guild_id)
        try:
            table = await self.apply(click, table, tap)
        except Refusal as refusal:
            # Somebody else was quicker to start, or it was a double tap: they want their seat.
            # It shows the terms too, if those have changed.
            wanted = tap.action in (*ACCEPTING, LobbyAction.START) and self._table_of(click, table)
            if not (wanted and refusal.code in _ANSWERED_BY_THE_SEAT):
                raise
        if own := self._table_of(click, table):
            await self.seating.show_seat(click, own, in_place=True)
            if tap.action is LobbyAction.JOIN:
                self.seating.tell_if_dms_are_closed(click, own)
        else:
            said = {LobbyAction.DECLINE: "lobby-declined", LobbyAction.CANCEL: "closed-cancelled"}
            await click.show(Screen.of(click.reader(said.get(tap.action, "lobby-left"))))

    def _table_of(self, click: Click, table: Table) -> Table | None:
        """Where they sit now: a lobby that split may have sent them to another table."""
        tables = self.room.attended_by(click.user_id)
        return next((own for own in tables if table.id in (own.id, own.split_from)), None)

    async def apply(self, click: Click, table: Table, tap: LobbyTap) -> Table:
        """Make the change, and note the answer of someone who was invited."""
        user_id = click.user_id
        invited, action = lobby.invitation_of(table, user_id), tap.action
        if invited and action is LobbyAction.LEAVE:
            action = LobbyAction.DECLINE
        async with self.seating.one_at_a_time(user_id) if action in ACCEPTING else nullcontext():
            changed = await self.room.change(table.id, self._edit(click, action, tap.number))
        if invited and table.lobby.host_id:
            pair = (self.database, table.lobby.host_id, user_id)
            if action in ACCEPTING:
                self.scheduler.spawn(invitations.note_accepted(*pair), f"table {table.id}")
            else:
                await invitations.note_declined(*pair, self.scheduler.now())
        return changed

    def _edit(self, click: Click, action: LobbyAction, number: int | None) -> Edit:
        user_id = click.user_id
        whose, _, detail = (click.value or "").partition(":")
        match action:
            case _ if action in ACCEPTING:
                return partial(self._accept, click, action, number)
            case LobbyAction.DECLINE:
                return partial(lobby.decline, user_id=user_id)
            case LobbyAction.LEAVE:
                return partial(lobby.leave, user_id=user_id)
            case LobbyAction.START:
                return partial(lobby.start, user_id=user_id, luck=self.luck)
            case LobbyAction.CANCEL:
                return partial(lobby.cancel, host_id=user_id)
            case LobbyAction.ADD_COMPUTER:
                return partial(lobby.add_computer, host_id=user_id, seats_seen=number or 0)
            case LobbyAction.RATE:
                return partial(lobby.rate_beside_computer, host_id=user_id, rated=bool(number))
            case LobbyAction.LEVEL if detail in list(Level) and whose == EVERY_COMPUTER:
                return partial(lobby.set_every_level, host_id=user_id, level=Level(detail))
            case LobbyAction.LEVEL if detail in list(Level):
                return lambda t: lobby.set_level(t, user_id, whole_number(whose), Level(detail))
            case LobbyAction.REMOVE:
                remove = lobby.remove_computer if whose == "computer" else lobby.remove_person
                return lambda table: remove(table, user_id, whole_number(detail))
        raise Refusal("stale")

    def _accept(
        self, click: Click, action: LobbyAction, shown: int | None, table: Table
    ) -> list[Table]:
        """Take a seat or agree to new terms. Choosing a side does either, if it is needed."""
        user_id, changed = click.user_id, table
        is_new = user_id not in table.people
        answers = is_new or lobby.must_agree(table, user_id)
        if action is LobbyAction.AGREE and not lobby.invitation_of(table, user_id):
            changed = lobby.agree(table, user_id, shown)
        elif answers or action not in SIDE_ACTIONS:
            changed = lobby.join(table, replace(seat_for(click), agreed_to=shown))
        if action in SIDE_ACTIONS:
            changed = lobby.choose_side(changed, user_id, SIDE_ACTIONS[action])
        if is_new:
            self.room.require_space_for(user_id)
        return lobby.deal_if_due(table, changed, self.luck) if answers else [changed]
